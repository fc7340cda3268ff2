// Web storage that may be blocked, full or damaged. Every record is JSON with a version, `v`.

/** @typedef {Record<string, unknown>} Stored */
/** @typedef {"stored" | "full" | "blocked"} Outcome */
/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">} Area */

/** Other pages of the same host share the storage. */
const PREFIX = "sand-tornado.";

/** @type {(json: string | null) => Stored | undefined} */
export function parseRecord(json) {
  try {
    return JSON.parse(json ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

export class Store {
  #area;

  /** @param {() => Area} area merely touching a blocked one throws */
  constructor(area) {
    this.#area = area;
  }

  /** @param {string} kind such as `grid` */
  idsOf(kind) {
    const start = `${PREFIX}${kind}.`;
    const keysOf = (/** @type {Area} */ area) =>
      Array.from({ length: area.length }, (_, index) => area.key(index) ?? "");
    const keys = this.#unlessBlocked(keysOf) ?? [];
    return keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  }

  /** @param {string} name */
  readJson(name) {
    return this.#unlessBlocked((area) => area.getItem(PREFIX + name)) ?? null;
  }

  /** @param {string} name */
  read(name) {
    return parseRecord(this.readJson(name));
  }

  /** @type {(name: string, json: string) => Outcome} A failure leaves the record as it was. */
  writeJson(name, json) {
    try {
      this.#area().setItem(PREFIX + name, json);
      return "stored";
    } catch (error) {
      return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  /** @type {(name: string, record: Stored) => Outcome} */
  write(name, record) {
    return this.writeJson(name, JSON.stringify(record));
  }

  /** @param {string} name */
  remove(name) {
    this.#unlessBlocked((area) => area.removeItem(PREFIX + name));
  }

  /** @type {<Result>(use: (area: Area) => Result) => Result | undefined} */
  #unlessBlocked(use) {
    try {
      return use(this.#area());
    } catch {
      return undefined;
    }
  }
}
