const WIDEST_ROW = 8;

// In row-major order, with a row for each line of the last dimension and a heavier border between matrices.
function tensorGrid(shape, values) {
  const [width = 1, height = 1] = shape.map(Number).filter((size) => size > 1).reverse();
  const across = width > 2 * WIDEST_ROW ? WIDEST_ROW : width;
  const rows = [];
  for (let start = 0; start < values.length; start += across) {
    const opens = start > 0 && height > 1 && start % (width * height) === 0;
    rows.push(h("tr", { class: opens ? "slab" : "" }, values.slice(start, start + across).map((value) => h("td", {}, value))));
  }
  return scrolling(h("table", {}, rows));
}

function caseView({ inputs, attrs }, subjects) {
  const item = (name, ...content) => {
    const marked = subjects.includes(name.split("[")[0]);
    return h("div", { class: marked ? "tensor marked" : "tensor" }, h("code", {}, h(marked ? "mark" : "b", {}, name)), content);
  };
  const tensors = inputs.map(([name, dtype, shape, text]) => {
    const values = text.split(" ").filter(Boolean);
    const size = shape.reduce((product, n) => product * Number(n), 1);
    return item(name, h("code", { class: "muted" }, ` ${dtype}[${shape.join(", ")}]`), tensorGrid(shape, values),
      size > values.length && h("small", {}, `The first ${values.length} of ${plural(size, "element")}.`));
  });
  return [
    tensors,
    attrs.map(([name, value]) => item(name, h("code", {}, ` = ${value}`))),
    subjects.length > 0 && muted("The broken rule is about what is marked."),
  ];
}

function outputView({ excerpt, operands, acceptable, actual }) {
  const whole = pairs([["Actual", h("pre", {}, actual.join("\n"))], ["Acceptable", h("pre", {}, acceptable.join("\n"))]]);
  const rows = excerpt.map(([where, wrong, allowed, value, ...from]) =>
    h("tr", { class: wrong ? "wrong" : "" },
      h("td", {}, h("span", { class: wrong ? "bad" : "good", role: "img", "aria-label": wrong ? "wrong" : "acceptable" }, wrong ? "✗ " : "✓ "), where),
      h("td", {}, wrong ? h("mark", {}, value) : value),
      h("td", {}, allowed),
      from.map((operand) => h("td", {}, operand))));
  return rows.length
    ? [scrolling(table("excerpt", ["Element", "Actual", "Acceptable", ...operands.map((name) => `From ${name}`)], rows)),
      h("details", {}, h("summary", { class: "muted" }, "The outputs as a whole"), whole)]
    : whole;
}
