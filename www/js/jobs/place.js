// Where the user is: the view, the tab, the grid with its step, and the source. A tab keeps its own
// place over a reload, and a new tab starts where the user last went. No document is kept here, so
// a tab that writes over another's place loses nobody's work.

import { GRID_FORMAT } from "../formats/grid-record.js";
import {
  decodeRecord,
  isCount,
  isText,
  MAX_CHARACTERS,
  UNDO_CHARACTERS,
  VERSION,
} from "../formats/record.js";
import { DEMO, exampleGrid, isExample } from "../state/examples.js";
import { isLink } from "../state/trail.js";

/** @import { Store, Stored } from "../formats/storage.js" */
/** @import { Grid } from "../state/grid.js" */
/** @import { State } from "../state/state.js" */
/** @import { Stop } from "../state/trail.js" */
/** @typedef {Omit<Stop, "grid"> & { grid: string }} StoredStop */
/** @typedef {{ hash: string, step: number }} Visit the link that a tab is looking at */
/**
 * @typedef {object} StoredPlace
 * @property {string} [view]
 * @property {string} [tab]
 * @property {string} [source]
 * @property {StoredStop} [stop]
 * @property {StoredStop[]} [past] this and the rest are in a tab's own record only
 * @property {StoredStop[]} [future]
 * @property {Visit} [visit]
 * @property {boolean} [isIntro]
 * @property {boolean} [isPredicting]
 */

/** @type {(store: Store) => StoredPlace | undefined} */
function readPlace(store) {
  const record = store.read("place");
  return record?.v === VERSION ? record : undefined;
}

/** @type {(stop: Stop) => StoredStop} */
const storeStop = (stop) => ({ ...stop, grid: stop.grid.id });

export class Place {
  /** @type {StoredPlace | undefined} This tab's own record, if it had one when the page opened. */
  ofTab;
  /** @type {string | undefined} The id of the source on show. Code keeps it up to date. */
  source;

  /** @type {StoredPlace} The place as it was last saved, or opened. */
  #saved = {};
  /** @type {Grid | undefined} The grid on show as it was then. */
  #savedGrid;
  /** @type {Grid | undefined} The grid that the tab's own copy holds. */
  #copied;
  #state;
  #stores;

  /**
   * @param {State} state
   * @param {{ tab: Store, shared: Store }} stores
   */
  constructor(state, stores) {
    this.#state = state;
    this.#stores = stores;
  }

  /** @param {Stored | undefined} unstored a place from older work that could not be stored */
  restore(unstored) {
    const { attention, grids, input } = this.#state;
    this.ofTab = readPlace(this.#stores.tab);
    /** @type {StoredPlace} */
    const place = { ...unstored, ...readPlace(this.#stores.shared), ...this.ofTab };
    const latest = { grid: grids.all.at(-1) ?? DEMO, step: 0 };
    const present = this.#stopOf(place.stop, this.#ownCopy()) ?? latest;
    const stopsOf = (/** @type {unknown} */ stops) =>
      Array.isArray(stops) && stops.flatMap((stop) => this.#stopOf(stop) ?? []);
    // In a new tab, Undo leads through the user's other grids.
    const others = grids.all.filter(({ id }) => id !== present.grid.id).reverse();
    const past = stopsOf(place.past) || others.map((grid) => ({ grid, step: 0 }));
    input.reopen({ past, present, future: stopsOf(place.future) || [] });
    if (!input.error) attention.openTab(String(place.tab));
    attention.turnTo(place.view === "code" ? "code" : "watch");
    attention.predict(place.isPredicting === true);
    this.source = isText(place.source) ? place.source : undefined;
    [this.#saved, this.#savedGrid] = [this.#now(), input.grid];
  }

  /** @param {(id: string) => boolean} hasRecord says whether a grid is saved */
  save(hasRecord) {
    const { attention, input, playback } = this.#state;
    const [now, { past, present, future }] = [this.#now(), input.ownTrail];
    const storeOwn = (/** @type {Stop[]} */ stops) =>
      stops.filter((stop) => !isLink(stop)).map(storeStop);
    const visit = input.isVisit ? { hash: input.hash, step: playback.step } : undefined;
    const trail = { past: storeOwn(past), future: storeOwn(future), visit };
    const modes = { isIntro: playback.isIntro, isPredicting: attention.isPredicting };
    this.#stores.tab.write("place", { v: VERSION, ...now, ...trail, ...modes });
    this.#copy(present.grid);

    const shared = readPlace(this.#stores.shared) ?? {};
    /** @type {Stored} */
    const moves = {};
    for (const field of /** @type {const} */ (["view", "tab", "source"]))
      if (now[field] !== this.#saved[field]) moves[field] = now[field];
    const { grid, step } = present;
    // A step alone moves the shared place only within the grid that it already names.
    const hasStepped =
      !playback.isIntro && shared.stop?.grid === grid.id && step !== this.#saved.stop?.step;
    const canBeOpened = grid.lender === "example" || hasRecord(grid.id);
    if (canBeOpened && (grid !== this.#savedGrid || hasStepped))
      moves.stop = { grid: grid.id, step };
    if (Object.keys(moves).length)
      this.#stores.shared.write("place", { ...shared, ...moves, v: VERSION });
    this.#saved = now;
    if (canBeOpened) this.#savedGrid = grid;
  }

  /** @returns {StoredPlace} */
  #now() {
    const { attention, input } = this.#state;
    const stop = storeStop(input.ownTrail.present);
    return { view: attention.view, tab: attention.tab, source: this.source, stop };
  }

  /**
   * A tab keeps a copy of its grid, so that a reload shows the same one whatever other tabs did.
   * @param {Grid} grid
   */
  #copy(grid) {
    if (grid === this.#copied) return;
    this.#copied = grid;
    this.#stores.tab.remove("shown");
    if (grid.lender || GRID_FORMAT.lengthOf(grid) > MAX_CHARACTERS) return;
    const record = GRID_FORMAT.encode(grid, UNDO_CHARACTERS);
    this.#stores.tab.write("shown", { ...record, id: grid.id });
  }

  #ownCopy() {
    const record = this.#stores.tab.read("shown");
    const copy = decodeRecord(GRID_FORMAT, String(record?.id), record);
    const listed = this.#state.grids.get(copy?.id);
    return listed?.changedAt === copy?.changedAt ? listed : copy;
  }

  /** @type {(stored: StoredStop | undefined, copy?: Grid) => Stop | undefined} */
  #stopOf(stored, copy) {
    const { grid: id, step, hash, edits } = stored ?? {};
    const own = copy?.id === id ? copy : this.#state.grids.get(id);
    const grid = isExample(id) ? exampleGrid(id) : own;
    if (!grid) return undefined;
    return {
      grid,
      step: isCount(step) ? step : 0,
      hash: isText(hash) ? hash : undefined,
      edits: isCount(edits) ? edits : undefined,
    };
  }
}
