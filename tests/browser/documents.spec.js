// Where a paste or a file goes, and that nothing else changes when it does.

import { readFileSync } from "node:fs";
import { lostSand } from "../../benches/baselines/plain.mjs";
import { SNIPPETS } from "../../www/js/code/snippets.js";
import {
  drop,
  dumpFile,
  expect,
  expectSource,
  filled,
  fillStorage,
  loadSmall,
  newTab,
  OFF_CENTRE,
  openCode,
  PYTHON_STARTS,
  paste,
  pasteOver,
  pointOf,
  press,
  program,
  SMALL,
  shows,
  test,
} from "./support.js";

const CPP = program("one_based.cpp");
const LINK = "https://example.org/tornado/#size=5&seed=1&step=2&v=1";
const sourceTabs = (page) => page.locator("#source-list button");

async function withSource(page, text = CPP) {
  await paste(page, text);
  await expectSource(page, text);
}

async function giveOutput(page, text) {
  if (await page.locator("#output").isHidden())
    await page.getByText("Paste my debug output").click();
  await pasteOver(page, "#output", text);
}

test("a second tab's example leaves the first tab's source and output alone", async ({
  page,
  context,
  site,
}) => {
  await paste(page, dumpFile("input"));
  await withSource(page);
  await giveOutput(page, "old output");
  await page.reload();
  const second = await newTab(context, site);
  await page.bringToFront();
  await page.fill("#source", `${CPP}// fixed`);
  await giveOutput(page, dumpFile("position-and-total"));
  await expectSource(second, `${CPP}// fixed`);
  await second.click("#to-watch");
  await second.selectOption("#examples", "dune");
  for (const tab of [page, second]) await tab.goto("about:blank");

  const later = await newTab(context, site);
  await expect(later.locator("#input-name")).toHaveText("15×15 grid");
  await openCode(later);
  await expectSource(later, `${CPP}// fixed`);
  await expect(later.locator("#output")).toHaveValue(dumpFile("position-and-total"));
  await expect(later.locator("#output-report")).toContainText("wrong at step 5");
  await later.click("#undo-output");
  await expect(later.locator("#output")).toHaveValue("old output");
  await later.click("#undo-edit");
  await expectSource(later, CPP);
});

test("saved work 2 opens whole", async ({ browser, site }) => {
  const record = readFileSync("tests/cases/saved/work-2.json", "utf8");
  const { program, dumps } = JSON.parse(record);
  const tab = await browser.newPage();
  await tab.addInitScript((record) => localStorage.setItem("sand-tornado.work", record), record);
  await tab.goto(site);
  await expect(sourceTabs(tab)).toHaveCount(2);
  await expectSource(tab, program.code.text);
  await expect(tab.locator("#output")).toHaveValue(dumps[0].text);
  await expect(tab.locator("#my-answer")).toHaveValue("4321");
  await sourceTabs(tab).first().click();
  await expectSource(tab, program.earlier.text);
  await tab.close();
});

test("a paste into the input box is an edit, and one that adds a case shows it", async ({
  page,
}) => {
  const [nine, row] = [filled(9, 5).replaceAll(" \n", "\n"), "1 2 3 4 5 6 7 8 9"];
  await paste(page, `my grid\n${nine}`);
  await page.click("#tab-input");
  await page.focus("#input");
  await press(page, "Control+Home", "ArrowDown", "ArrowDown", "Shift+End");
  await paste(page, row);
  await shows(page, { answer: lostSand(nine.replace("5 5 5 5 5 5 5 5 5", row)) });

  await pasteOver(page, "#input", SMALL.repeat(3));
  await paste(page, nine);
  await expect(page.locator("#cases :checked")).toHaveText(/Case 4 of 4/);
  await shows(page, { answer: lostSand(nine) });
  await press(page, "Control+z");
  await expect(page.locator("#cases option")).toHaveCount(3);

  await pasteOver(page, "#input", CPP);
  await expect(page.locator("#input")).toHaveValue(CPP);
  await page.getByRole("button", { name: "Open it in Code" }).click();
  await expectSource(page, CPP);
  await expect(page.locator("#input")).toHaveValue(SMALL.repeat(3));
});

test("a paste elsewhere in Watch is a new grid, and the old one is kept", async ({ page }) => {
  await loadSmall(page);
  await paste(page, dumpFile("input"));
  await shows(page, { answer: 11913 });
  await page.locator("#toast").getByRole("button", { name: "Undo" }).click();
  await shows(page, { answer: 1373 });
  await expect(page.locator("#board")).toBeFocused();
  await page.reload();
  await page.selectOption("#examples", await page.getAttribute("optgroup option", "value"));
  await shows(page, { answer: 11913 });
});

