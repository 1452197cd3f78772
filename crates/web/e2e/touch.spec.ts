// What only fingers do.

import { type CDPSession, expect } from "@playwright/test";

import { type Player, test } from "./site";

interface Finger {
  id: number;
  x: number;
  y: number;
}

/** `fingers` are all that are down, but for `touchEnd`, where they are those that lift. */
function touch(session: CDPSession, type: "touchStart" | "touchMove" | "touchEnd", ...fingers: Finger[]) {
  return session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers });
}

async function on(player: Player, name: string, id: number): Promise<Finger> {
  const box = (await player.control(name).boundingBox())!;
  return { id, x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The lowest rows of the well in Practice, by way of its link. */
async function rows(player: Player, run: (...words: string[]) => { pages: { field: string[] }[] }): Promise<string[]> {
  await player.page.evaluate(() => (navigator.clipboard.writeText = async (text) => void (window.name = text)));
  await player.choose(undefined, "Share");
  const link = new URL(await player.page.evaluate(() => window.name));
  return run("blocks", "fumen", link.searchParams.get("fumen")!).pages[0]!.field;
}

test("a stone needs two touches on one point, however near the first was", async ({ player }) => {
  await player.open("game=gomoku&size=19");
  for (const point of ["j10", "k10", "k11", "j10"]) {
    await player.point(point).tap();
    await expect(player.control(`Place on ${point}`)).toBeVisible();
  }
  await expect(player.status).toContainText("Black first");
  await player.press("Place on j10");
  await expect(player.status).toContainText("Move 1: j10");
  // A screen reader's activation is no touch.
  await player.point("a19").dispatchEvent("click");
  await expect(player.status).toContainText("Move 2: a19");
});

test("one thumb holds a shift to the wall while the other turns and drops", async ({ page, context, player, desktop }) => {
  await player.open("game=blocks&mode=practice&seed=5", true);
  const [session, left] = [await context.newCDPSession(page), await on(player, "Left", 1)];
  await touch(session, "touchStart", left);
  for (const name of ["Turn right", "Hard drop"]) {
    const other = await on(player, name, 2);
    await touch(session, "touchStart", left, other);
    await touch(session, "touchEnd", other);
    await page.waitForTimeout(600);
  }
  await touch(session, "touchEnd", left);
  expect(await rows(player, (...words) => desktop.run(...words))).toEqual(["T.........", "TT........", "T........."]);
});

test("a drag moves, a tap turns and a flick drops", async ({ page, context, player, desktop }) => {
  await player.open("game=blocks&mode=practice&seed=5", true);
  const session = await context.newCDPSession(page);
  const stroke = async (...places: [number, number][]) => {
    const fingers = places.map(([x, y]) => ({ id: 1, x, y }));
    await touch(session, "touchStart", fingers[0]!);
    await Promise.all([...fingers.slice(1).map((to) => touch(session, "touchMove", to)), touch(session, "touchEnd")]);
    await player.frames();
  };
  await stroke([150, 300]);
  await stroke([100, 300], [200, 305], [330, 310]);
  await stroke([200, 200], [204, 260], [210, 340]);
  expect(await rows(player, (...words) => desktop.run(...words))).toEqual([".........T", "........TT", ".........T"]);
});

test("a button that is moved stays there", async ({ page, context, player }) => {
  await player.open("game=blocks&mode=classic");
  await player.press("Pause", "Move buttons");
  const [session, from] = [await context.newCDPSession(page), await on(player, "Left", 1)];
  await touch(session, "touchStart", from);
  for (const y of [600, 400, 150]) {
    await touch(session, "touchMove", { id: 1, x: 60, y });
    await player.frames();
  }
  await touch(session, "touchEnd");
  await player.press("Done");
  await player.open("game=blocks&mode=classic");
  const { x, y } = await on(player, "Left", 1);
  expect(Math.hypot(x - 60, y - 150)).toBeLessThan(3);
});

test("a name is typed through an input method, and a page is scrolled by dragging", async ({ page, context, player }) => {
  await player.open();
  await player.press("All modes", "Game options");
  const [session, field] = [await context.newCDPSession(page), page.getByRole("textbox", { name: "Player 1" })];
  await expect(async () => {
    await touch(session, "touchStart", { id: 1, x: 12, y: 800 });
    for (const y of [760, 650, 500]) {
      await touch(session, "touchMove", { id: 1, x: 12, y });
      await player.frames();
    }
    await touch(session, "touchEnd");
    await expect(field).toBeInViewport({ timeout: 1500 });
  }).toPass();
  await field.tap();
  await session.send("Input.imeSetComposition", { text: "liming", selectionStart: 6, selectionEnd: 6 });
  await session.send("Input.insertText", { text: "李明" });
  await page.keyboard.press("Enter");
  await player.press("Start");
  await expect(page.getByText("李明", { exact: true })).toBeAttached();
});

test("a trainer is played by touch, and names the keys after a fault", async ({ page, player }) => {
  await player.open();
  await player.press("All modes", "Trainers", "Start");
  await page.getByText("Drop the piece into the outline").waitFor();
  await player.press("Turn right", "Turn left", "Hard drop");
  // The outline is put at random. If it lies straight below, the place was right and the turns were too many.
  await expect(player.status).toContainText(/(Not there. The keys are|Finesse fault. It needs only): \w/);
  await player.press("Skip");
  await expect(page.getByText("Finesse · 0/1")).toBeAttached();
});

test("a stone is felt", async ({ page, player }) => {
  await page.addInitScript(() => (navigator.vibrate = (millis: unknown) => Boolean((window.name = String(millis)))));
  await player.open("game=gomoku");
  await player.place("j10");
  await expect.poll(() => page.evaluate(() => window.name)).toBe("8");
});
