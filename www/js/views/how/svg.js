// Drawing figures as SVG, and saving them on white.

import { FONT } from "../board/look.js";
import { contextOf, download, make } from "../dom.js";

/** @typedef {(Node | string)[]} Children */

/** On the page a figure takes the page's colours. In a file there are none, and these apply. */
const ON_WHITE = {
  card: "#ffffff",
  raised: "#f4f0e8",
  line: "#d9d0bf",
  ink: "#2a2014",
  soft: "#665941",
  sand: "#8a4b06",
  "sand-wash": "#f8e6bd",
  lost: "#12599f",
  "lost-wash": "#dfedfb",
};
/** Pixels in a saved picture for each unit of the figure. */
const SHARPNESS = 3;

/** @param {keyof typeof ON_WHITE} name */
export const colour = (name) => `var(--${name}, ${ON_WHITE[name]})`;

/** @type {(tag: string, attributes: Record<string, unknown>, ...children: Children) => SVGElement} */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @type {(x: number, y: number, words: unknown, style?: Record<string, unknown>) => SVGElement} */
export const text = (x, y, words, style = {}) =>
  shape("text", { x, y, dy: "0.35em", fill: colour("ink"), ...style }, String(words));

/** @type {(width: number, height: number, label: string, ...children: Children) => SVGElement} */
export const figure = (width, height, label, ...children) =>
  shape(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    shape(
      "g",
      { stroke: "none", "font-family": FONT, "font-size": 14, "text-anchor": "middle" },
      ...children,
    ),
  );

/** @type {(name: string, svg: SVGElement) => Promise<void>} */
export async function saveFigure(name, svg) {
  const [, , width, height] = (svg.getAttribute("viewBox") ?? "")
    .split(" ")
    .map((it) => Number(it) * SHARPNESS);
  const sized = /** @type {SVGElement} */ (svg.cloneNode(true));
  for (const [side, pixels] of Object.entries({ width, height }))
    sized.setAttribute(side, String(pixels));
  const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(sized))}`;
  const image = make("img", { src });
  await image.decode();

  const margin = 12 * SHARPNESS;
  const context = contextOf(
    make("canvas", { width: width + 2 * margin, height: height + 2 * margin }),
  );
  Object.assign(context, { fillStyle: ON_WHITE.card }).fillRect(
    0,
    0,
    context.canvas.width,
    context.canvas.height,
  );
  context.drawImage(image, margin, margin);
  context.canvas.toBlob((png) => png && download(`${name}.png`, [png], "image/png"));
}
