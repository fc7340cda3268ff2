import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { geometry } from "../../www/js/geometry.js";
import { downloaded, expect, loadSmall, press, SMALL, test } from "./support.js";

test.use({ colorScheme: "dark" });

/** The colour just above a cell's middle, in a picture of the 3×3. */
function colour({ width, data }, row, col, [right, down] = [-6, -8]) {
  const [x, y] = geometry(3, { width: 640, height: 640, density: 1 }, null).middle({ row, col });
  const at = (place) => Math.round((place * width) / 640);
  return [...data.subarray(4 * (at(y + down) * width + at(x + right))).subarray(0, 3)];
}

const captionInk = ({ width, data }) =>
  data.subarray(4 * width * width).filter((value, index) => index % 4 === 2 && value > 200).length;

function frames(bytes) {
  const gif = new GifReader(bytes);
  const data = new Uint8Array(4 * gif.width * gif.height);
  const all = Array.from({ length: gif.numFrames() }, (_, index) => {
    gif.decodeAndBlitFrameRGBA(index, data);
    return { width: gif.width, data: data.slice() };
  });
  return { all, loops: gif.loopCount() === 0 };
}

test("the PNG shows the current step under a caption", async ({ page }) => {
  await loadSmall(page);
  await press(page, "ArrowRight");
  await page.click("#export");
  const picture = PNG.sync.read(await downloaded(page, "#save-png"));
  expect([picture.width, picture.height]).toEqual([1280, 1432]);
  expect(colour(picture, 2, 1)[1]).toBeGreaterThan(190);
  // α's heap in the gutter is small and pale.
  expect(colour(picture, 1, -1, [-2, -6])[2]).toBeGreaterThan(170);
  expect(captionInk(picture)).toBeGreaterThan(2_000);
  expect([...PNG.sync.read(await downloaded(page, "#save-sums")).data.subarray(0, 4)]).toEqual([
    255, 255, 255, 255,
  ]);
  await page.click("#copy-png");
  await expect(page.locator("#export-status")).toHaveText("Copied.");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual([
    "image/png",
  ]);
});

test("the GIF loops over the range, and the trace and the input save as text", async ({ page }) => {
  await loadSmall(page);
  await page.click("#export");
  await page.fill("#range-from", "2");
  await page.fill("#range-to", "4");
  await expect(page.locator("#frames")).toContainText("Frames: 15");
  const { all, loops } = frames(await downloaded(page, "#save-gif"));
  expect([all.length, loops]).toEqual([15, true]);
  // Step 3 lifts the heap of 990.
  expect(colour(all[0], 2, 1)[1]).toBeGreaterThan(190);
  expect(colour(all[14], 2, 1, [-30, -8])[1]).toBeLessThan(colour(all[0], 2, 1, [-30, -8])[1] - 30);
  expect(captionInk(all[14])).toBeGreaterThan(500);
  const trace = (await downloaded(page, "#save-trace")).toString();
  expect(trace.match(/^step \d|total \d+$/gm)).toEqual([
    "step 2",
    "total 228",
    "step 3",
    "total 473",
    "step 4",
    "total 985",
  ]);
  expect((await downloaded(page, "#save-input")).toString()).toBe(SMALL);
  await page.fill("#range-to", "1");
  await expect(page.locator("#frames")).toContainText("from 0 to 8");
});

test("a long run is sampled, shows progress and can be cancelled", async ({ page }) => {
  await page.selectOption("#examples", "largest");
  await page.click("#export");
  await expect(page.locator("#frames")).toContainText("120 frames");
  await page.evaluate(() => {
    const observer = new MutationObserver(
      () =>
        document.getElementById("job-progress").value > 0.1 &&
        document.getElementById("cancel").click(),
    );
    observer.observe(document.getElementById("job-progress"), { attributes: true });
    window.stopCancelling = () => observer.disconnect();
  });
  await page.click("#save-gif");
  await expect(page.locator("#export-status")).toHaveText("Cancelled.");
  await page.evaluate(() => window.stopCancelling());
  expect(new GifReader(await downloaded(page, "#save-gif")).numFrames()).toBe(120);
});
