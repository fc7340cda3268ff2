// Web storage that may be blocked, full or damaged. Every record is JSON with a version, `v`.

/** @typedef {Record<string, unknown>} Stored */
/** @typedef {"stored" | "full" | "blocked"} Outcome */

export class Slot {
  #area;
  #key;

  /**
   * @param {() => Pick<Storage, "getItem" | "setItem">} area merely touching a blocked one throws
   * @param {string} key
   */
  constructor(area, key) {
    this.#area = area;
    this.#key = key;
  }

  /** @returns {Stored | undefined} */
  read() {
    try {
      return JSON.parse(this.#area().getItem(this.#key) ?? "") ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** @type {(record: { v: number }) => Outcome} A failure leaves the earlier record as it was. */
  write(record) {
    try {
      this.#area().setItem(this.#key, JSON.stringify(record));
      return "stored";
    } catch (error) {
      return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }
}
