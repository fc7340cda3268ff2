// Web storage that may be blocked, full or damaged. Every record carries a version.

const VERSION = 1;

/** @typedef {"localStorage" | "sessionStorage"} Area named, since merely touching a blocked one throws */

/** @type {(area: Area, key: string) => Record<string, unknown> | undefined} */
export function readStored(area, key) {
  try {
    const record = JSON.parse(window[area].getItem(key) ?? "");
    return record.v === VERSION ? record : undefined;
  } catch {
    return undefined;
  }
}

/** @type {(area: Area, key: string, record: object) => "stored" | "full" | "blocked"} */
export function store(area, key, record) {
  try {
    window[area].setItem(key, JSON.stringify({ ...record, v: VERSION }));
    return "stored";
  } catch (error) {
    return error instanceof Error && error.name === "QuotaExceededError" ? "full" : "blocked";
  }
}
