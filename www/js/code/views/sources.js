// The list of sources, and the controls around the editor.

import { element, field, fill, hasKeys, make } from "../../views/dom.js";
import { STARTERS } from "../starters.js";
import { LANGUAGE_NAMES, nameOf, words } from "../words.js";
import { button } from "./parts.js";

/** @import { SourceLanguage } from "../../state/recognise.js" */
/** @import { Code } from "../main.js" */
/** @import { Source } from "../state/sources.js" */

/** @param {Code} code */
export function mountSources(code) {
  const { changes, bin, checking, editor, preferences, sources } = code;
  mountList(code);
  element("new-source").onclick = () => sources.show(undefined);
  // The second click of a double click would land on the next source.
  element("remove-source").onclick = ({ detail }) => detail > 1 || remove(code);
  element("restore-source").onclick = () => {
    code.notices.withdrawUndo();
    bin.restoreLatest();
    element("code").focus({ preventScroll: true });
  };
  element("run").onclick = () => checking.check();
  element("undo-edit").onclick = () => editor.undo();
  element("editor-hint").hidden = !hasKeys;
  for (const [language, name] of Object.entries(LANGUAGE_NAMES)) {
    field("source-language").append(new Option(name, language));
  }
  for (const language of /** @type {(keyof typeof STARTERS)[]} */ (Object.keys(STARTERS)))
    element("starters").append(button(LANGUAGE_NAMES[language], () => startFrom(code, language)));
  field("source-language").onchange = () =>
    sources.chooseLanguage(/** @type {SourceLanguage} */ (field("source-language").value));
  element("code").addEventListener("keydown", (event) => {
    const isRun = event.key === "Enter" && (event.ctrlKey || event.metaKey);
    if (isRun && !event.defaultPrevented) checking.check();
  });

  changes.watch(
    () => [sources.shown, sources.list.all, bin.latest, preferences.t],
    () => {
      const [{ shown, hasCode }, gone] = [sources, bin.latest];
      element("code").classList.toggle("blank", !hasCode);
      element("source-title").textContent = nameOf(code, shown);
      fill("source-language", shown.language);
      element("run").hidden = element("run-on-grid").hidden = !checking.runsHere;
      element("run").ariaDisabled = element("run-on-grid").ariaDisabled = String(!hasCode);
      element("remove-source").hidden = shown === sources.blank;
      element("new-source").hidden = sources.list.all.length === 0;
      element("new-source").ariaPressed = String(shown === sources.blank);
      element("restore-source").hidden = !gone;
      element("restore-source").textContent = gone
        ? words(code).restore(nameOf(code, gone.source))
        : "";
    },
  );
}

/** @type {(code: Code, language: keyof typeof STARTERS) => void} */
function startFrom(code, language) {
  code.sources.add([{ name: "", text: STARTERS[language](words(code).starterTask) }]);
  code.changes.flush();
  code.editor.focus();
}

/** @param {Code} code */
function remove(code) {
  const name = nameOf(code, code.sources.shown);
  code.bin.removeShown();
  code.notices.remark(
    () => words(code).removed(name),
    () => code.bin.restoreLatest(),
  );
  element("code").focus({ preventScroll: true });
}

/** @param {Code} code */
function mountList(code) {
  const { changes, checks, preferences, sources } = code;
  const list = element("source-list");
  const describe = (/** @type {Source} */ source) => [
    source.id,
    nameOf(code, source),
    checks.reportOf(checks.current(source))?.grade ?? "",
  ];
  changes.watch(
    () => [JSON.stringify(sources.list.all.map(describe)), sources.shown.id, preferences.t],
    () => {
      const focused = list.querySelector("button:focus")?.getAttribute("value");
      const tabs = sources.list.all.map(describe).map(([id, name, grade]) => {
        const tab = Object.assign(
          button(name, () => sources.show(id)),
          { value: id, title: name },
        );
        tab.ariaCurrent = String(id === sources.shown.id);
        tab.dataset.grade = grade;
        return tab;
      });
      list.replaceChildren(...tabs.map((tab) => make("li", {}, tab)));
      tabs.find(({ value }) => value === focused)?.focus({ preventScroll: true });
      const current = tabs.find(({ value }) => value === sources.shown.id);
      if (current)
        list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
    },
  );
}
