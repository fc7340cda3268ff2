import { expect, filled, test } from "./support.js";

test("loading 200 large grids in turn does not keep growing wasm memory", async ({ page }) => {
  const [early, late, answers] = await page.evaluate(
    async (texts) => {
      const { memory } = await (await import("./pkg/sand_tornado.js")).default();
      const [sizes, answers] = [[], new Set()];
      for (let turn = 0; turn < 200; turn++) {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", texts[turn % texts.length]);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        await null;
        sizes.push(memory.buffer.byteLength);
        answers.add(document.getElementById("answer").textContent);
      }
      return [sizes[39], sizes[199], answers.size];
    },
    [filled(499, 1000), filled(451, 77), `${filled(499, 5)}1 2 3`, filled(499, 300)],
  );
  // A grid is 1 MB, so a leak would add over 100 MB. The allocator's gaps can add a grid or two.
  expect(late - early).toBeLessThan(3e6);
  expect(answers).toBe(3);
});
