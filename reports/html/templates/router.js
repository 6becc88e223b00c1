// The address holds the view and its filters, so that each has a link and the Back button works.
const drawn = document.getElementById("drawn");
const sections = [...document.querySelectorAll("main > section")];
const EVERY_FILTER = ["q", ...Object.keys(choices)];
const LISTS = new Map([
  ["ops", [matrixView, EVERY_FILTER]],
  ["findings", [findingsView, EVERY_FILTER]],
  ["accuracy", [accuracyView, ["q", "family", "backend", "dtype"]]],
  ["hazards", [hazardsView, ["q", "family", "backend"]]],
]);
const left = new Map();

function fill(content) {
  drawn.replaceChildren(h("div", {}, content));
  return drawn;
}

function filterRows(section, f) {
  const rows = [...section.querySelectorAll("[data-op]")];
  for (const row of rows) row.hidden = !opMatches(ops.get(row.dataset.op) ?? { name: row.dataset.op, family: "" }, f);
  return plural(new Set(rows.filter((row) => !row.hidden).map((row) => row.dataset.op)).size, "op");
}

// A view's filters, its tab, and a function that draws it and gives its section.
function viewAt(name, query) {
  const tell = (count) => (form.elements.shown.value = count);
  const finding = data.findings.find((each) => each.id === name);
  const op = name === "op" && ops.get(query.get("name"));
  const section = sections.find((each) => each.id === name && each !== drawn);
  if (finding) return [[], "findings", () => fill(findingView(finding))];
  if (op) return [[], "ops", () => fill(opView(op))];
  if (LISTS.has(name)) {
    const [view, filters] = LISTS.get(name);
    return [filters, name, () => {
      const [count, ...content] = view(chosenFilters());
      tell(count);
      return fill(content);
    }];
  }
  if (section?.querySelector("[data-op]")) {
    return [["q", "family"], name, () => {
      tell(filterRows(section, chosenFilters()));
      return section;
    }];
  }
  if (section) return [[], name, () => section];
  return [[], "", () => fill([h("h1", {}, "Not in this report"), h("p", {}, `This run has no ${query.get("name") ?? name}.`)])];
}

function place() {
  const [name, ...query] = location.hash.slice(1).split("?");
  return [name || "overview", new URLSearchParams(query.join("?"))];
}

function show() {
  const [name, query] = place();
  const [filters, tab, draw] = viewAt(name, query);
  offerFilters(filters, query);
  const current = draw();
  for (const section of sections) section.hidden = section !== current;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === `#${tab}` ? "page" : null;
  return current;
}

// Coming back to a list puts the reader, and the keyboard, on the link by which they left it.
function arrive() {
  const current = show();
  const link = [...current.querySelectorAll("a")].find((each) => each.hash && each.hash === left.get(location.hash));
  if (link && !form.hidden) {
    link.focus();
    link.scrollIntoView({ block: "center" });
  } else {
    filled(current.querySelector("h1"), { tabindex: -1 }, []).focus({ preventScroll: true });
    scrollTo(0, 0);
  }
}

function refilter() {
  history.replaceState(null, "", address(place()[0], chosenFilters()));
  viewAt(...place())[2]();
}

form.addEventListener("input", refilter);
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("reset", () => {
  history.replaceState(null, "", address(place()[0], {}));
  show();
});
addEventListener("hashchange", (event) => {
  left.set(new URL(event.oldURL).hash, location.hash);
  arrive();
});
addEventListener("keydown", (event) => {
  if (event.key === "/" && !form.hidden && event.target !== form.elements.q) {
    event.preventDefault();
    form.elements.q.focus();
  }
});
history.scrollRestoration = "manual";
document.body.classList.add("live");
show();
