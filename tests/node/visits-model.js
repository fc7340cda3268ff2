// What the manual promises of documents and tabs, as a model that knows only lists. It shares no
// code with the page, and has neither storage nor records.

// An input is `{ cases, spaces, index }`, and a case is a list of words.
export const sizeOf = (cells) => Math.sqrt(cells.length);
const rowsOf = (cells, size = sizeOf(cells)) =>
  Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size).join(" "));
export const caseText = (cells) => `${sizeOf(cells)}\n${rowsOf(cells).join("\n")}\n`;
export const textOf = ({ cases, spaces }) => cases.map(caseText).join("") + " ".repeat(spaces);
export const isReadable = ({ cases }) => cases.flat().every((word) => /^\d+$/.test(word));

/** A grid is `{ number, versions, at }`, or `{ isLink, versions, at }`. */
export const inputOf = ({ versions, at }) => versions[at];

/** What all tabs have in common. */
export class World {
  /** The saved grids by number, the latest changed last. */
  grids = new Map();
  /** The number of the grid that a new tab opens. */
  lastGrid;
  /** Each is `{ text, outputs }`. An output is `{ grid, texts, at }`, the latest changed last. */
  sources = [];
  /** The input that each fragment stands for. */
  links = new Map();
  #count = 0;

  /** Saves a grid over the one that it was made from, unless that is no longer the saved one. */
  save(grid, madeFrom) {
    const isLatest = madeFrom && this.grids.get(madeFrom.number) === madeFrom;
    const saved = { ...grid, number: isLatest ? madeFrom.number : ++this.#count };
    this.grids.delete(saved.number);
    this.grids.set(saved.number, saved);
    return saved;
  }
}

export class ModelTab {
  /** A stop is `{ grid, hash, edits }`. Undo leads through them once the grid has no edits left. */
  constructor(world) {
    const last = world.grids.get(world.lastGrid);
    const others = [...world.grids.values()].filter((grid) => grid !== last);
    this.stops = [...others, last].map((grid) => ({ grid }));
    this.at = others.length;
    this.world = world;
  }

  get stop() {
    return this.stops[this.at];
  }

  get input() {
    return inputOf(this.stop.grid);
  }

  get ownAt() {
    return this.stops.findLastIndex(({ grid }, at) => at <= this.at && !grid.isLink);
  }

  get ownGrid() {
    return this.stops[this.ownAt].grid;
  }

  get canUndo() {
    return this.at > 0 || this.stop.grid.at > 0;
  }

  show(stop) {
    this.stop.edits = this.stop.grid.at;
    const isOther = ({ grid }) => grid.isLink || grid.number !== stop.grid.number;
    const before = this.stops.slice(0, this.at + 1).filter(isOther);
    while (before[0]?.grid.isLink) before.shift();
    const undone = this.stops.slice(this.at + 1).filter(({ grid }) => !grid.isLink);
    this.stops = [...before, stop, ...(stop.grid.isLink ? undone : [])];
    this.at = before.length;
  }

  add(input) {
    this.show({ grid: this.world.save({ versions: [input], at: 0 }) });
  }

  revise(changes) {
    const { grid } = this.stop;
    if (grid.isLink) this.stop.grid = { ...grid, ...changes };
    else
      Object.assign(this.stop, { grid: this.world.save({ ...grid, ...changes }, grid), hash: "" });
  }

  edit(input) {
    const { isLink, versions, at } = this.stop.grid;
    if (isLink) return this.add(input);
    this.stops.length = this.at + 1;
    this.revise({ versions: [...versions.slice(0, at + 1), input], at: at + 1 });
  }

  undo() {
    if (this.stop.grid.at > 0) this.revise({ at: this.stop.grid.at - 1 });
    else if (this.at > 0) this.at--;
  }

  redo() {
    const { grid, edits = 0 } = this.stop;
    const [hasEdit, hasStop] = [
      grid.at + 1 < grid.versions.length,
      this.at + 1 < this.stops.length,
    ];
    if (hasEdit && (!hasStop || grid.at < edits)) this.revise({ at: grid.at + 1 });
    else if (hasStop) this.stops[this.at++].edits = grid.at;
  }

  leaveLinks() {
    this.at = this.ownAt;
    this.stops = this.stops.filter(({ grid }, at) => at <= this.at || !grid.isLink);
  }

  /** The tab keeps its own grid. The others are opened as they are now saved. */
  reload() {
    const own = this.stops[this.ownAt];
    this.stops = this.stops.filter(({ grid }) => !grid.isLink);
    this.at = this.stops.indexOf(own);
    for (const stop of this.stops)
      if (stop !== own) stop.grid = this.world.grids.get(stop.grid.number);
  }

  arriveAt(hash) {
    if (hash === (this.stop.hash ?? "")) return;
    if (hash && hash !== this.stops[this.ownAt].hash) {
      const grid = { isLink: true, versions: [this.world.links.get(hash)], at: 0 };
      return this.show({ grid, hash });
    }
    if (this.stop.grid.isLink) this.leaveLinks();
    this.stop.hash = hash;
  }
}
