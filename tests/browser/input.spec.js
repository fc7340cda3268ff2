import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { lostSand } from "../../benches/baselines/plain.mjs";
import {
  copied,
  drop,
  expect,
  filled,
  loadSmall,
  paste,
  press,
  SMALL,
  shows,
  test,
} from "./support.js";

test("a bad paste names the line, keeps the text and keeps the run", async ({ page }) => {
  await loadSmall(page);
  await press(page, "ArrowRight");
  await paste(page, "😀 <b>x</b>\r\n3\r\n0 0 0\r\n19 0 <b>\r\n0 0 0");
  await expect(page.getByRole("alert")).toContainText('Line 4, column 6: "<b>" is not a number');
  await expect(page.locator("#problem pre")).toHaveText("19 0 <b>");
  await shows(page, { answer: 1373, step: 1 });
  await page.getByRole("button", { name: "Go to the error" }).click();
  await press(page, "0");
  await shows(page, { answer: 19, step: 1 });
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a large paste stays out of the box, and can still be mended", async ({ page }) => {
  const lines = filled(499, 1000).split("\n");
  await page.click("#tab-input");
  await page.click("#input");
  await paste(page, lines.with(300, `x${lines[300]}`).join("\n"));
  await expect(page.getByRole("alert")).toContainText("Line 301");
  await expect(page.locator("#input")).toHaveValue(`x${lines[300]}`);
  await page.fill("#input", lines[300]);
  await shows(page, { answer: 2203346 });
  await expect(page.locator("#warnings")).toContainText("the centre holds 1000");
  await page.focus("#board");
  await paste(page, filled(201, 0));
  await shows(page, { answer: 0 });
  await expect(page.locator("#input")).toHaveValue("");
});

test("typing, the Paste button, opening and dropping a file", async ({ page }) => {
  await page.click("#tab-input");
  await page.fill("#input", "");
  await page.locator("#input").pressSequentially(SMALL);
  await shows(page, { answer: 1373, step: 0 });
  await page.setInputFiles("#open-file", "tests/cases/inputs/utf16.txt");
  await shows(page, { answer: 11913 });
  await page.evaluate((text) => navigator.clipboard.writeText(text), SMALL);
  await page.click("#paste");
  await shows(page, { answer: 1373 });
  await drop(page, "#board", [
    ["two.txt", readFileSync("tests/cases/inputs/cases-in-comment.txt", "utf8")],
  ]);
  await page.selectOption("#cases", { label: "Case 2 of 2: 3×3, answer 19" });
  await shows(page, { answer: 19 });
});

test("a CP949 grid opens in spite of its labels, or the encoding is named", async ({ page }) => {
  // These are the bytes of 예제 and of a full-width space.
  const open = (text) => {
    const buffer = Buffer.from(text, "latin1");
    return page.setInputFiles("#open-file", { name: "a.txt", mimeType: "text/plain", buffer });
  };
  await open(`\xbf\xb9\xc1\xa6 1\r\n${SMALL}`);
  await shows(page, { answer: 1373 });
  await open(SMALL.replaceAll(" ", "\xa1\xa1"));
  await expect(page.getByRole("alert")).toContainText("save the file as UTF-8");
});

test("every example and a random grid agree with the plain solver", async ({ page }) => {
  const agrees = async (size) => {
    const board = await copied(page.locator("#copy-board"));
    expect(Number.parseInt(board, 10)).toBe(size);
    await page.click("#end");
    await shows(page, { answer: lostSand(board), lost: lostSand(board) });
  };
  for (const label of (await page.locator("#examples option").allTextContents()).slice(1)) {
    await page.selectOption("#examples", { label });
    await agrees(Number.parseInt(label, 10));
  }
  await page.click("#tab-input");
  await page.fill("#random-size", "11");
  await page.getByRole("button", { name: "Random grid" }).click();
  await page.click("#tab-step");
  await agrees(11);
});

test("the limits: refusals keep the run, and the largest grid is exact", async ({ page }) => {
  await loadSmall(page);
  const open = (text) =>
    page.evaluate(([piece, count]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", piece.repeat(count));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  for (const [text, cause] of [
    [["1 ", (32 << 20) + 1], "64 MiB"],
    [["1 ", 32 << 20], "too many numbers"],
    [["[", 1e6], "never closed"],
    [[SMALL, 1e6], "too many cases"],
  ]) {
    await open(text);
    await expect(page.getByRole("alert")).toContainText(cause);
    await shows(page, { answer: 1373 });
  }
  await open([`${"1000000 ".repeat(2001)}\n`, 2001]);
  const answer = lostSand(filled(2001, 1e6).replaceAll(" \n", "\n"));
  await page.click("#end");
  await shows(page, { answer, lost: answer });
  await expect(page.locator("#unsaved")).toContainText("too large to keep");
});

test("without Code's files the page says so, and Watch works", async ({ page }) => {
  await page.route("**/codemirror.js", (route) => route.fulfill({ status: 404 }));
  await page.click("#to-code");
  await expect(page.getByRole("alert")).toContainText("needs Node.js and npm");
  await loadSmall(page);
});

test("without its wasm the page says why and what to do", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("cargo xtask serve");
  await page.goto(pathToFileURL("www/index.html").href);
  await expect(page.getByRole("alert")).toContainText("from a folder");
});
