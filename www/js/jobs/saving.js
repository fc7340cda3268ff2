// Saves the user's documents and their place, and says when it cannot.

import { GRID_FORMAT } from "../formats/grid-record.js";
import { decodeRecord } from "../formats/record.js";
import { Keeper } from "./keeper.js";
import { Place } from "./place.js";

/** @import { Format } from "../formats/record.js" */
/** @import { Store, Stored } from "../formats/storage.js" */
/** @import { Documents, Identified } from "../state/documents.js" */
/** @import { Unsaved } from "../state/notices.js" */
/** @import { State } from "../state/state.js" */

export class Saving {
  place;

  /** @type {Keeper<any>[]} One for each of Code's lists, once Code is open. */
  #ofCode = [];
  /** @type {Keeper<any>[]} */
  #ofTab = [];
  #ofGrids;
  /** @type {Map<string, Stored>} Records of older work that there was no room to store. */
  #unstored = new Map();
  #state;
  #stores;
  #soon;

  /**
   * @param {State} state
   * @param {{ tab: Store, shared: Store }} stores
   * @param {() => void} soon asks for a call of `save`
   */
  constructor(state, stores, soon) {
    this.#state = state;
    this.#stores = stores;
    this.#soon = soon;
    this.#ofGrids = new Keeper(state.grids, GRID_FORMAT, stores.shared);
    this.place = new Place(state, stores);
  }

  /** Opens the saved grids and goes to the saved place. Merely opening them writes nothing. */
  async restore() {
    const { changes, attention, grids, input, playback } = this.#state;
    const { tab, shared } = this.#stores;
    const hasOlderWork = [tab, shared].some((store) => store.readJson("work") !== null);
    const older = hasOlderWork && (await import("../formats/upgrade.js")).upgrade(this.#stores);
    if (older) this.#unstored = older.records;
    this.#open(this.#ofGrids, grids, GRID_FORMAT);
    this.place.restore(older ? older.place : undefined);
    changes.watchFromNow(
      // Writing in mid-play would drop frames.
      () => [input.trail, playback.isPlaying || playback.step, attention.tab, attention.view],
      this.#soon,
    );
  }

  /**
   * Fills one of Code's lists from its records, and saves it from now on.
   * @type {<Item extends Identified>(list: Readonly<Documents<Item>>, format: Format<Item>) => void}
   */
  keep(list, format) {
    const keeper = new Keeper(list, format, this.#stores.shared);
    this.#ofCode.push(keeper);
    this.#open(keeper, list, format);
  }

  /** @type {Saving["keep"]} As `keep`, but only until this tab is closed, and only if there is room. */
  keepInTab(list, format) {
    const keeper = new Keeper(list, format, this.#stores.tab);
    this.#ofTab.push(keeper);
    this.#open(keeper, list, format);
  }

  /** @param {string} id the source on show */
  noteSource(id) {
    this.place.source = id;
    this.#soon();
  }

  /** Takes in what other tabs have saved. */
  refresh() {
    for (const keeper of [this.#ofGrids, ...this.#ofCode]) keeper.refresh();
  }

  save() {
    const { grids, input, notices } = this.#state;
    for (const keeper of [this.#ofGrids, ...this.#ofCode, ...this.#ofTab]) keeper.saveRemovals();
    for (const keeper of this.#ofTab) for (const item of keeper.unsaved) keeper.write(item);
    const { id: onShow } = input.ownTrail.present.grid;
    const failures = this.#ofCode.flatMap((keeper) =>
      keeper.unsaved.map((item) => this.#write(keeper, item, onShow)),
    );
    for (const grid of this.#ofGrids.unsaved) {
      if (grid.id === onShow) failures.push(this.#write(this.#ofGrids, grid, onShow));
      // A grid that was replaced is not worth a warning. Undo still leads to it in this tab.
      else if (this.#ofGrids.write(grid) !== "stored" && !this.#ofGrids.hasRecord(grid.id))
        grids.remove(grid.id);
    }
    this.place.save((id) => this.#ofGrids.hasRecord(id));
    notices.reportSaving(failures.find((failure) => failure !== null) ?? null);
    this.refresh();
  }

  /**
   * @template {Identified} Item
   * @param {Keeper<Item>} keeper
   * @param {Readonly<Documents<Item>>} list
   * @param {Format<Item>} format
   */
  #open(keeper, list, format) {
    keeper.refresh();
    for (const [name, record] of this.#unstored) {
      const [kind, id] = name.split(".");
      const item = kind === format.kind && decodeRecord(format, id, record);
      if (item) list.put(item);
    }
    this.#state.changes.watch(
      () => [list.all],
      () => this.#soon(),
    );
  }

  /**
   * When storage is full, the oldest grids give way. Nothing else does.
   * @type {<Item extends Identified>(keeper: Keeper<Item>, item: Item, onShow: string) => Unsaved | null}
   */
  #write(keeper, item, onShow) {
    const { grids, notices } = this.#state;
    if (keeper.isInConflict(item.id)) notices.remark((t) => t.keptBoth);
    const outcome = keeper.write(item);
    if (outcome !== "full") return outcome === "stored" ? null : outcome;
    const earlier = grids.all.filter(({ id }) => id !== onShow);
    const hasFitted = this.#ofGrids.makeRoom(earlier, () => keeper.write(item) === "stored");
    if (earlier.some(({ id }) => !grids.get(id))) notices.remark((t) => t.madeRoom);
    return hasFitted ? null : "full";
  }
}
