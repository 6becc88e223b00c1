const form = document.getElementById("filters");
const [NOT_TESTED, PARTLY_TESTED] = ["not tested", "not in every dtype"];
const ops = new Map(data.ops.map((op) => [op.name, op]));
const choices = {
  family: [...new Set(data.ops.map((op) => op.family))],
  backend: data.backends,
  verdict: [...data.verdicts, NOT_TESTED, PARTLY_TESTED],
  dtype: data.dtypes,
  basis: ["documented", "ruling"],
  status: ["new", "known"],
};
for (const [name, values] of Object.entries(choices)) {
  form.elements[name].append(new Option("any", ""), ...values.map((value) => new Option(value, value)));
}

for (const op of data.ops) op.findings = [];
for (const finding of data.findings) {
  const { id, op, backend, verdict, rule, classes, dtypes, gist, reason } = finding;
  finding.family = ops.get(op)?.family;
  finding.text = [id, op, finding.family, backend, verdict, rule, ...classes, ...dtypes, gist, reason].join(" ");
  ops.get(op)?.findings.push(finding);
}

const allows = (chosen, value) => !chosen || chosen === value;
const firstDtype = (label) => label.split(">")[0];

function mentions(text, query) {
  return !query || query.toLowerCase().split(/\s+/).every((word) => text.toLowerCase().includes(word));
}

const opMatches = (op, f) => allows(f.family, op.family) && mentions(`${op.name} ${op.family}`, f.q);

function findingMatches(finding, f) {
  return (
    ["family", "backend", "verdict", "basis", "status"].every((name) => allows(f[name], finding[name])) &&
    (!f.dtype || finding.dtypes.some((label) => firstDtype(label) === f.dtype)) &&
    mentions(finding.text, f.q)
  );
}

// Shows the fields that a view has a use for, with the values that its address gives.
function offerFilters(names, query) {
  form.hidden = !names.length;
  const fields = [...form.querySelectorAll("input, select")];
  for (const field of fields) {
    field.parentElement.hidden = !names.includes(field.name);
    field.value = query.get(field.name) ?? "";
    if (field.selectedIndex === -1) field.value = "";
  }
}

function chosenFilters() {
  const offered = [...form.querySelectorAll("label:not([hidden]) [name]")];
  return Object.fromEntries(offered.filter((field) => field.value).map((field) => [field.name, field.value]));
}
