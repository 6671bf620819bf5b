// A small line chart.

import { h } from "../core/dom.js";

const [WIDTH, HEIGHT, LEFT, EDGE, BELOW] = [320, 170, 48, 10, 22];

/**
 * The first line is the one that matters, and is drawn boldest.
 * @param {object} chart
 * @param {string} chart.title
 * @param {{ name: string, values: number[] }[]} chart.lines
 * @param {number} chart.top
 * @param {number} chart.first The number of the first point.
 * @param {(value: number) => string} chart.format
 */
export function lineChart({ title, lines, top, first, format }) {
  const count = lines[0].values.length;
  const x = (/** @type {number} */ at) =>
    LEFT + (at * (WIDTH - LEFT - EDGE)) / Math.max(1, count - 1);
  const y = (/** @type {number} */ value) => EDGE + (1 - value / top) * (HEIGHT - BELOW - EDGE);
  // Hues spread evenly from the first line's blue, dark and light by turns.
  const colour = (/** @type {number} */ at) =>
    `hsl(${201 + (360 * at) / lines.length} 60% ${at % 2 ? 46 : 29}%)`;
  const described = `${title} ${lines[0].name}: ${lines[0].values.map((value) => format(value)).join("; ")}`;
  const strokes = lines.map(({ values }, at) =>
    h("polyline", {
      points: values.map((value, step) => `${x(step)},${y(value)}`).join(" "),
      stroke: colour(at),
      "stroke-width": at ? 1.6 : 4,
    }),
  );
  const isLabelled = (/** @type {number} */ at) => at % Math.ceil(count / 8) === 0;
  return h(
    "figure.chart",
    {},
    h("figcaption", {}, title),
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": described },
      [0, top / 2, top].map((value) => [
        h("path", { d: `M${LEFT} ${y(value)}H${WIDTH - EDGE}` }),
        h("text", { x: LEFT - 6, y: y(value) + 4, "text-anchor": "end" }, format(value)),
      ]),
      lines[0].values.map(
        (_, at) =>
          isLabelled(at) &&
          h("text", { x: x(at), y: HEIGHT - 4, "text-anchor": "middle" }, first + at),
      ),
      strokes.reverse(),
    ),
    lines.length > 1 &&
      h(
        "ul",
        {},
        lines.map(({ name }, at) => h("li", { style: { "--colour": colour(at) } }, name)),
      ),
  );
}
