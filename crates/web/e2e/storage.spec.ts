// What is stored survives tabs, a store that refuses, and later versions.

import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { Player, test } from "./site";

test("a killed tab loses no move that has shown", async ({ page, context, player, site }) => {
  await player.open("game=gomoku");
  await player.place("h8", "i9", "j10");
  const session = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
  const next = new Player(await context.newPage(), site, false);
  await next.open();
  await next.press(/^Continue: Gomoku/);
  await expect(next.status).toContainText("Move 3: j10");
});

test("two tabs keep each other's games and settings, and a game is in one at a time", async ({ context, player, site }) => {
  const other = new Player(await context.newPage(), site, false);
  await other.open("game=gomoku&rule=renju");
  await player.open("game=gomoku&rule=caro");
  await player.place("h8");
  await other.place("a1", "a2");
  await player.press("Mute");
  await other.choose("Board", "Jade");
  await other.press("← Home", /^Continue: Gomoku · Caro/);
  await other.place("i9");
  await expect(player.alert).toContainText("another Fourfive window");
  await player.open();
  await expect(player.control("Unmute")).toBeVisible();
  await player.press("History");
  await expect(player.status).toHaveText("2 games");
  await expect(player.page.getByText(/2 moves/)).toHaveCount(2);
  await player.press("Settings");
  await expect(player.control("Jade")).toBeChecked();
});

test("a forbidden store gives one notice, and play goes on", async ({ page, player }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await player.open("game=gomoku");
  await expect(player.alert).toContainText("SecurityError");
  await player.press("Dismiss");
  await player.place("h8", "i9");
  await player.press("History", "Open");
  await expect(player.point("i9")).toHaveAccessibleName("i9, white");
  await expect(player.alert).toHaveCount(0);
});

test("a full store gives one notice, which goes when it has taken every move", async ({ page, context, player, site }) => {
  const [session, origin] = [await context.newCDPSession(page), new URL(site.address()).origin];
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await player.open("game=gomoku");
  await player.place("h8", "i9");
  await expect(player.alert).toContainText(/^[^·]*QuotaExceededError[^·]*$/);
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await expect(player.alert).toHaveCount(0);
  await page.reload();
  await expect(player.status).toContainText("Move 2: i9");
});

/** Fills the store before Fourfive has run. */
async function plant(player: Player, version: number): Promise<void> {
  await player.page.goto(`${player.site.address()}icon.png`);
  const tables = JSON.parse(readFileSync(`${import.meta.dirname}/samples/store-1.json`, "utf8"));
  await player.page.evaluate(
    ({ tables, version }) => {
      const opening = indexedDB.open("fourfive", version);
      opening.onupgradeneeded = () => {
        for (const [name, rows] of Object.entries<object>(tables)) {
          const store = opening.result.createObjectStore(name);
          Object.entries(rows).forEach(([key, text]) => store.put(text, key));
        }
      };
      return new Promise((done) => (opening.onsuccess = () => done(opening.result.close())));
    },
    { tables, version },
  );
}

test("a store of version 1 opens whole", async ({ page, player }) => {
  await plant(player, 1);
  await player.open();
  await player.press("Unmute", "Continue: Study board");
  await expect(player.point("c3")).toHaveAccessibleName("c3, black");
  await player.press("← Home", /^Continue: Gomoku · Renju/);
  await expect(player.status).toContainText("Move 2: i9");
  await player.press("History", "Watch");
  await expect(page).toHaveTitle("Fourfive · Replay");
  await expect(player.alert).toHaveCount(0);
});

test("a store of a later version is left alone", async ({ page, player }) => {
  await plant(player, 99);
  await player.open("game=gomoku");
  await expect(player.alert).toContainText("newer Fourfive");
  await player.place("h8");
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: "fourfive", version: 99 }]);
});
