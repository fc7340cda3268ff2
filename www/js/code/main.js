// "Paste my code": puts the source and its run on the stage, in the place of the user's grid.

import { element } from "../views/dom.js";
import { mountListing } from "../views/program/listing.js";
import { Checking } from "./jobs/checking.js";
import { Workbench } from "./state/checks.js";
import { mountReplay } from "./views/replay.js";
import { mountProgramReport } from "./views/verdict.js";

/** @import { State } from "../state/state.js" */
/** @typedef {State & { bench: Readonly<Workbench>, checking: Checking }} Bench */

/** @param {State} state */
export function mountWorkbench(state) {
  const { changes, program } = state;
  const bench = new Workbench(changes, program);
  const all = { ...state, bench, checking: new Checking(state, bench) };
  changes.watch(
    () => [program.isOnStage],
    () => {
      document.body.classList.toggle("debugging", program.isOnStage);
      element("workbench").hidden = !program.isOnStage;
      element(program.isOnStage ? "workbench" : "viewport").append(element("problem"));
    },
  );
  mountProgramReport(all);
  mountListing(all);
  mountReplay(all);
  all.checking.start();
}
