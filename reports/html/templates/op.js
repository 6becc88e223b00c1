// Everything about one op.
function dtypeCell(cell, dtype) {
  const [, state, counts, ulp, evidence] = cell.dtypes.find(([name]) => name === dtype) ?? [];
  if (!state) return h("td", { class: "none" }, "–");
  const told = Object.entries(counts).map(([verdict, count]) => `${thousands(count)} ${verdict}`).join(", ");
  return h("td", { class: toneOf(state) }, stateMark(state), " ", h("small", {}, told, ulp > 0 && `; up to ${rounded(ulp)} ULP`,
    evidence.largest > 0 && `; up to ${plural(evidence.largest, "element")}`, evidence.lacking?.length > 0 && `; never ran with ${evidence.lacking.join(", ")}`));
}

function costText({ cost: [signatures, compile, run], aliased }) {
  const compiling = compile ? `${thousands(Math.round(compile * 1e3))} ms to compile and ` : "";
  return `${plural(signatures, "signature")}, ${compiling}${rounded(run * 1e3)} ms to run.` +
    (aliased ? ` It overwrote its aliased input in ${plural(aliased, "case")}.` : "");
}

function opView(op) {
  const dtypes = data.dtypes.filter((dtype) => op.cells.some((cell) => cell.dtypes.some(([name]) => name === dtype)));
  const rows = dtypes.map((dtype) => h("tr", {}, h("th", { scope: "row" }, dtype), op.cells.map((cell) => dtypeCell(cell, dtype))));
  const backends = op.cells.map((cell) => cell.backend);
  const curves = [...curvesOf(op, {})];
  const reasons = op.cells.flatMap(({ backend, reasons }) =>
    reasons.map(([verdict, text, count]) => [`${backend}: ${thousands(count)} ${verdict}`, h("pre", {}, text || data.meanings[verdict])]));
  const times = [...document.querySelectorAll("#times figure, #trends figure")].filter((figure) => figure.dataset.op === op.name);
  const hazards = data.hazards.filter((hazard) => hazard.op === op.name);
  const part = (title, present, ...content) => present > 0 && [h("h2", {}, title), content];
  return [
    h("h1", {}, op.name, " ", h("small", {}, op.family)),
    h("p", {}, manualLink(op.name, `What ${op.name} must do`)),
    part("Findings", op.findings.length, findingList(op.findings)),
    part("By dtype", rows.length, table("matrix dtypes", ["Dtype", ...backends], rows), stateKey()),
    part("Error against input", curves.length, plotKey(backends),
      h("div", { class: "plots" }, curves.map(([label, points]) => errorPlot(label, points)))),
    part("Times", times.length, document.querySelector("#times .key")?.cloneNode(true),
      h("div", { class: "plots small" }, times.map((figure) => Object.assign(figure.cloneNode(true), { hidden: false })))),
    part("Why cases were not judged", reasons.length, pairs(reasons)),
    part("Porting hazards", hazards.length, hazards.map((hazard) => hazardItem(hazard, true))),
    part("Cost", !times.length, pairs(op.cells.map((cell) => [cell.backend, costText(cell)]))),
  ];
}
