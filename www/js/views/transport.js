// The player's controls.

import { element, field, focusBoard, onSubmit } from "./dom.js";

const [HOLD_MS, REPEAT_MS] = [400, 60];

/** @param {import("../state/state.js").State} state */
export function mountTransport({ attention, changes, input, playback, preferences }) {
  element("play").onclick = () => playback.toggle();
  element("reset").onclick = () => playback.jumpTo(0);
  element("end").onclick = () => playback.toEnd();
  element("more").onclick = () => {
    const isOpen = element("transport").classList.toggle("unfolded");
    element("more").ariaExpanded = String(isOpen);
  };
  element("next-loss").onclick = () => attention.isPredicting || playback.toNextLoss();
  repeatWhileHeld(element("forward"), (isRepeat) => playback.forward(isRepeat));
  repeatWhileHeld(element("back"), () => playback.back());
  repeatWhileHeld(element("leg-forward"), () => playback.legForward());
  repeatWhileHeld(element("leg-back"), () => playback.legBack());
  onSubmit("go-form", () => {
    playback.jumpTo(field("go").valueAsNumber);
    field("go").value = "";
    focusBoard();
  });
  field("speed").oninput = () => playback.setSpeed(2 ** field("speed").valueAsNumber);

  changes.watch(
    () => [playback.isPlaying, preferences.t],
    () => {
      const label = playback.isPlaying ? preferences.t.pause : preferences.t.play;
      Object.assign(element("play"), { ariaLabel: label, title: label });
      element("play").classList.toggle("playing", playback.isPlaying);
    },
  );
  const hasLossAhead = () => !attention.isPredicting && playback.nextLoss !== undefined;
  changes.watch(
    () => [hasLossAhead()],
    () => element("next-loss").setAttribute("aria-disabled", String(!hasLossAhead())),
  );
  changes.watch(
    () => [playback.speed, input.run, preferences.t],
    () => {
      const [{ speed }, { totalSteps }, { t }] = [playback, input.run, preferences];
      const words = t.stepsPerSecond(
        speed.toLocaleString(t.language, { maximumSignificantDigits: 2 }),
      );
      field("go").max = String(totalSteps);
      field("speed").max = String(Math.ceil(Math.log2(Math.max(30, totalSteps / 2))));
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
