// The panel's words. They load with it, apart from those of the rest of the page.

import { messages as en } from "../../../locales/bug.en.js";
import { messages as ko } from "../../../locales/bug.ko.js";
import { state } from "../../state.js";

export const words = () => (state.t.language === "ko" ? ko : en);
