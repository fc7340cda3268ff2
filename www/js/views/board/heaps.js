// Close up, each cell's heap. Its radius grows as the cube root of its amount, as a real one's does.

import { Painter } from "../../../pkg/sand_tornado.js";
import { contextOf, make } from "../dom.js";
import { amountsOf, arrangementOf, closeness, fontOf, footOf, forEachCell } from "./moment.js";

/** @import { Look } from "./look.js" */
/** @import { Layer } from "./scene.js" */

/** In cells, the radius of a heap of the input's largest amount, and of any heap. */
const [RADIUS, MAX_RADIUS] = [0.48, 0.58];
/** The sizes of heap up to the input's largest. Each is painted once and then copied. */
const SIZES = 28;
const SHAPES = 3;
/** In radii, how far a heap's foot comes towards the viewer. */
const FRONT = 0.47;

/** The pictures that are painted so far, for one look and one size of cell. */
const shelf = {
  look: /** @type {Look | null} */ (null),
  scale: 0,
  opacity: 1,
  pictures: new Map(),
};

/** @type {Layer} */
export function drawHeaps(context, geometry, scene) {
  const { cell, density, across, down } = geometry;
  const opacity = closeness(geometry);
  if (scene.isTable || opacity === 0) return;
  const [{ look }, amountAt, foot] = [scene, amountsOf(scene), footOf(geometry, scene)];
  const [font, fullest] = [fontOf(geometry, scene), look.painter.amountAt(1)];
  // A large number leaves its heap less room.
  const scale = (cell - 0.5 * Math.max(0, font * 4 - cell)) * density;
  if (shelf.look !== look || shelf.scale !== scale || shelf.opacity !== opacity)
    Object.assign(shelf, { look, scale, opacity, pictures: new Map() });
  const [left, top] = Painter.heapBox();

  /** @type {(row: number, col: number, radius: number) => { x: number, y: number }} */
  const standOfHeap = (row, col, radius) => {
    const tall = down.lengthOf(row);
    if (arrangementOf(geometry, scene, row) === "sideBySide")
      return { x: across.at(col + 0.22), y: down.at(row + 0.76) };
    // A large heap stands further back, so that its foot stays off its number.
    const front = font ? tall / 2 - (font * tall) / cell - FRONT * radius : foot;
    return {
      x: across.at(col + 0.5),
      y: down.at(row + 0.5) + Math.min((foot * tall) / cell, front),
    };
  };

  context.resetTransform();
  forEachCell(geometry, (row, col, isLost) => {
    const amount = amountAt(row, col);
    if (amount <= 0 || arrangementOf(geometry, scene, row) === "numberOnly") return;
    const room = Math.min(across.lengthOf(col), down.lengthOf(row)) / cell;
    const size = Math.max(
      2,
      Math.round(SIZES * Math.cbrt(Math.min(amount, fullest) / look.largest)),
    );
    const radius = Math.max(
      1.5,
      Math.round(scale * room * Math.min(MAX_RADIUS, (RADIUS * size) / SIZES) * 2) / 2,
    );
    const shape = (((row * 7 + col * 5 + row * col) % SHAPES) + SHAPES) % SHAPES;
    const { x, y } = standOfHeap(row, col, radius / density);
    context.drawImage(
      picture(look, radius, size, isLost, shape),
      Math.round(x * density + left * radius),
      Math.round(y * density + top * radius),
    );
  });
}

/** @type {(look: Look, radius: number, size: number, isLost: boolean, shape: number) => HTMLCanvasElement} */
function picture({ painter, largest }, radius, size, isLost, shape) {
  const key = ((radius * 2 * 64 + size) * SHAPES + shape) * 2 + Number(isLost);
  if (!shelf.pictures.has(key)) {
    const [left, top, right, bottom] = Painter.heapBox().map((edge) => edge * radius);
    const canvas = make("canvas", {
      width: Math.ceil(right - left),
      height: Math.ceil(bottom - top),
    });
    const context = contextOf(canvas);
    painter.heap(context, radius, largest * (size / SIZES) ** 3, isLost, shape);
    // Fading the picture once is cheaper than fading each copy.
    context.globalCompositeOperation = "destination-in";
    context.globalAlpha = shelf.opacity;
    context.fillRect(0, 0, canvas.width, canvas.height);
    shelf.pictures.set(key, canvas);
  }
  return shelf.pictures.get(key);
}
