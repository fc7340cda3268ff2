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
/** In the figure's units: around a saved picture, and from one line of its caption to the next. */
const [MARGIN, LINE] = [12, 20];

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

/**
 * @param {string} name
 * @param {SVGElement} svg
 * @param {{ title: string, caption: string }} [words] for a figure that has none of its own
 */
export async function saveFigure(name, svg, words) {
  const [, , width, height] = (svg.getAttribute("viewBox") ?? "").split(" ").map(Number);
  const sized = /** @type {SVGElement} */ (svg.cloneNode(true));
  for (const [side, units] of Object.entries({ width, height }))
    sized.setAttribute(side, String(units * SHARPNESS));
  const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(sized))}`;
  const image = make("img", { src });
  await image.decode();

  const context = contextOf(make("canvas"));
  const captionFont = `14px ${FONT}`;
  context.font = captionFont;
  const lines = words ? wrap(context, words.caption, width) : [];
  const top = words ? 1.5 * LINE : 0;
  const whole = top + height + LINE * lines.length;
  context.canvas.width = (width + 2 * MARGIN) * SHARPNESS;
  context.canvas.height = (whole + 2 * MARGIN) * SHARPNESS;
  context.fillStyle = ON_WHITE.card;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);

  context.scale(SHARPNESS, SHARPNESS);
  context.translate(MARGIN, MARGIN);
  context.drawImage(image, 0, top, width, height);
  Object.assign(context, { fillStyle: ON_WHITE.ink, font: `700 17px ${FONT}` });
  context.fillText(words?.title ?? "", 0, 16);
  context.font = captionFont;
  for (const [index, line] of lines.entries())
    context.fillText(line, 0, top + height + LINE * (index + 1));
  context.canvas.toBlob((png) => png && download(`${name}.png`, [png], "image/png"));
}

/** @type {(context: CanvasRenderingContext2D, sentence: string, width: number) => string[]} */
function wrap(context, sentence, width) {
  const [first, ...rest] = sentence.split(" ");
  const lines = [first];
  for (const word of rest) {
    const longer = `${lines.at(-1)} ${word}`;
    if (context.measureText(longer).width > width) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines;
}
