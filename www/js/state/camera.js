// Zooming, panning and following.

import { Limits } from "../../pkg/sand_tornado.js";
import { clamp } from "../clamp.js";
import { amountFont, borderFor, centreOf, fittedCell, geometry, tornadoAt } from "../geometry.js";
import { Owner } from "./changes.js";

/** @import { Point, Step } from "../../pkg/sand_tornado.js" */
/** @import { Axis, Framing, Surface } from "../geometry.js" */
/** @import { Changes } from "./changes.js" */
/** @import { Input } from "./input.js" */
/** @import { Playback } from "./playback.js" */

const ZOOM_STEP = 1.5;
const MAX_CELL_PX = 160;
const READABLE_CELL_PX = 56;
/** Of the canvas. Over dunes, the tornado and the lost sand are much wider than their cells. */
const MARGIN_SHARE = 0.2;

/** @extends {Owner<Camera>} */
export class Camera extends Owner {
  /** @type {Surface} The board's canvas. */
  surface = { width: 1, height: 1, density: 1 };
  /** @type {Framing | null} What the camera looks at. Null fits the whole field into view. */
  framing = null;
  isFollowing = false;

  #input;
  #playback;

  /**
   * @param {Changes} changes
   * @param {Readonly<Input>} input
   * @param {Readonly<Playback>} playback
   */
  constructor(changes, input, playback) {
    super(changes);
    this.#input = input;
    this.#playback = playback;
  }

  /** Where the cells fall on the board's canvas now. */
  get geometry() {
    const { current, phase } = this.#playback;
    return geometry(this.#size, this.surface, this.framingAt(current, phase));
  }

  /** @type {(step: Step | undefined, phase: number) => Framing | null} */
  framingAt(step, phase) {
    if (!this.isFollowing || !this.framing) return this.framing;
    const { row, col } = tornadoAt(this.#size, step, phase);
    const cell = fittedCell(this.#size, this.surface) * this.framing.zoom;
    const border = borderFor(this.#size, cell);
    /** @type {(index: number, pixels: number) => number} Follows along one axis, and stops once the board's edge is in view. */
    const follow = (index, pixels) => {
      const half = Math.min(this.#size / 2, (pixels / 2 - border) / cell);
      return clamp(index + 0.5, half, this.#size - half);
    };
    const { width, height } = this.surface;
    return { ...this.framing, row: follow(row, height), col: follow(col, width) };
  }

  /** @param {Surface} surface */
  resize(surface) {
    this.set({ surface });
  }

  fit() {
    this.set({ framing: null, isFollowing: false });
  }

  /** @param {Point | null} selected */
  zoomIn(selected) {
    this.#zoomAt(selected, ZOOM_STEP);
  }

  /** @param {Point | null} selected */
  zoomOut(selected) {
    this.#zoomAt(selected, 1 / ZOOM_STEP);
  }

  /**
   * @param {Point | null} selected is aimed at, or else the tornado is
   * @param {number} factor
   */
  #zoomAt(selected, factor) {
    const target = selected ?? tornadoAt(this.#size, this.#playback.current, 1);
    const [left, top] = this.geometry.middle(target);
    // Whoever has panned away from it is looking at something else.
    const shows = left >= 0 && top >= 0 && left <= this.surface.width && top <= this.surface.height;
    this.zoomBy(factor);
    if (shows && this.framing) this.#aim({ ...this.framing, ...this.#centreFor(target) });
  }

  /** @param {{ framing: Framing | null, isFollowing: boolean }} view from a link */
  restore({ framing, isFollowing }) {
    if (!framing || framing.zoom <= 1) this.fit();
    else this.#aim({ ...framing, zoom: Math.min(framing.zoom, this.#size) });
    this.set({ isFollowing });
  }

  /**
   * Puts a cell as near the middle as leaves only a margin beside the grid. It stays within the
   * middle square of the canvas, which a link shows on a screen of any shape.
   * @param {Point} cell
   */
  #centreFor({ row, col }) {
    const { cell, width, height } = this.geometry;
    const side = Math.min(width, height) / cell;
    const margin = Math.max(Limits.gutter + 0.4, side * MARGIN_SHARE);
    const half = Math.min(this.#size / 2, side / 2 - margin);
    const within = (/** @type {number} */ index) => clamp(index + 0.5, half, this.#size - half);
    return { row: within(row), col: within(col) };
  }

  /** Zooms around a point of the canvas, or around the tornado while following it. */
  zoomBy(factor = 1, left = this.surface.width / 2, top = this.surface.height / 2) {
    const [now, fitted] = [this.#now, fittedCell(this.#size, this.surface)];
    const zoom = Math.min(now.zoom * factor, Math.max(2, MAX_CELL_PX / fitted));
    // Zooming in and out again may miss 1 by a rounding error.
    if (zoom <= 1.001) return this.fit();
    const shift = (1 / now.zoom - 1 / zoom) / fitted;
    const [x, y] = centreOf(this.#size, this.surface);
    this.#aim({ zoom, row: now.row + (top - y) * shift, col: now.col + (left - x) * shift });
  }

  /** @type {(right: number, down: number) => void} Moves the view by so many pixels. */
  panBy(right, down) {
    if (!this.framing) return;
    const [now, { cell }] = [this.#now, this.geometry];
    this.#aim({ ...now, row: now.row + down / cell, col: now.col + right / cell });
    this.set({ isFollowing: false });
  }

  toggleFollow() {
    const isReadable = amountFont(this.geometry, this.#input.run.largest) > 0;
    const zoom = this.isFollowing || isReadable ? this.#now.zoom : this.#readableZoom;
    if (zoom > 1) this.#aim({ ...this.#now, zoom });
    this.set({ isFollowing: !this.isFollowing });
    if (this.isFollowing) this.#playback.slowDown();
  }

  /** After a jump in time, a zoomed board goes to where the tornado now is. */
  catchUp() {
    if (!this.framing || this.isFollowing) return;
    const at = tornadoAt(this.#size, this.#playback.current, 1);
    const { across, down } = this.geometry;
    const shows = (/** @type {Axis} */ { first, last }, /** @type {number} */ index) =>
      index > first && index < last;
    if (!shows(across, at.col) || !shows(down, at.row))
      this.#aim({ ...this.framing, ...this.#centreFor(at) });
  }

  /**
   * Brings a cell into view, if it is not.
   * @param {Point} cell
   * @param {{ readably?: boolean }} options whether to zoom in until numbers show
   */
  reveal({ row, col }, { readably = false } = {}) {
    const { across, down } = this.geometry;
    const shows = col > across.first && col < across.last && row > down.first && row < down.last;
    const zooms = readably && !amountFont(this.geometry, this.#input.run.largest);
    if (!zooms && (shows || !this.framing)) return;
    this.#aim({
      zoom: zooms ? this.#readableZoom : this.#now.zoom,
      row: row + 0.5,
      col: col + 0.5,
    });
    this.set({ isFollowing: false });
  }

  get #size() {
    return this.#input.run.size;
  }

  get #now() {
    const [{ current, phase }, middle] = [this.#playback, this.#size / 2];
    return this.framingAt(current, phase) ?? { zoom: 1, row: middle, col: middle };
  }

  get #readableZoom() {
    return Math.max(this.#now.zoom, READABLE_CELL_PX / fittedCell(this.#size, this.surface));
  }

  /** @param {Framing} framing */
  #aim({ zoom, row, col }) {
    this.set({ framing: { zoom, row: clamp(row, 0, this.#size), col: clamp(col, 0, this.#size) } });
  }
}
