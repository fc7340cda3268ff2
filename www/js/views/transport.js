// The player's controls.

import { goTo, MOVES, nextLoss } from "../state/playback.js";
import { state, update, view } from "../state.js";
import { element, field, onSubmit } from "./dom.js";

const [HOLD_MS, REPEAT_MS] = [400, 60];

export function mountTransport() {
  for (const [id, move] of Object.entries(MOVES)) {
    if (/forward|back/.test(id)) repeatWhileHeld(element(id), move);
    else element(id).onclick = () => move(false);
  }
  const go = () => {
    goTo(field("go").valueAsNumber);
    field("go").value = "";
    element("board").focus({ preventScroll: true });
  };
  onSubmit("go-form", go);
  field("speed").oninput = () => update({ speed: 2 ** field("speed").valueAsNumber });

  view(
    () => [state.playing, state.t],
    () => {
      const label = state.playing ? state.t.pause : state.t.play;
      Object.assign(element("play"), { ariaLabel: label, title: label }).classList.toggle(
        "playing",
        state.playing,
      );
    },
  );
  view(
    () => [state.step < (state.work.losses.at(-1)?.step ?? 0)],
    () => element("next-loss").setAttribute("aria-disabled", String(nextLoss() === undefined)),
  );
  view(
    () => [state.speed, state.work, state.t],
    () => {
      const { speed, work, t } = state;
      const words = t.stepsPerSecond(
        speed.toLocaleString(t.language, { maximumSignificantDigits: 2 }),
      );
      field("go").max = String(work.run.totalSteps);
      field("speed").max = String(Math.ceil(Math.log2(Math.max(30, work.run.totalSteps / 2))));
      Object.assign(field("speed"), { value: Math.log2(speed), ariaValueText: words });
      element("speed-text").textContent = words;
    },
  );
}

/**
 * @param {HTMLElement} button
 * @param {(isRepeat: boolean) => void} move
 */
function repeatWhileHeld(button, move) {
  let [timer, hasRepeated] = [0, false];
  const repeat = () => {
    hasRepeated = true;
    move(true);
    timer = setTimeout(repeat, REPEAT_MS);
  };
  button.onpointerdown = (event) => {
    clearTimeout(timer);
    hasRepeated = false;
    if (event.button === 0) timer = setTimeout(repeat, HOLD_MS);
  };
  button.onpointerup = button.onpointerleave = button.onpointercancel = () => clearTimeout(timer);
  button.oncontextmenu = (event) => event.preventDefault();
  // The click that ends a hold is not one more step. A keyboard's click has no `detail`.
  button.onclick = (event) => (hasRepeated && event.detail > 0) || move(false);
}
