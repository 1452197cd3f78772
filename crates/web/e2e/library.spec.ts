// The library in IndexedDB, and its way to and from a desktop.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { ROOT, test } from "./site";

const SAMPLES = `${ROOT}/crates/disk/tests/storage/samples`;

test("a folder is imported, explored after a reload, and backed up for the desktop", async ({ page, player, desktop }) => {
  mkdirSync(`${desktop.home}/club/old`, { recursive: true });
  writeFileSync(`${desktop.home}/club/a.sgf`, "(;RU[Renju]PB[Ann]RE[B+R];B[hh];W[hg])(;B[aa];W[aa];B[bb])");
  writeFileSync(`${desktop.home}/club/old/b.bdt`, "Cup=[Bo,Cy,-,8887,,,]\n");
  await player.open();
  await player.press("All modes", "Library");
  await player.pick(() => player.press("Import a folder…"), `${desktop.home}/club`);
  await expect(page.getByText("club: 2 added, 0 already there, 1 unreadable.").first()).toBeAttached();

  await player.open("game=gomoku&rule=renju&moves=h8&study");
  await player.press("Explorer");
  await expect(player.control(/2 games: Black won 50%/)).toBeAttached();
  await player.choose(undefined, "Settings");
  const backup = await player.download(() => player.press("Save a backup…"), desktop.home);
  expect(desktop.run("restore", backup).library_added).toBe(2);
});

test("a desktop's library is restored, and its repertoire is asked", async ({ page, player }) => {
  await player.open();
  await player.choose(undefined, "Settings");
  await player.pick(() => player.press("Restore…"), `${SAMPLES}/backup-2.fourfive`);
  await expect(page.getByText("Added 2 games to the library.").first()).toBeAttached();
  await player.open();
  await player.press("All modes", "Library", "Repertoire", "Train my repertoire");
  await player.place("g8");
  await expect(page.getByText("Done: 1 position").first()).toBeAttached();
});

test("RenLib is written, and a library that is too large is refused at once", async ({ page, player, desktop }) => {
  await player.open("game=gomoku&rule=renju&moves=h8h9&study");
  const file = await player.download(() => player.choose("File", "Save as RenLib…"), desktop.home);
  expect(desktop.run("gomoku", "judge", file).moves).toBe("h8h9");
  writeFileSync(file, Buffer.concat([readFileSync(file), Buffer.alloc(33 << 20)]));
  await player.pick(() => player.choose("File", "Open a record…"), file);
  await expect(page.getByText("a browser opens records of up to 32 MB").first()).toBeAttached();
});
