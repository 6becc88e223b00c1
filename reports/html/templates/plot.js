// Error in ULP against input. Each backend has a shape as well as a colour.
const SHAPES = [
  (r) => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`,
  (r) => `m${-r} ${-r}h${2 * r}v${2 * r}h${-2 * r}z`,
  (r) => `m0 ${-1.3 * r}l${1.2 * r} ${2.1 * r}h${-2.4 * r}z`,
  (r) => `m0 ${-1.4 * r}l${1.4 * r} ${1.4 * r}l${-1.4 * r} ${1.4 * r}l${-1.4 * r} ${-1.4 * r}z`,
];
const [LEFT, RIGHT, TOP, BOTTOM, GAP] = [44, 372, 10, 142, 22];
const LARGEST_ERROR = 1e4;

function marks(backend, places, over) {
  const k = data.backends.indexOf(backend) % SHAPES.length;
  const d = places.map(([x, y]) => `M${x.toFixed(1)} ${y.toFixed(1)}${SHAPES[k](over ? 3.2 : 2)}`).join("");
  return svg("path", { class: `marks s${k}${over ? " over" : ""}`, d });
}

function plotKey(backends) {
  const item = (mark, text) => h("span", {}, svg("svg", { width: 22, height: 12, "aria-hidden": true }, mark), text);
  return h("p", { class: "key" },
    backends.map((backend) => item(marks(backend, [[14, 6]], false), backend)),
    item(svg("path", { class: "budget", d: "M0 6H22" }), "budget"),
    h("span", { class: "muted" }, "Filled marks are over it. Each mark is the worst of a sample in one band of inputs."));
}

// By dtype label, the points of each backend.
function curvesOf(op, f) {
  const curves = new Map();
  for (const { backend, curves: own } of op.cells.filter((cell) => allows(f.backend, cell.backend))) {
    for (const [label, text] of own.filter(([label]) => allows(f.dtype, firstDtype(label)))) {
      const points = text.split(" ").map((point) => point.split(",").map(Number));
      const finite = points.map(([x, error, budget]) => ({ backend, x: Math.max(Math.min(x, 1e308), -1e308), error, budget }));
      curves.set(label, [...(curves.get(label) ?? []), ...finite]);
    }
  }
  return curves;
}

// Negative inputs mirror positive ones. The decades far from 1 are squeezed, or float64's 600 would hide the rest.
function inputScale(points) {
  const squeezed = (x) => Math.asinh(Math.log10(Math.abs(x)) / 1.5);
  const sizes = [0.1, 10, ...points.map((point) => point.x).filter(Boolean)].map(squeezed);
  const [low, high] = [Math.min(...sizes), Math.max(...sizes)];
  const signs = points.some((point) => point.x < 0) ? [-1, 1] : [1];
  const zero = signs.length > 1 ? (LEFT + RIGHT) / 2 : LEFT;
  const place = (x) => zero + (x && Math.sign(x) * (GAP + ((squeezed(x) - low) / (high - low)) * (RIGHT - zero - GAP)));
  const ticks = [0];
  for (const size of [1, 1e30, 1e-30, 1e300, 1e-300, 1e3, 1e-3, 100, 0.01, 10, 0.1]) {
    const inside = low <= squeezed(size) && squeezed(size) <= high;
    if (inside && ticks.every((tick) => Math.abs(place(tick) - place(size)) > (tick === 0 || tick === 1 ? 22 : 34))) ticks.push(...signs.map((sign) => sign * size));
  }
  return { place, ticks };
}

const worstOf = (points) => points.reduce((a, b) => (b.error / (b.budget || 1) > a.error / (a.budget || 1) ? b : a));
const isOver = (point) => point.error > point.budget;

function errorPlot(title, points) {
  const { place: x, ticks } = inputScale(points);
  const highest = Math.max(...points.flatMap((point) => [point.error, point.budget]));
  const top = Math.min(10 ** Math.ceil(Math.log10(Math.max(highest, 1))), LARGEST_ERROR);
  const y = (error) => BOTTOM - ((BOTTOM - TOP) * Math.asinh(2 * Math.min(error, top))) / Math.asinh(2 * top);
  const levels = [0, ...(top === 1 ? [0.5] : []), 1, 10, 100, 1e3, 1e4].filter((level) => level <= top);
  const at = (point) => [x(point.x), y(point.error)];
  const budget = [...points].sort((a, b) => a.x - b.x).map((point) => `${x(point.x).toFixed(1)},${y(point.budget).toFixed(1)}`);
  const worst = worstOf(points);
  const said = `${isOver(worst) ? "✗ " : ""}Worst mark: ${rounded(worst.error)} ULP at ${rounded(worst.x)} on ${worst.backend}, ` +
    `${isOver(worst) ? "over" : "within"} a budget of ${rounded(worst.budget)}`;
  const tickText = (tick) => (Math.abs(Math.log10(Math.abs(tick) || 1)) > 1 ? tick.toExponential().replace("+", "") : String(tick));
  return h("figure", {},
    h("figcaption", {}, title),
    svg("svg", { viewBox: "0 0 390 172", role: "img", "aria-label": "Error in ULP against input" },
      levels.map((level) => [
        svg("path", { class: "grid", d: `M${LEFT} ${y(level)}H${RIGHT}` }),
        svg("text", { x: LEFT - 6, y: y(level) + 4, "text-anchor": "end" }, level === LARGEST_ERROR ? "≥1e4" : String(level)),
      ]),
      ticks.map((tick) => [
        svg("path", { class: "grid", d: `M${x(tick)} ${TOP}V${BOTTOM + 4}` }),
        svg("text", { x: x(tick), y: BOTTOM + 15, "text-anchor": "middle" }, tickText(tick)),
      ]),
      svg("text", { x: (LEFT + RIGHT) / 2, y: 170, "text-anchor": "middle" }, "input"),
      svg("text", { transform: "translate(9 84) rotate(-90)" }, "ULP"),
      svg("polyline", { class: "budget", points: budget.join(" ") }),
      data.backends.map((backend) => [false, true].map((over) =>
        marks(backend, points.filter((point) => point.backend === backend && isOver(point) === over).map(at), over)))),
    h("small", { class: isOver(worst) ? "bad" : "" }, said));
}

function accuracyView(f) {
  const chosen = data.ops.filter((op) => opMatches(op, f));
  const all = chosen.flatMap((op) => [...curvesOf(op, f)].map(([label, points]) => ({ op, label, points, worst: worstOf(points) })));
  all.sort((a, b) => b.worst.error / (b.worst.budget || 1) - a.worst.error / (a.worst.budget || 1));
  const seen = new Set();
  const shown = f.dtype ? all : all.filter(({ op }) => !seen.has(op) && seen.add(op));
  return [
    plural(shown.length, "plot"),
    h("h1", {}, "Error against input"),
    muted("Elementwise ops that round, the worst for its budget first. ",
      !f.dtype && "Each is shown in its worst dtype; its own page has them all. ",
      "The input is the first operand."),
    shown.length ? plotKey(data.backends.filter((backend) => allows(f.backend, backend))) : h("p", {}, "No such op is in this selection."),
    h("div", { class: "plots" }, shown.map(({ op, label, points }) => errorPlot([opLink(op.name), " ", label], points))),
  ];
}
