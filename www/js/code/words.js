// The panel's words. They load with it, apart from those of the rest of the page.

import { messages as en } from "../../locales/code.en.js";
import { messages as ko } from "../../locales/code.ko.js";

/** @param {import("../state/state.js").State} state */
export const words = ({ preferences }) => (preferences.t.language === "ko" ? ko : en);
