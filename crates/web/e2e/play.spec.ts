// Whole games, with keys at desktop size and with touch at phone size.

import { copyFileSync, readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { ROOT, test } from "./site";

const FIVE = "h8 h9 i8 i9 j8 a1 k8 b1 l8".split(" ");

test("a game of Gomoku survives a reload, ends, is reviewed and is read by the desktop", async ({ page, player, desktop }) => {
  await player.open("game=gomoku&rule=renju");
  await player.place(...FIVE.slice(0, 4));
  await page.reload();
  await expect(player.point("i9")).toHaveAccessibleName("i9, white");
  await player.place(...FIVE.slice(4));
  await expect(player.status).toContainText("Black wins");
  await player.press("Review");
  await expect(player.status).toContainText(/Move \d+ · White/);
  await player.choose(undefined, "History");
  await expect(player.status).toHaveText("1 game");
  const record = await player.download(() => player.press("Export…"), desktop.home);
  expect(desktop.run("gomoku", "judge", record)).toMatchObject({ rule: "renju", moves: FIVE.join(""), status: "black-wins" });
});

test("a game of Blocks survives a reload, ends, is reviewed, and its replay verifies", async ({ page, player, desktop }) => {
  await player.open("game=blocks&mode=marathon&seed=5");
  await page.waitForTimeout(3200);
  await player.drop(3);
  await page.waitForTimeout(500);
  const score = /Score \d\d+/.exec((await player.status.textContent())!)![0];
  await page.reload();
  await expect(player.status).toContainText(`Paused · ${score}`);
  await player.press("Continue");
  await player.topOut();
  const final = Number(/Score (\d+)/.exec((await player.status.textContent())!)![1]);
  const replay = await player.download(() => player.choose("Game", "Save replay…"), desktop.home);
  expect(desktop.run("blocks", "verify", replay)).toMatchObject({ ok: true, mode: "marathon", score: final });
  await player.press("Review");
  await expect(player.status).toContainText(/Piece \d+/);
});

test("after one visit, both opponents play offline", async ({ page, context, player, site }) => {
  await player.open("", true);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  site.edit = () => {
    throw new Error("offline");
  };
  await context.setOffline(true);
  await player.open("game=gomoku&computer=5", true);
  await player.place("j10");
  await expect(player.status).toContainText("Move 2");
  await player.open("game=blocks&computer=7&lang=zh-CN", true);
  await page.waitForTimeout(3200);
  await player.topOut("0–1", "硬降");
  await expect(player.alert).toHaveCount(0);
});

test("the bot plays retro at once, and its network is fetched for it", async ({ page, player }) => {
  await player.open();
  await player.press("All modes", "Rules: Modern", "Retro", "Play Marathon");
  const network = page.waitForResponse(/assets\/retro-/);
  await player.choose("Mode", "Watch the bot");
  await network;
  await expect(player.status).toContainText(/Score [1-9]\d+/, { timeout: 60_000 });
  await expect(player.alert).toHaveCount(0);
});

test("a record opens, and a broken one is named and changes nothing", async ({ player }) => {
  await player.open();
  const open = (menu: string) => () => player.choose(menu, "Open a record…");
  await player.pick(open("Game"), { name: "game.sgf", text: "(;GM[4]SZ[15]RU[Renju]PB[李明];B[hh];W[ig])" });
  await expect(player.point("i9")).toHaveAccessibleName("i9, white");
  await player.pick(open("File"), { name: "<b>broken.sgf", text: "(;GM[4]SZ[99];B[hh])" });
  await expect(player.alert).toContainText(/<b>broken\.sgf.*99/);
  await expect(player.point("i9")).toHaveAccessibleName("i9, white");
});

test("a desktop's backup is restored once, its replay plays, and a backup goes back", async ({ page, player, desktop }) => {
  copyFileSync(`${ROOT}/crates/disk/tests/storage/samples/history-2-categories.sqlite`, `${desktop.home}/history.sqlite`);
  const backup = `${desktop.home}/desktop.fourfive`;
  expect(desktop.run("backup", backup).games).toBe(8);
  await player.open("game=gomoku");
  await player.place("j10");
  await player.choose(undefined, "Settings");
  for (const added of [8, 0]) {
    await player.pick(() => player.press("Restore…"), backup);
    await expect(player.status).toHaveText(`Added ${added} games.`);
  }
  const own = await player.download(() => player.press("Save a backup…"), desktop.home);
  expect(readFileSync(own, "utf8").trim().split("\n")).toHaveLength(10);
  expect([desktop.run("restore", own).added, desktop.run("restore", own).added]).toEqual([1, 0]);

  const { id } = desktop.run("history").games.find((game: { game: string }) => game.game === "blocks");
  desktop.run("history", "export", String(id), `${desktop.home}/game.replay`);
  await page.reload();
  await player.choose(undefined, "History");
  await expect(player.status).toHaveText("9 games");
  await player.pick(() => player.choose("Game", "Open a record…"), `${desktop.home}/game.replay`);
  await expect(page).toHaveTitle("Fourfive · Replay");
  await expect(player.alert).toHaveCount(0);
});

test("a game is rated and pictured, one with a hint is not rated, and both outlast a reload", async ({ page, player, desktop }) => {
  for (const [help, news] of [[[], "Your first rating is"], [["Hint"], "Not rated"]] as const) {
    await player.open("game=gomoku&computer=1");
    await player.place("j10");
    await expect(player.status).toContainText("2");
    await player.press(...help, "Resign", "Yes, resign");
    await page.getByText(news).first().waitFor();
  }
  const picture = await player.download(() => player.press("Picture…"), desktop.home);
  expect(readFileSync(picture).readUInt32BE(16)).toBe(900);
  await player.open();
  await player.press("Progress");
  await page.getByText(/from 1 game since/).waitFor();
  await page.getByText("Finish 3 more games").first().waitFor();
});
