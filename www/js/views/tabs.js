// The tabs beside the board.

import { TABS } from "../state/attention.js";
import { element } from "./dom.js";

/** @param {import("../state/state.js").State} state */
export function mountTabs({ changes, attention }) {
  for (const [index, tab] of TABS.entries()) {
    element(`tab-${tab}`).onclick = () => attention.openTab(tab);
    element(`tab-${tab}`).onkeydown = (event) => {
      const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.code];
      if (target === undefined) return;
      event.preventDefault();
      attention.openTab(TABS[(target + TABS.length) % TABS.length]);
      element(`tab-${attention.tab}`).focus();
    };
  }
  changes.watch(
    () => [attention.tab],
    () => {
      for (const tab of TABS) {
        const isOpen = tab === attention.tab;
        Object.assign(element(`tab-${tab}`), { ariaSelected: isOpen, tabIndex: isOpen ? 0 : -1 });
        element(`panel-${tab}`).hidden = !isOpen;
      }
    },
  );
}
