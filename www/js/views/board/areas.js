// Rectangles of the canvas, and which of them a change of step touches.

import { Limits, Painter } from "../../../pkg/sand_tornado.js";
import { legOf } from "../../geometry.js";
import { progressOf } from "./moment.js";

/** @import { Point } from "../../../pkg/sand_tornado.js" */
/** @import { Geometry } from "../../geometry.js" */
/** @import { Frame } from "./easel.js" */
/** @import { Scene } from "./scene.js" */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Area in CSS pixels */

/** @type {(surface: { width: number, height: number }) => Area} */
export const wholeOf = ({ width, height }) => ({ left: 0, top: 0, right: width, bottom: height });

/** @param {Area} area */
export const sizeOf = ({ left, top, right, bottom }) =>
  Math.max(0, right - left) * Math.max(0, bottom - top);

/** @type {(a: Area, b: Area) => Area} */
export const union = (a, b) => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
});

/** @type {(a: Area, b: Area) => Area} */
export const overlap = (a, b) => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
});

/** @type {(area: Area, by: number) => Area} */
export const grown = ({ left, top, right, bottom }, by) => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
});

/**
 * Cuts areas to the bounds, and joins any two that are cheaper to draw as one.
 * @type {(areas: Area[], bounds: Area) => Area[]}
 */
export function tidy(areas, bounds) {
  /** @type {Area[]} */
  let kept = [];
  for (let area of areas.map((it) => overlap(it, bounds)).filter(sizeOf)) {
    kept = kept.filter((other) => {
      const joins = sizeOf(union(area, other)) <= sizeOf(area) + sizeOf(other);
      if (joins) area = union(area, other);
      return !joins;
    });
    kept.push(area);
  }
  return kept;
}

/** @type {(geometry: Geometry, cell: Point, reach: number) => Area} The cells within `reach` of one. */
export const areaAround = ({ across, down }, { row, col }, reach) => ({
  left: across.at(col - reach),
  top: down.at(row - reach),
  right: across.at(col + 1 + reach),
  bottom: down.at(row + 1 + reach),
});

/**
 * Where the steps from `first` to `last` change the sand. The legs of one heading lie side by side,
 * so four rectangles hold them all.
 * @type {(geometry: Geometry, scene: Scene, first: number, last: number) => Area[]}
 */
function areasOfSteps(geometry, { run, legEnds }, first, last) {
  // A dune's slopes reach past its own cell.
  const reach = Limits.gutter + (geometry.isClose ? 0 : 2);
  const [firstLeg, lastLeg] = [first, last].map((step) => legOf(legEnds, step));
  /** @param {number} leg */
  const areaOfLeg = (leg) =>
    [Math.max(first, legEnds[leg - 1] ?? 0), Math.min(last, legEnds[leg])]
      .map((step) => areaAround(geometry, run.position(step), reach))
      .reduce(union);
  const count = Math.min(4, lastLeg - firstLeg + 1);
  return Array.from({ length: count }, (_, heading) => {
    const inner = firstLeg + heading;
    return union(areaOfLeg(inner), areaOfLeg(lastLeg - ((lastLeg - inner) % 4)));
  });
}

/** @type {(last: Frame, frame: Frame, shadow: number) => Area[]} Where the sand or its shadow has moved. */
export function areasStepped(last, { geometry, scene }, shadow) {
  const [before, now] = [last.scene, scene].map((it) => it.step?.index ?? 0);
  const [was, is] = [last.scene, scene].map((it) => JSON.stringify(progressOf(it)));
  if (before === now && was === is) return [];
  const spill = Painter.spill + 1;
  return areasOfSteps(geometry, scene, Math.min(before, now), Math.max(before, now)).map(
    (area) => ({
      left: area.left - spill,
      top: area.top - spill,
      right: area.right + spill + shadow,
      bottom: area.bottom + spill + shadow,
    }),
  );
}
