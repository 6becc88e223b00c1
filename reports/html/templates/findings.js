const verdictTag = (finding) => h("span", { class: `tag ${finding.fails ? "bad" : "warn"}` }, finding.verdict);
const causeOf = (finding) => (finding.classes.length ? ` with ${finding.classes.join(", ")}` : "");

function standing({ status, fails, new_dtypes, worse, flaky }) {
  const word = new_dtypes.length ? `new in ${some(new_dtypes, 3)}` : worse.length ? "worse" : status;
  return word + (status === "new" && !fails ? ", by ruling only" : "") + (flaky ? ", flaky" : "");
}

function findingList(findings) {
  return h("ul", { class: "list" }, findings.map((finding) =>
    h("li", {}, h("a", { href: `#${finding.id}` },
      verdictTag(finding),
      h("span", {}, h("b", {}, finding.op), ` on ${finding.backend}`, h("span", { class: "muted" }, causeOf(finding))),
      h("small", {}, `${standing(finding)} · ${finding.basis} · ${some(finding.dtypes, 2)}`),
      h("code", {}, finding.gist)))));
}

let lastList = { findings: data.findings, href: "#findings" };

function findingsView(f) {
  const shown = data.findings.filter((finding) => findingMatches(finding, f));
  lastList = { findings: shown, href: address("findings", f) };
  const groups = [["New", "new"], ["Known", "known"]].map(([title, status]) => [title, shown.filter((each) => each.status === status)]);
  return [
    `${thousands(shown.length)} of ${plural(data.findings.length, "finding")}`,
    h("h1", {}, "Findings ", h("small", {}, "crashes and silent wrong values first")),
    groups.map(([title, own]) => own.length > 0 && [h("h2", {}, title, " ", h("small", {}, thousands(own.length))), findingList(own)]),
    !shown.length && h("p", {}, data.findings.length ? "No finding matches." : "There are none."),
  ];
}

function steps(finding) {
  const { findings, href } = lastList.findings.includes(finding) ? lastList : { findings: data.findings, href: "#findings" };
  const place = findings.indexOf(finding);
  const step = (other, text) => other && h("a", { href: `#${other.id}` }, text);
  return h("div", { class: "steps" }, h("a", { href }, "← Findings"), step(findings[place - 1], "Previous"),
    h("span", { class: "muted" }, `${place + 1} of ${findings.length}`), step(findings[place + 1], "Next"));
}

const BASES = {
  documented: "Basis: documented. TensorFlow's docs, IEEE 754 or mathematics decide this case.",
  ruling: "Basis: ruling. The docs are silent on this case.",
};

function elsewhere(finding) {
  const tone = (verdict) => (verdict === "pass" ? "good" : data.diverges.includes(verdict) ? "bad" : "none");
  return finding.elsewhere.length > 0 && [
    h("h2", {}, "The same case on the other backends"),
    pairs(finding.elsewhere.map(([backend, verdict, actual]) => [
      [backend, " ", h("span", { class: `tag ${tone(verdict)}`, title: data.meanings[verdict] }, verdict)],
      actual && h("pre", {}, actual),
    ])),
  ];
}

const quoted = (word) => (/^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

function reproduction({ id, backend, script }) {
  const folder = location.protocol === "file:" ? decodeURIComponent(new URL(".", location).pathname) : "";
  const replay = `opconform check ${quoted(`${folder}findings/${id}.json`)} --backend ${quoted(backend)}`;
  const file = (ending) => h("a", { href: `findings/${id}.${ending}` }, `findings/${id}.${ending}`);
  return [
    h("h2", {}, "Reproduce it"),
    script ? [muted(folder ? "From where the run was started:" : "With the files of the run at hand:"), copyable(replay, "command")] : muted("The case is ", file("json"), "."),
    script && muted(file("py"), script.length ? " fails while the bug is there:" : " fails while the bug is there. It is too long to show."),
    script?.length > 0 && copyable(script.map((line) => data.lines[line]).join("\n"), "script"),
  ];
}

function findingView(finding) {
  const { op, backend, verdict, rule, basis, reason, link } = finding;
  return [
    steps(finding),
    h("h1", {}, opLink(op), ` on ${backend}`, h("span", { class: "muted" }, causeOf(finding))),
    h("p", { class: "facts" }, verdictTag(finding), h("span", { class: "tag" }, standing(finding)),
      h("span", { class: "muted" }, `${data.meanings[verdict]} · ${plural(finding.count, "case")} in ${some(finding.dtypes, 16)} · `,
        h("a", { href: `#${finding.id}` }, finding.id))),
    h("pre", { class: "gist" }, finding.gist),
    finding.flaky && h("p", { class: "note" }, "The case did not fail in the same way when it ran alone in a fresh worker."),
    finding.uninitialised && h("p", { class: "note" }, "The result changes with what new memory holds, so the kernel reads memory that it has not written."),
    reason && h("p", { class: "note" }, h("b", {}, finding.status === "known" ? "Known. " :
      finding.worse.length ? `Known, but ${finding.worse.join(", and ")}. ` : "Known in the other dtypes. "), reason, " ",
      link && h("a", { href: link, rel: "noreferrer" }, link)),
    h("h2", {}, "The rule"),
    h("p", { class: "lead" }, finding.says),
    muted(BASES[basis], " See ", manualLink(`${op}.${rule}`, `${rule}, in the manual`), "."),
    h("div", { class: "halves" },
      h("div", {}, h("h2", {}, "Input"), caseView(finding.case, finding.subjects)),
      h("div", {}, h("h2", {}, "Output"), outputView(finding))),
    elsewhere(finding),
    reproduction(finding),
  ];
}

function hazardItem(hazard, open) {
  return h("details", { class: "hazard", ...(open && { open: "" }) },
    h("summary", {}, h("b", {}, hazard.op), ` needs: ${hazard.says} `, h("small", {}, plural(hazard.count, "case"))),
    h("div", { class: "halves" },
      h("div", {}, h("h3", {}, "An input that breaks it"), caseView(hazard.case, []),
        manualLink(`${hazard.op}.${hazard.rule}`, `${hazard.rule}, in the manual`)),
      h("div", {}, h("h3", {}, "What each backend gives"), pairs(hazard.outcomes.map(([backend, text]) => [backend, h("pre", {}, text)])),
        new Set(hazard.outcomes.map(([, text]) => text)).size === 1 && muted("They differ in elements that are not shown."))));
}

function hazardsView(f) {
  const shown = data.hazards.filter(({ op, rule, says, outcomes }) =>
    allows(f.family, ops.get(op)?.family) && outcomes.some(([backend]) => allows(f.backend, backend)) && mentions(`${op} ${rule} ${says}`, f.q));
  return [
    `${shown.length} of ${plural(data.hazards.length, "hazard")}`,
    h("h1", {}, "Porting hazards"),
    muted("On undefined input every answer conforms. Here the backends give different ones, so a program that relies on one will not port.",
      data.backends.length < 2 && " It takes a run on two backends or more to find them."),
    shown.map((hazard, k) => hazardItem(hazard, k === 0 || shown.length <= 3)),
  ];
}
