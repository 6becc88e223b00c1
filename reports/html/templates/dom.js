// Text from a run reaches the page as text nodes and attribute values, and in no other way.
const data = JSON.parse(document.getElementById("data").textContent);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

const h = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const thousands = new Intl.NumberFormat("en").format;
const plural = (count, noun) => `${thousands(count)} ${noun}${count === 1 ? "" : "s"}`;
const some = (names, most) => names.slice(0, most).join(", ") + (names[most] ? ` and ${names.length - most} more` : "");
const rounded = (x) => (x && (Math.abs(x) >= 1e5 || Math.abs(x) < 1e-3) ? x.toExponential(2) : String(+x.toPrecision(3)));

const address = (view, query) => `#${view}?${new URLSearchParams(query)}`.replace(/\?$/, "");
const opLink = (name, ...text) => h("a", { href: address("op", { name }) }, text.length ? text : name);
const manualLink = (anchor, text) => h("a", { href: `${data.manual}#${encodeURIComponent(anchor)}` }, text);
const muted = (...text) => h("p", { class: "muted" }, text);

function table(className, headings, ...bodies) {
  const head = h("thead", {}, h("tr", {}, headings.map((heading) => h("th", { scope: "col" }, heading))));
  return h("table", { class: className }, head, bodies.map((rows) => h("tbody", {}, rows)));
}

const scrolling = (content) => h("div", { class: "scroll" }, content);
const pairs = (rows) => h("dl", {}, rows.map(([name, value]) => [h("dt", {}, name), h("dd", {}, value)]));

function copyable(text, what) {
  const source = h("pre", { class: "source", tabindex: 0 }, text);
  const button = h("button", { type: "button", title: `Copy the ${what}`, "aria-live": "polite" }, "Copy");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(source); // A page served over plain HTTP has no clipboard.
      button.textContent = "Selected";
    }
  });
  return h("div", { class: "copyable" }, source, button);
}
