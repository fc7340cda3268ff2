// Writing in the editor, with the real keyboard.

import { expect, expectSource, loadSmall, openCode, paste, press, shows, test } from "./support.js";

test.beforeEach(async ({ page }) => {
  await loadSmall(page);
  await openCode(page);
  await page.click("#source");
});

const colourOf = (page, word) =>
  page
    .locator("#source")
    .getByText(word, { exact: true })
    .evaluate((node) => getComputedStyle(node).color);

for (const [language, typed, written, keyword] of [
  ["python", "if a:\nb = 1\nelse:\nc", "if a:\n    b = 1\nelse:\n    c", "else"],
  ["java", "class A {\nint b;\n}", "class A {\n    int b;\n}", "class"],
  ["cpp", "struct A {\nint b;\n};", "struct A {\n    int b;\n};", "struct"],
]) {
  test(`${language} is indented and coloured as it is typed`, async ({ page }) => {
    await page.selectOption("#source-language", language);
    await page.locator("#source").pressSequentially(typed);
    await expectSource(page, written);
    expect(await colourOf(page, keyword)).toBe("rgb(138, 47, 143)");
  });
}

test("Tab indents as the source does, and Esc and Tab leave", async ({ page }) => {
  await paste(page, "void f() {\n\tg();\n}\nh();");
  await press(page, "Tab");
  await expectSource(page, "void f() {\n\tg();\n}\n\th();");
  await press(page, "Escape", "Shift+Tab");
  await expect(page.locator("#run")).toBeFocused();
});

test("a function pasted over another is an edit, and Ctrl+Z undoes only that", async ({ page }) => {
  const [wrong, right] = ["int main() {\n    return 1;\n}", "int main() {\n    return 0;\n}"];
  await paste(page, `// mine\n${wrong}`);
  await press(page, "Control+Home", "ArrowDown", "Control+Shift+End");
  await paste(page, right);
  await expectSource(page, `// mine\n${right}`);
  await expect(page.locator("#source-list button")).toHaveCount(1);
  await press(page, "Control+z");
  await expectSource(page, `// mine\n${wrong}`);
  await press(page, "Control+z", "Control+z", "Control+z");
  await shows(page, { answer: 1373 });
});

test("Hangul is composed in place", async ({ page, context }) => {
  const keyboard = await context.newCDPSession(page);
  await page.keyboard.type("# ");
  for (const stages of [
    ["ㅁ", "모"],
    ["ㄹ", "래"],
  ]) {
    for (const text of stages)
      await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await keyboard.send("Input.insertText", { text: stages.at(-1) });
  }
  await expectSource(page, "# 모래");
});

test("an edit past the limit is refused, and the source stays", async ({ page }) => {
  await page.keyboard.type("x = 1");
  await paste(page, "#".repeat(100_000));
  await expect(page.getByRole("alert")).toContainText("at most 100,000 characters");
  await expectSource(page, "x = 1");
});
