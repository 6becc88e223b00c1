function stateMark(state) {
  const { sign, label, meaning } = data.states[state];
  return h("span", { class: "state", title: meaning }, h("i", { "aria-hidden": true }, sign), label);
}

const toneOf = (state) => data.states[state].tone;

function stateKey() {
  const rows = Object.entries(data.states).map(([state, { meaning, tone }]) => [h("span", { class: tone }, stateMark(state)), meaning]);
  return h("details", {}, h("summary", { class: "muted" }, "What the marks mean"), pairs(rows),
    muted("An op is also partial if it passes in some dtypes and did not run in others."));
}

// One op on one backend, in one dtype or in all. `idle` are the dtypes without a result, if others have one.
function cellOf(op, backend, dtype) {
  const cell = op.cells.find((each) => each.backend === backend);
  const [, state, counts] = (dtype ? cell?.dtypes.find(([name]) => name === dtype) : cell && [, cell.state, cell.counts]) ?? [];
  const findings = op.findings.filter((finding) => findingMatches(finding, { backend, dtype }));
  const idle = dtype || (state && toneOf(state) === "none") ? [] : cell?.dtypes.filter(([, each]) => toneOf(each) === "none").map(([name]) => name);
  return state && { state, counts, findings, idle };
}

function cellMatches(op, cell, f) {
  if (cell.findings.some((finding) => findingMatches(finding, f))) return true;
  const has = { ...cell.counts, [NOT_TESTED]: toneOf(cell.state) === "none", [PARTLY_TESTED]: cell.idle.length };
  return (!f.verdict || has[f.verdict]) && !f.basis && !f.status && opMatches(op, f);
}

function cellNote({ state, counts, findings, idle }, f) {
  if (counts["adapter-error"]) return "the adapter failed";
  const lacks = idle.length > 0 && `not in ${some(idle, f.verdict ? 4 : 1)}`;
  if (lacks && [PARTLY_TESTED, "unsupported", "fallback"].includes(f.verdict)) return lacks;
  if (f.verdict && counts[f.verdict]) return `${thousands(counts[f.verdict])} ${f.verdict}`;
  if (findings.length) return findings[0].verdict + (findings[1] ? ` +${findings.length - 1}` : "");
  return state === "partial" && (lacks || "some cases did not run");
}

function matrixCell(op, backend, cell, f) {
  if (!cell) return h("td", { class: "none" }, "–");
  const [first, second] = cell.findings;
  const content = [stateMark(cell.state), " ", h("small", {}, cellNote(cell, f))];
  const href = first && (second ? address("op", { name: op.name }) : `#${first.id}`);
  return h("td", { class: toneOf(cell.state) }, href ? h("a", { href }, content) : content);
}

function matrixView(f) {
  const backends = data.backends.filter((backend) => allows(f.backend, backend));
  const families = new Map();
  for (const op of data.ops) {
    const cells = backends.map((backend) => cellOf(op, backend, f.dtype));
    if (cells.some((cell) => cell && cellMatches(op, cell, f))) {
      const row = h("tr", {}, h("th", { scope: "row" }, opLink(op.name)), cells.map((cell, k) => matrixCell(op, backends[k], cell, f)));
      families.set(op.family, [...(families.get(op.family) ?? []), row]);
    }
  }
  const bodies = [...families].map(([family, rows]) => [
    h("tr", {}, h("th", { scope: "rowgroup", colspan: backends.length + 1 }, family, " ", h("small", {}, plural(rows.length, "op")))),
    rows,
  ]);
  return [
    `${[...families.values()].flat().length} of ${plural(data.ops.length, "op")}`,
    h("h1", {}, "Ops by backend", f.dtype && `, in ${f.dtype}`),
    stateKey(),
    bodies.length ? table("matrix", ["Op", ...backends], ...bodies) : h("p", {}, "No op matches."),
  ];
}
