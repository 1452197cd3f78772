// Both games between two browsers, and between a browser and `join`: each with a spectator, a reload and a kill.

import { expect } from "@playwright/test";

import { test } from "./server";
import { Player } from "./site";

/** Hard drops until the round is over. */
async function lose(player: Player): Promise<void> {
  await expect(player.status).toContainText("Playing");
  await player.topOut(" the round|wins");
}

test("Gomoku between two browsers, from the home screen", async ({ server }) => {
  const black = await server.visitor("");
  await black.press("Play a friend");
  await black.page.getByRole("textbox", { name: "Your name" }).fill("<img src=x>");
  await black.press("Open a room");
  await expect(black.page.getByRole("img", { name: /QR code/ })).toBeAttached();
  const query = new URL((await black.page.getByText(/\?room=/).textContent())!).search.slice(1);

  // Opening one's own invitation takes one's own seat.
  const again = new Player(await black.page.context().newPage(), server, false);
  await again.open(query);
  await expect(again.status).toContainText("Waiting for a friend");
  await expect(black.status).toContainText("opened in another tab");
  await again.page.close();
  await black.press("Play here instead");

  const white = await server.visitor(query, true);
  await expect(white.page.getByText("<img src=x>", { exact: true })).toBeAttached();
  await expect(white.page.locator("#stage img")).toHaveCount(0);
  const third = await server.visitor(query);
  await expect(third.page.getByText("The seats are taken")).toBeAttached();
  const turn = async (own: string, reply: string) => {
    await black.place(own);
    await expect(white.status).toContainText(own);
    await white.place(reply);
    await expect(black.status).toContainText(reply);
  };
  await turn("h8", "a1");
  await white.page.reload();
  await turn("i8", "a2");
  await server.kill();
  await expect(black.status).toContainText("connection is lost");
  await black.place("j8");
  await server.start();
  await expect(white.status).toContainText("j8");
  await white.place("a3");
  await expect(black.status).toContainText("a3");
  await turn("k8", "a4");
  await black.place("l8");
  for (const player of [black, white, third]) {
    await expect(player.status).toContainText("Black wins");
  }
  await white.press("Review");
  await expect(white.status).toContainText(/Move \d+ · White/);
  await black.page.reload();
  await black.choose(undefined, "History");
  await expect(black.status).toHaveText("1 game");
});

test("Gomoku between a browser and join", async ({ server }) => {
  const { link, watch } = server.create("--game gomoku --rule renju --clock 600");
  const black = await server.visitor(link);
  await expect(black.status).toContainText("Waiting for a friend");
  const [ending, spectator] = [server.join(link, "--computer", "4"), await server.visitor(watch)];
  for (const [index, point] of ["a1", "a15", "o1", "o15", "a8", "o8", "h1"].entries()) {
    await expect(black.status).toContainText(/Black (first|to move)|wins/);
    if ((await black.status.textContent())!.includes("wins")) {
      break;
    }
    await black.place(point);
    await expect(spectator.status).toContainText(new RegExp(`Move ${2 * index + 2}|wins`));
    await (index === 0 ? black.page.reload() : index === 1 ? server.kill().then(() => server.start()) : null);
  }
  expect(await ending).toMatchObject({ finished: true, winner: "Fourfive L4", status: "white-wins" });
  await expect(spectator.status).toContainText("White wins");
});

test("Blocks between two browsers", async ({ server, desktop }) => {
  const { link, watch } = server.create("--game blocks --rounds 2");
  const first = await server.visitor(link);
  await expect(first.status).toContainText("Waiting for a friend");
  const second = await server.visitor(link, true);
  await lose(second);
  await server.kill();
  await server.start();
  await first.page.reload();
  const spectator = await server.visitor(watch);
  await expect(spectator.status).toContainText("Player 1 1/2 · Player 2 0/2");
  await lose(second);
  await expect(first.status).toContainText("You win · Player 1 2/2");
  await expect(spectator.status).toContainText("Player 1 wins");
  await second.press("Review");
  await expect(second.status).toContainText(/Piece \d+/);
  await first.choose(undefined, "History");
  await expect(first.status).toHaveText("1 game");
  const replay = await first.download(() => first.press("Export…"), desktop.home);
  expect(desktop.run("blocks", "verify", replay)).toMatchObject({ ok: true, rounds: [{ winner: 1 }, { winner: 1 }] });
});

test("Blocks between a browser and join", async ({ server }) => {
  const { link, watch } = server.create("--game blocks --rounds 2");
  const player = await server.visitor(link);
  await expect(player.status).toContainText("Waiting for a friend");
  const [ending, spectator] = [server.join(link, "--computer", "2"), await server.visitor(watch)];
  await player.page.reload();
  await lose(player);
  await server.kill();
  await server.start();
  await lose(player);
  expect(await ending).toMatchObject({ finished: true, winner: "Fourfive L2", wins: [0, 2] });
  await expect(spectator.status).toContainText("Fourfive L2 wins");
});

test("a page with no server says so", async ({ player }) => {
  await player.open();
  await player.press("Play a friend", "Open a room");
  await expect(player.status).toContainText("No rooms can be reached from this page");
});
