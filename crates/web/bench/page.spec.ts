// The page's figures in docs/benchmarks.md. Each is printed, and none is judged.

import { readFileSync } from "node:fs";

import type { BrowserContext, Page } from "@playwright/test";

import { desktopAnswers, pageAnswers, watchWorkers } from "../e2e/engines";
import { Player, test } from "../e2e/site";

const MINUTES = Number(process.env.MINUTES ?? 60);

function report(name: string, figures: Record<string, number>): void {
  const spelt = Object.entries(figures).map(([what, figure]) => `${what} ${Number(figure.toPrecision(3))}`);
  console.log(`${name}: ${spelt.join(", ")}`);
}

function percentile(figures: number[], share: number): number {
  return figures.toSorted((one, other) => one - other)[Math.floor(share * (figures.length - 1))]!;
}

/** How long after the navigation the first controls are there, and what had to come for that. */
async function visit(context: BrowserContext, player: Player, query: string): Promise<{ seconds: number; bytes: number }> {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const line = { offline: false, latency: 20, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", line);
  await page.addInitScript(() => {
    const note = () => (window.name ||= document.querySelector("#mirror button") ? String(performance.now()) : "");
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await new Player(page, player.site, false).open(query);
  const figures = await page.evaluate(() => {
    const all = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type) as PerformanceResourceTiming[]);
    const needed = all.filter(({ responseEnd }) => responseEnd <= Number(window.name));
    return { seconds: Number(window.name) / 1000, bytes: needed.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0) };
  });
  await page.close();
  return figures;
}

test("loading", async ({ browser, player }) => {
  for (const language of ["en", "zh-CN"]) {
    const [first, second, bytes] = [[], [], []] as [number[], number[], number[]];
    for (let run = 0; run < 5; run++) {
      const context = await browser.newContext();
      const cold = await visit(context, player, `lang=${language}&game=gomoku`);
      first.push(cold.seconds);
      bytes.push(cold.bytes);
      second.push((await visit(context, player, `lang=${language}&game=gomoku`)).seconds);
      await context.close();
    }
    const [MB, firstVisit, secondVisit] = [Math.max(...bytes) / 1e6, percentile(first, 0.5), percentile(second, 0.5)];
    report(`Loading in ${language}`, { MB, firstVisit, secondVisit });
  }
});

test("engines", async ({ page, player }) => {
  const all = desktopAnswers("--release", "--package", "fourfive-jobs", "--features", "serde");
  await watchWorkers(page);
  await player.open();
  for (const frames of ["drawn", "held back"]) {
    for (const series of all.filter(({ level }) => level >= 7)) {
      // The first job also fetches the network and starts the worker.
      const total = (jobs: { seconds: number }[]) => jobs.slice(1).reduce((sum, { seconds }) => sum + seconds, 0);
      const [desktop, inPage] = [total(series.jobs), total(await pageAnswers(page, series))];
      report(`${series.game}, level ${series.level}, frames ${frames}`, { desktop, inPage, ratio: desktop / inPage });
    }
    // Each answer asks for a frame. To lay it out takes about as long as a short search.
    await page.evaluate(() => void (window.requestAnimationFrame = () => 0));
  }
});

/** From here on, the page notes how long each frame's script takes, and how many frames pass before a key shows. */
function timeFrames(page: Page) {
  return page.addInitScript(() => {
    const [work, late, ask] = [[] as number[], [] as number[], requestAnimationFrame];
    let [framesSinceKey, hasDrawn] = [undefined as number | undefined, false];
    const draw = WebGL2RenderingContext.prototype.drawElements;
    WebGL2RenderingContext.prototype.drawElements = function (...all) {
      hasDrawn = true;
      draw.apply(this, all);
    };
    addEventListener("keydown", () => (framesSinceKey = 0), true);
    window.requestAnimationFrame = (frame) =>
      ask((time) => {
        const began = performance.now();
        hasDrawn = false;
        frame(time);
        work.push(performance.now() - began);
        if (framesSinceKey !== undefined && (++framesSinceKey, hasDrawn)) {
          late.push(framesSinceKey);
          framesSinceKey = undefined;
        }
      });
    Object.assign(window, { work, late });
  });
}

test("frames", async ({ page, context, player }) => {
  await timeFrames(page);
  await player.open("game=blocks&computer=3&seed=5");
  await page.waitForTimeout(5000);
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(() => (Reflect.get(window, "work").length = 0));
  for (let piece = 0; piece < 20; piece++) {
    const shifts = Array<string>(piece % 5).fill(piece % 2 ? "ArrowLeft" : "ArrowRight");
    for (const key of ["x", ...shifts, "Space"]) {
      await page.keyboard.press(key);
      await page.waitForTimeout(350);
    }
  }
  const [work, late] = await page.evaluate(() => ["work", "late"].map((name) => Reflect.get(window, name) as number[]));
  report("Frames in ms", { count: work!.length, median: percentile(work!, 0.5), p99: percentile(work!, 0.99) });
  // The stack tops out soon after these, and between two rounds a key has nothing to show.
  const inPlay = late!.slice(0, 45);
  report("Keys", { pressed: inPlay.length, shownInTheNextFrame: inPlay.filter((frames) => frames === 1).length });
});

test("idle", async ({ page, context, player }) => {
  await player.open("game=gomoku");
  const session = await context.newCDPSession(page);
  await session.send("Performance.enable");
  const busy = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")!.value;
  await page.waitForTimeout(3000);
  const before = await busy();
  await page.waitForTimeout(10_000);
  report("Idle for 10 s", { ms: 1000 * ((await busy()) - before) });
});

test("memory", async ({ browser, page, player }) => {
  const session = await browser.newBrowserCDPSession();
  /** Of the tab's process with its workers, without the code that every tab shares. Linux only. */
  const megabytes = async () => {
    const tabs = (await session.send("SystemInfo.getProcessInfo")).processInfo.filter(({ type }) => type === "renderer");
    return Math.max(...tabs.map(({ id }) => Number(/RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))![1]) / 1000));
  };
  const [end, samples] = [Date.now() + MINUTES * 60_000, [] as number[]];
  await player.open("game=blocks&computer=8");
  while (Date.now() < end) {
    while (!(await player.status.textContent())?.includes("Game over")) {
      await page.keyboard.press("Space");
      await page.waitForTimeout(700);
    }
    await player.press("Review");
    await page.waitForTimeout(4000);
    samples.push(await megabytes());
    await player.choose(undefined, "Home");
    await player.press("Play the computer");
    for (const point of ["j10", "c3", "c17", "r3", "r17"]) {
      await player.point(point).dispatchEvent("click");
      await page.waitForTimeout(1500);
    }
    samples.push(await megabytes());
    await player.choose(undefined, "Home");
    await player.press("All modes", "Versus");
  }
  report(`Memory in MB over ${MINUTES} minutes`, { first: samples[0]!, last: samples.at(-1)!, peak: Math.max(...samples) });
});
