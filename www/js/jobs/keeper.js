// Keeps one list of documents and their records alike. It writes only the documents that this tab
// changed, and reads only the records that another tab changed. Nothing is ever merged.

import { decodeRecord, MAX_CHARACTERS, UNDO_CHARACTERS } from "../formats/record.js";
import { parseRecord } from "../formats/storage.js";
import { newId } from "../state/documents.js";

/** @import { Format } from "../formats/record.js" */
/** @import { Outcome, Store } from "../formats/storage.js" */
/** @import { Documents, Identified } from "../state/documents.js" */

/** @template {Identified} Item */
export class Keeper {
  /** @type {Map<string, { item?: Item, json: string }>} Each record as it was last read or written. */
  #seen = new Map();
  #documents;
  #format;
  #store;

  /**
   * @param {Readonly<Documents<Item>>} documents
   * @param {Format<Item>} format
   * @param {Store} store
   */
  constructor(documents, format, store) {
    this.#documents = documents;
    this.#format = format;
    this.#store = store;
  }

  /** The documents that differ from their records, the latest first. */
  get unsaved() {
    return this.#documents.all.filter(({ id }) => this.#isChangedHere(id)).reverse();
  }

  /** @param {string} id */
  hasRecord(id) {
    return this.#store.readJson(this.#nameOf(id)) !== null;
  }

  /** @param {string} id of a document that was changed here */
  isInConflict(id) {
    return this.#isChangedElsewhere(id) && this.hasRecord(id);
  }

  /** Takes in what other tabs have added, changed and removed. */
  refresh() {
    for (const id of new Set([...this.#store.idsOf(this.#format.kind), ...this.#seen.keys()])) {
      if (this.#isChangedHere(id) || !this.#isChangedElsewhere(id)) continue;
      const json = this.#store.readJson(this.#nameOf(id));
      const item = decodeRecord(this.#format, id, parseRecord(json));
      if (json === null) this.#seen.delete(id);
      else this.#seen.set(id, { item, json });
      if (item) this.#documents.put(item);
      else this.#documents.remove(id);
    }
  }

  /** Deletes the records of documents that were removed here, unless another tab changed them. */
  saveRemovals() {
    for (const [id, { item }] of this.#seen) {
      if (!item || this.#documents.get(id)) continue;
      if (!this.#isChangedElsewhere(id)) this.#store.remove(this.#nameOf(id));
      this.#seen.delete(id);
    }
  }

  /**
   * Writes a document, with as much of its undo history as there is room for.
   * @type {(item: Item) => Outcome | "tooLarge"}
   */
  write(item) {
    if (this.#format.lengthOf(item) > MAX_CHARACTERS) return "tooLarge";
    const name = this.#nameOf(item.id);
    const theirs = this.isInConflict(item.id) ? this.#store.readJson(name) : null;
    if (theirs !== null) {
      // Both tabs changed it, so the other version becomes a document of its own.
      const outcome = this.#store.writeJson(this.#nameOf(newId()), theirs);
      if (outcome !== "stored") return outcome;
      this.#seen.set(item.id, { json: theirs });
    }
    for (const undoCharacters of [UNDO_CHARACTERS, 0]) {
      const json = JSON.stringify(this.#format.encode(item, undoCharacters));
      const outcome = this.#store.writeJson(name, json);
      if (outcome === "stored") this.#seen.set(item.id, { item, json });
      if (outcome !== "full") return outcome;
    }
    return "full";
  }

  /**
   * Gives up as few of the spare documents as will let something else fit, the first ones first.
   * If it does not fit even without them all, they all stay.
   * @type {(spare: Item[], fits: () => boolean) => boolean}
   */
  makeRoom(spare, fits) {
    const records = spare.map(({ id }) => ({ id, json: this.#store.readJson(this.#nameOf(id)) }));
    for (const { id } of records) this.#store.remove(this.#nameOf(id));
    const hasFitted = fits();
    for (const { id, json } of records.reverse()) {
      if (json === null || this.#store.writeJson(this.#nameOf(id), json) === "stored") continue;
      this.#documents.remove(id);
      this.#seen.delete(id);
    }
    return hasFitted;
  }

  /** @param {string} id */
  #nameOf(id) {
    return `${this.#format.kind}.${id}`;
  }

  /** @param {string} id */
  #isChangedHere(id) {
    return this.#documents.get(id) !== this.#seen.get(id)?.item;
  }

  /** @param {string} id */
  #isChangedElsewhere(id) {
    return this.#store.readJson(this.#nameOf(id)) !== (this.#seen.get(id)?.json ?? null);
  }
}
