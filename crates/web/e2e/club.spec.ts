// A club from a phone: signing up, being paired, a rated game, and a tournament.

import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { type Server, test } from "./server";
import type { Player } from "./site";

async function signUp(server: Server, name: string, hasTouch: boolean): Promise<Player> {
  const player = await server.visitor("", hasTouch);
  await player.press("Play online", "Account", "Sign up");
  await player.fill("Account name", name);
  // In two goes, with the field left in between.
  await player.fill("Password", "correct");
  await player.page.getByLabel("Account name").focus();
  await player.frames();
  await player.page.locator("input[type=password]").focus();
  await player.frames();
  await player.page.keyboard.press("End");
  await player.page.keyboard.type(" horse");
  await player.press("Open the account", "I have written it down");
  await expect(player.status).toContainText(`Signed in as ${name}`);
  return player;
}

test("two strangers sign up, are paired, and play a rated game", async ({ server }) => {
  const players = [await signUp(server, "李明", true), await signUp(server, "Ana", false)];
  for (const player of players) {
    await player.press("Play", "Freestyle");
  }
  for (const player of players) {
    await expect(player.status).toContainText("Black first");
  }
  // Black's row is the upper.
  const rows = await Promise.all([/^You · 1500/, /^1500/].map((words) => players[0]!.page.getByText(words).boundingBox()));
  const [black, white] = rows[0]!.y < rows[1]!.y ? [players[0]!, players[1]!] : [players[1]!, players[0]!];
  for (const [index, column] of [..."efgh"].entries()) {
    await black.place(`${column}8`);
    await (index === 1 ? white.page.reload() : null);
    await expect(white.status).toContainText(`${column}8`);
    await white.place(`a${index + 1}`);
    await expect(black.status).toContainText(`a${index + 1}`);
  }
  await black.place("i8");
  await expect(white.page.getByText("You · 1338? (-162)")).toBeAttached();

  const another = await server.visitor("online", true);
  await another.press("Account");
  await another.fill("Account name", black === players[0] ? "Ana" : "李明");
  await another.fill("Password", "correct horse");
  await another.page.keyboard.press("Enter");
  await another.press("My profile and games", /^Review: Lost to/);
  await expect(another.status).toContainText(/Move \d+ · White/);
});

test("a tournament on a phone, with no account", async ({ server, desktop }) => {
  const teacher = await server.visitor("online");
  await teacher.press("Tournaments", "Round robin");
  await teacher.fill("Title", "3B");
  await teacher.press("Open the tournament");
  const query = new URL((await teacher.page.getByText(/\?tournament=/).textContent())!).search.slice(1);
  const pupil = await server.visitor(query, true);
  await pupil.fill("Your name", "=1+1");
  await pupil.press("Take part");
  const machines = ["One", "Other"].map((name) => server.join(query, "--computer", "1", "--name", name));
  await expect(teacher.status).toContainText("3 players have come");
  await teacher.press("Start", "Show on a projector");

  for (const game of [1, 2]) {
    await pupil.control("Resign").and(pupil.page.locator(":not([aria-disabled])")).waitFor({ timeout: 90_000 });
    await (game === 1 ? pupil.page.reload() : null);
    await pupil.press("Resign", "Yes, resign");
    await pupil.control("Resign").waitFor({ state: "detached" });
  }
  await expect(pupil.status).toContainText("You are number 3 of 3", { timeout: 90_000 });
  await expect(teacher.page.getByText("3. =1+1, Points 0")).toBeAttached();
  expect((await Promise.all(machines))[0].standings[2]).toMatchObject({ name: "=1+1", points: 0, games: 2 });
  const file = await pupil.download(() => pupil.press("Save the table as CSV…"), desktop.home);
  expect(readFileSync(file, "utf8")).toContain("3,'=1+1,0.0,2");
});
