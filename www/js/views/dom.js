// Small helpers for the DOM. Text only ever enters it as text nodes.

export const isEmbedded = !["0", "false", null].includes(
  new URLSearchParams(location.search).get("embed"),
);

/** Whether hints may speak of keys. */
export const hasKeys = !matchMedia("(pointer: coarse)").matches;

/** After this long without a keystroke, the next one begins a new step of undo. */
export const TYPING_PAUSE_MS = 1_500;

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id an input, a textarea or a select */
export const field = (id) => /** @type {HTMLInputElement} */ (element(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (element(id));

/** @param {HTMLElement} canvas */
export const contextOf = (canvas, settings = {}) =>
  /** @type {CanvasRenderingContext2D} */ (
    /** @type {HTMLCanvasElement} */ (canvas).getContext("2d", settings)
  );

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} id a form
 * @param {() => unknown} handle
 */
export function onSubmit(id, handle) {
  element(id).onsubmit = (event) => {
    event.preventDefault();
    handle();
  };
}

/**
 * Keeps a canvas's pixels equal to the screen's, and reports its size in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @param {(width: number, height: number, density: number) => void} resized
 */
export function watchSize(canvas, resized) {
  const measure = () => {
    const [width, height] = [canvas.clientWidth || 1, canvas.clientHeight || 1];
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    resized(width, height, devicePixelRatio);
  };
  // Moving to another screen changes the density but not the size.
  const watchDensity = () => {
    measure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, {
      once: true,
    });
  };
  new ResizeObserver(measure).observe(canvas);
  watchDensity();
}

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 * @param {string} type
 */
export function download(name, parts, type = "text/plain") {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const openDialog = () =>
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));

/** @param {EventTarget | null} target */
export const isTextField = (target) => target instanceof Element && target.matches(":read-write");

/**
 * Hides a panel. If the keyboard's focus was in it, it goes on to `next`, and is not dropped.
 * @type {(panel: HTMLElement, next: HTMLElement) => void}
 */
export function hidePanel(panel, next) {
  if (panel.contains(document.activeElement)) next.focus({ preventScroll: true });
  panel.hidden = true;
}

/** @param {"watch" | "code"} view whose focus needs somewhere to go */
export const restingPlace = (view) => element(view === "code" ? "code" : "board");

/** After a control has done its work, Space and the arrows belong to the player again. */
export const focusBoard = () => element("board").focus({ preventScroll: true });

/**
 * Leaves the caret alone if the field already holds the value.
 * @type {(id: string, value: string) => void}
 */
export function fill(id, value) {
  if (field(id).value !== value) field(id).value = value;
}
