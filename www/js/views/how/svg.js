// Drawing figures as SVG, and saving them on white.

import { FONT } from "../board/look.js";
import { contextOf, make } from "../dom.js";
import { savePng } from "../png.js";

/** @typedef {(Node | string)[]} Children */

/** @typedef {"card" | "raised" | "line" | "ink" | "soft" | "sand" | "sand-wash" | "lost" | "lost-wash"} Colour */

/** Pixels in a saved picture for each unit of the figure. */
const SHARPNESS = 3;
/** In the figure's units: around a saved picture, and from one line of its caption to the next. */
const [MARGIN, LINE] = [12, 20];

/** @param {Colour} name of a colour in base.css */
export const colour = (name) => `var(--${name})`;

/** @param {string} markup gets the light theme's own colours, since a file has no style sheet */
function onPaper(markup) {
  const sample = document.body.appendChild(make("i", { className: "on-paper", hidden: true }));
  const style = getComputedStyle(sample);
  const filled = markup.replace(/var\((--[\w-]+)\)/g, (_, name) => style.getPropertyValue(name));
  sample.remove();
  return filled;
}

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
  const markup = onPaper(new XMLSerializer().serializeToString(sized));
  const src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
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
  context.fillStyle = "white";
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);

  context.scale(SHARPNESS, SHARPNESS);
  context.translate(MARGIN, MARGIN);
  context.drawImage(image, 0, top, width, height);
  Object.assign(context, { fillStyle: onPaper(colour("ink")), font: `700 17px ${FONT}` });
  context.fillText(words?.title ?? "", 0, 16);
  context.font = captionFont;
  for (const [index, line] of lines.entries())
    context.fillText(line, 0, top + height + LINE * (index + 1));
  savePng(name, context.canvas);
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