test("a link that is pasted in Code opens, and the output stays", async ({ page }) => {
  await loadSmall(page);
  await openCode(page);
  await giveOutput(page, "mine");
  await page.focus("#to-code");
  await paste(page, LINK);
  await expect(page.getByText("5×5 grid from a link")).toBeVisible();
  await shows(page, { step: 2 });
  await press(page, "Control+z");
  await shows(page, { answer: 1373 });
  await expect(page.locator("#output")).toHaveValue("mine");
  await paste(page, LINK.slice(0, -4));
  await expect(page.getByRole("alert")).toContainText("cut off");
});

test("whatever is pasted into the box for output, the source stays and the report names it", async ({
  page,
}) => {
  await withSource(page);
  for (const [text, cause] of [
    ["a.cpp:3:5: error: expected ';'\n    3 | int main() {", "a compiler's error"],
    ['Traceback (most recent call last):\n  File "a.py", line 1\n    n = int(input())', "a crash"],
    [SNIPPETS.Python, "our code that prints the board"],
    [OFF_CENTRE, "This is source code"],
    [LINK, "This is a link"],
    ["1373", "one number"],
  ]) {
    await giveOutput(page, text);
    await expect(page.locator("#output-report")).toContainText(cause);
    await expect(page.locator("#output")).toHaveValue(text);
    await expectSource(page, CPP);
    await expect(sourceTabs(page)).toHaveCount(1);
  }
  await press(page, "Control+z");
  await expect(page.locator("#output")).toHaveValue(LINK);
});

test("15 dropped files are 15 sources, and nothing of one shows beside another", async ({
  page,
}) => {
  await openCode(page);
  const others = Array.from({ length: 14 }, (_, index) => ["Main.java", `// student ${index}\n`]);
  const strays = [
    ["notes.txt", "hello"],
    ["photo.png", "PNG", "image/png"],
  ];
  await drop(page, "#source", [["<b>김.py", OFF_CENTRE], ...others, ...strays]);
  await expect(sourceTabs(page)).toHaveCount(15);
  await expect(page.getByRole("alert")).toContainText(
    /notes.txt: .*not a source.*photo.png: .*a picture/s,
  );
  await page.click("#problem-close");
  await expect(page.locator("#code")).toBeFocused();
  await expect(page.locator("#source-title")).toHaveText("<b>김.py");
  await page.locator("#findings").waitFor(PYTHON_STARTS);
  await giveOutput(page, "the first student's");

  await page.getByRole("button", { name: "Main.java (14)" }).click();
  await expectSource(page, "// student 13\n");
  await expect(page.locator("#source-language")).toHaveValue("java");
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "none");
  await expect(page.locator("#findings, [data-line], #replay:visible")).toHaveCount(0);
  await expect(page.locator("#output")).toHaveValue("");
  await press(page, "Control+z");
  await expectSource(page, "// student 13\n");

  await page.click("#class-title");
  await sourceTabs(page).first().click();
  await expect(page.locator("[data-line='26']")).toBeVisible();
  await expect(page.locator("#output")).toHaveValue("the first student's");
  await page.reload();
  await expect(sourceTabs(page)).toHaveCount(15);
});

test("a full storage is reported in both views", async ({ page }) => {
  await fillStorage(page);
  await withSource(page);
  const warning = page.getByText("storage is full");
  await expect(warning).toBeInViewport();
  await page.click("#to-watch");
  await expect(warning).toBeInViewport();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await openCode(page);
  await expectSource(page, CPP);
});

test("a picture is called a picture, and the grid stays", async ({ page }) => {
  await loadSmall(page);
  await page.setInputFiles("#open-file", "docs/page.png");
  await expect(page.getByRole("alert")).toContainText("page.png: This is a picture");
  await shows(page, { answer: 1373, "answer-label": "Answer" });
});

test("the Cell tab changes the cell that its fields name, in any order", async ({ page }) => {
  await loadSmall(page);
  await page.click("#board", { position: await pointOf(page, 3, 2, 2) });
  const change = async (fields) => {
    for (const [name, value] of Object.entries(fields)) await page.fill(`#cell-${name}`, value);
    await page.getByRole("button", { name: "Change" }).click();
  };
  await change({ row: "1", col: "2", amount: "1,000" });
  await change({ amount: "7", col: "1", row: "3" });
  await change({ row: "0", amount: "5" });
  await expect(page.getByRole("alert")).toContainText("on the grid");
  await expect(page.locator("#input")).toHaveValue("3\n40 1000 130\n250 0 70\n7 990 15\n");
});

test("Paste says what to do where the clipboard cannot be read", async ({ page }) => {
  await page.evaluate(() => Reflect.deleteProperty(Clipboard.prototype, "readText"));
  await page.click("#paste");
  await expect(page.locator("#toast")).toContainText("Ctrl+V");
});

test("closing Share's panel gives the focus back to Share", async ({ page }) => {
  await page.click("#share");
  await page.focus("#close-shared");
  await press(page, "Enter");
  await expect(page.locator("#share")).toBeFocused();
});
