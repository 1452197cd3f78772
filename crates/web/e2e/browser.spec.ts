// The page as a citizen of the web: links, Back, files, updates, workers and the mirror.

import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { desktopAnswers, pageAnswers, watchWorkers } from "./engines";
import { Player, test } from "./site";

test("every level plays the moves that it plays on the desktop", async ({ page, player }) => {
  test.slow();
  await watchWorkers(page);
  await player.open();
  for (const series of desktopAnswers("--workspace")) {
    const answers = (await pageAnswers(page, series)).map(({ answer }) => answer);
    expect(answers.length).toBeGreaterThan(5);
    expect(answers, `${series.game}, level ${series.level}`).toEqual(series.jobs.map(({ answer }) => answer));
  }
});

test("analysis ends as soon as it is left, and an idle page asks for no frame", async ({ page, player }) => {
  await player.open("game=gomoku&moves=h8i9j9&study");
  const [worker] = await Promise.all([page.waitForEvent("worker"), player.press("Engine")]);
  await expect(page.getByText(/depth/i)).toBeVisible();
  // Left alone, it would think for a minute.
  await Promise.all([worker.waitForEvent("close", { timeout: 10_000 }), player.press("Moves")]);
  await page.waitForTimeout(1500);
  const frames = await page.evaluate(async () => {
    let count = 0;
    window.requestAnimationFrame = () => ++count;
    await new Promise((done) => setTimeout(done, 1500));
    return count;
  });
  expect(frames).toBe(0);
});

test("Back closes a dialog, then leaves a screen, then leaves the page", async ({ page, player }) => {
  await player.open();
  await player.press("Two players");
  await player.place("h8");
  await player.press("Resign");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await player.press("Settings", "Done");
  await expect(player.status).toContainText("Move 1: h8");
  await page.goBack();
  await expect(page).toHaveTitle("Fourfive");
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("Share makes a link to the same position or puzzle, even on plain HTTP", async ({ page, player }) => {
  await page.addInitScript(() => {
    DataTransfer.prototype.setData = (_, text) => void (window.name = text);
  });
  const stones = () => page.getByRole("button", { name: /, (black|white)$/ }).allTextContents();
  for (const query of ["game=gomoku&rule=standard&size=13&white=a1&moves=g7h8", "game=gomoku&puzzle"]) {
    await player.open(query);
    await expect.poll(stones).not.toEqual([]);
    const before = [await stones(), await player.status.textContent()];
    await player.press("Share");
    await page.goto(await page.evaluate(() => window.name));
    await expect.poll(async () => [await stones(), await player.status.textContent()]).toEqual(before);
  }
});

test("a link opens a fumen in Chinese, and a wrong one says why", async ({ page, player }) => {
  await player.open("lang=zh-CN&game=blocks&fumen=v115@9gF8DeF8DeF8DeF8NeAgH");
  await expect(page).toHaveTitle("Fourfive · 方块 · 练习");
  await expect(player.control("清空")).toBeEnabled();
  await player.open("game=gomoku&size=99");
  await expect(player.alert).toContainText("size cannot be “99”");
});

test("a file is dropped, a text is pasted, and a diagram is downloaded", async ({ page, player, desktop }) => {
  await player.open();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["(;GM[4]SZ[15]RU[Renju];B[hh])"], "one.sgf"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(player.status).toContainText("Move 1: h8");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "h8 i9 j10");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(player.status).toContainText("Move 3: j10");
  const picture = readFileSync(await player.download(() => player.press("File", /PNG/), desktop.home));
  expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16) > 500]).toEqual(["PNG", true]);
});

test("the mirror's controls act, and its focus follows the keyboard", async ({ page, player }) => {
  await player.open();
  await page.keyboard.press("Tab");
  await expect(player.control("Game")).toBeFocused();
  await player.control("Two players").dispatchEvent("click");
  await player.point("h8").focus();
  await page.keyboard.press("Enter");
  await player.point("i9").click();
  await expect(player.status).toContainText("Move 2: i9");
  await player.press("Settings");
  const delay = page.getByRole("spinbutton", { name: "DAS, repeat delay" });
  await delay.fill("83");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("slider", { name: "DAS, repeat delay" })).toHaveAttribute("aria-valuenow", "83");
});

test("a gamepad places a stone, and the stone and the music are heard", async ({ page, player }) => {
  await page.addInitScript(() => {
    // Only the music is started for a later time.
    AudioBufferSourceNode.prototype.start = function (when) {
      if (this.buffer?.getChannelData(0).some((sample) => sample > 0.01)) {
        window.name += when === undefined ? "effect " : "music ";
      }
    };
  });
  await player.open("game=gomoku");
  await page.keyboard.press("ArrowRight");
  await page.evaluate(() => {
    const pad = { index: 0, buttons: [{ pressed: true }], axes: [], timestamp: performance.now() };
    navigator.getGamepads = () => [pad as never];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await expect(player.status).toContainText("Move 1: k10");
  expect(await page.evaluate(() => window.name)).toContain("effect");
  await expect.poll(() => page.evaluate(() => window.name)).toContain("music");
});

test("an update waits until the game has been left", async ({ page, context, player, site }) => {
  await player.open("game=gomoku", true);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.reload();
  await player.place("h8");
  site.edit = (file, contents) =>
    file.startsWith("assets") || file.endsWith(".png")
      ? contents
      : contents.toString().replace('VERSION="', 'VERSION="new').replace("<body>", '<body id="new">');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting))).toBe(true);
  await player.place("i9");
  await expect(page.locator("#new")).toHaveCount(0);
  await page.close();
  await expect(async () => {
    const next = new Player(await context.newPage(), site, false);
    await next.open("", true);
    const isNew = (await next.page.locator("#new").count()) === 1;
    await (isNew ? next.press(/^Continue: Gomoku/) : next.page.close());
    await expect(next.status).toContainText("Move 2: i9");
  }).toPass();
});

test("without WebGL, or without its program, the page says so", async ({ page, site }) => {
  site.edit = (file, contents) => (file.includes(".wasm") ? contents.subarray(0, 99_999) : contents);
  await page.goto(site.address());
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(site.address("lang=zh-CN"));
  await expect(page.getByRole("alert")).toContainText("需要 WebGL");
});
