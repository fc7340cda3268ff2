// The tabs beside the board.

import { state, update, view } from "../state.js";
import { element } from "./dom.js";

export const TABS = ["step", "cell", "input", "bug"];

export function mountTabs() {
  for (const [index, tab] of TABS.entries()) {
    element(`tab-${tab}`).onclick = () => update({ tab });
    element(`tab-${tab}`).onkeydown = (event) => {
      const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.code];
      if (target === undefined) return;
      event.preventDefault();
      update({ tab: TABS.at(target % TABS.length) });
      element(`tab-${state.tab}`).focus();
    };
  }
  view(
    () => [state.tab],
    () => {
      for (const tab of TABS) {
        const isOpen = tab === state.tab;
        Object.assign(element(`tab-${tab}`), { ariaSelected: isOpen, tabIndex: isOpen ? 0 : -1 });
        element(`panel-${tab}`).hidden = !isOpen;
      }
    },
  );
}
