// Every screen where it is tightest. With SHOTS naming a folder, each is pictured there at four sizes in both languages.

import { readFileSync, readdirSync } from "node:fs";

import { type Page, expect } from "@playwright/test";

import { test } from "./server";
import { Player, ROOT } from "./site";

const SIZES = [
  [360, 640, ["en", "zh-CN"]],
  [390, 844, []],
  [844, 390, ["en"]],
  [1440, 900, []],
] as const;

/** The messages that have no arguments. */
function translator(language: string): (id: string) => string {
  const folder = `${ROOT}/crates/text/locales/${language}`;
  const source = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, "utf8")).join("");
  return (id) => new RegExp(`^${id} = (.+)$`, "m").exec(source)![1]!;
}

/** Controls that leave the screen, overlap, or are too small for a finger. */
function flaws(page: Page, isForFingers: boolean): Promise<string[]> {
  return page.evaluate((least) => {
    const all = [...document.querySelectorAll<HTMLElement>("#mirror :is(button, input, textarea, [role=slider], .words)")]
      .map((node) => ({ node, name: node.ariaLabel ?? node.textContent, box: node.getBoundingClientRect() }))
      .filter(({ name, box }) => !/^[a-v]\d+, /.test(name) && box.top < innerHeight);
    const found = document.documentElement.scrollHeight > innerHeight ? ["the page scrolls"] : [];
    for (const [index, { node, name, box }] of all.entries()) {
      const isControl = node.className !== "words";
      // One that is nearly scrolled into view is a tenth short.
      if (isControl && (box.width < least - 0.5 || box.height < 0.9 * least - 0.5)) {
        found.push(`${name} is ${box.width} x ${box.height}`);
      }
      if (box.left < 0 || box.right > innerWidth + 1 || (!isControl && box.right >= innerWidth)) {
        found.push(`${name} leaves the screen`);
      }
      for (const other of all.slice(0, index)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        const isInside = across >= box.width - 1 && down >= box.height - 1;
        if (node.style.zIndex === other.node.style.zIndex && Math.min(across, down) > 5 && !isInside) {
          found.push(`${name} overlaps ${other.name}`);
        }
      }
    }
    return found;
  }, isForFingers ? 44 : 0);
}

for (const [width, height, languages] of SIZES) {
  for (const language of process.env.SHOTS ? ["en", "zh-CN"] : languages) {
    test.describe(() => {
      const hasTouch = width < 1000;
      test.use({ viewport: { width, height }, hasTouch, isMobile: hasTouch });

      test(`every screen fits ${width} x ${height} in ${language}`, async ({ page, server, hasTouch }) => {
        const player = new Player(page, server, hasTouch);
        const say = translator(language);
        const press = (...ids: string[]) => player.press(...ids.map(say));
        const open = (query: string) => player.open(`lang=${language}&${query}`);
        const back = async () => {
          await page.goBack();
          await player.frames();
        };
        let count = 0;
        const look = async (screen: string) => {
          await page.waitForTimeout(250);
          expect.soft(await flaws(page, hasTouch), screen).toEqual([]);
          const name = `${width}-${language}-${String(++count).padStart(2, "0")}-${screen}.png`;
          await (process.env.SHOTS ? page.screenshot({ path: `${process.env.SHOTS}/${name}` }) : null);
        };
        const scroll = async (screens: number) => {
          await page.mouse.move(width - 30, height - 20);
          await page.mouse.wheel(0, screens * height);
          await page.waitForTimeout(500);
        };

        await open("game=gomoku&rule=renju&moves=h8h9i8i9j8a1k8b1");
        await press("resign");
        await look("question");
        await press("cancel");
        await player.place("l8");
        await look("gomoku-over");
        await press("review", "review-reveal");
        await look("gomoku-review");
        await press("review-study", "tab-engine");
        await look("study");
        await press("tab-explorer", "explorer-all");
        await press("search-more");
        await look("library");
        await press("library-collections");
        await look("collections");
        await open("game=gomoku&rule=renju&moves=h8h9&study");
        await press("tab-explorer");
        await look("explorer");
        await player.press(new RegExp(`^${say("explorer-learn").replace("{ $side }", say("side-white"))}`));
        await player.choose(say("menu-train"), say("repertoire-train"), say("menu"));
        await look("quiz");

        await open("game=blocks&mode=sprint&seed=5");
        await page.waitForTimeout(3200);
        await look("sprint");
        await (hasTouch ? press("pause") : page.keyboard.press("p"));
        await look("paused");
        await press("continue");
        await player.topOut(say("game-over"), say("control-hard-drop"));
        await look("results");
        await press("review");
        await player.control(say("try-again")).waitFor();
        await look("blocks-review");
        await back();
        await press("watch-replay");
        await look("replay");
        await press("take-over-replay", ...(hasTouch ? ["tools"] : []));
        await look("practice");

        await open("game=gomoku&computer=1");
        await player.place("j10");
        await expect(player.status).toContainText("2");
        await (hasTouch ? player.point("c18").tap() : null);
        await look("gomoku");
        await back();
        await look("welcome");
        await press("welcome-casual");
        await look("home");
        await press("progress");
        await page.getByText(say("achievements"), { exact: true }).waitFor();
        await look("progress");
        await back();
        for (const [screen, start] of [["puzzles", "rush"], ["lessons", "lessons-begin"]] as const) {
          await press(screen);
          await look(screen);
          for (const game of ["gomoku", "blocks"]) {
            await player.press(`${say(start)}: ${say(game)}`);
            await page.waitForTimeout(1000);
            await look(`${screen}-${game}`);
            await back();
          }
          await back();
        }
        await press("today-gomoku-spoken");
        await player.control(say("puzzle-solution")).waitFor();
        await look("daily");
        await back();
        await press("home-all");
        await look("all-modes");
        for (const screen of ["game-options", "modes-and-records", "mode-versus", "mode-minimal"]) {
          await press(screen);
          await look(screen);
          await back();
        }
        await press("trainers");
        await look("trainers");
        await press("opener-dt-cannon");
        await page.getByText(say("task-build")).waitFor();
        await look("opener");
        await back();
        await look("openers");
        await press("train-calm");
        await look("calm");
        await back();
        await back();
        for (const screen of ["history", "settings"]) {
          await press(...(height < 400 ? ["menu"] : []));
          await (screen === "history" && height < 400 ? look("menu") : null);
          await press(screen);
          await look(screen);
          await (screen === "history" ? back() : null);
        }
        for (const part of [2, 3, 4]) {
          await scroll(hasTouch ? 1.6 : 0.9);
          await look(`settings-${part}`);
        }

        await open("game=blocks&rules=retro,previews=3");
        await look("rules");
        for (const rules of ["retro", "20g"]) {
          await open(`game=blocks&mode=marathon&rules=${rules}`);
          await page.waitForTimeout(1700);
          await look(rules);
        }

        await open("");
        await press("play-a-friend");
        await look("friends");
        await press("room-versus");
        await look("friends-versus");
        const gomoku = server.create("--game gomoku --rule renju --clock 300").link;
        await open(gomoku);
        await player.control(say("room-copy-link")).waitFor();
        await look("lobby");
        void server.join(gomoku, "--computer", "1", "--name", "Zoë");
        await player.place("h8");
        await expect(player.status).toContainText("2");
        await look("room-gomoku");
        for (const seats of [2, 8]) {
          await open(server.create(`--game blocks --rounds 1 --players ${seats}${" --computer 2".repeat(seats - 1)}`).link);
          await page.waitForTimeout(5000);
          await look(`room-blocks-${seats}`);
        }
        await player.choose(say("room"), say("resign"), say("menu"));
        await press("confirm-resign-yes");
        await player.control(say("play-again")).waitFor();
        await look("room-results");

        await open("online");
        await press("club-account", "account-sign-up");
        await player.fill(say("account-name"), "Zoë 李");
        await player.fill(say("account-password"), "correct horse");
        await look("sign-up");
        await press("account-open");
        await player.control(say("account-code-kept")).waitFor();
        await look("recovery-code");
        await press("account-code-kept", "club-play");
        await look("club");
        await press("club-new-challenge", "club-offer", "room-versus");
        await look("seeking");
        await press("cancel", "tournaments");
        await look("new-tournament");
        const swiss = server.tournament("--game gomoku --size 9 --system swiss --players 6 --rounds 1");
        [1, 2, 3, 4, 5].forEach((number) => void server.join(swiss, "--computer", "1", "--name", `Bot ${number}`));
        await open(swiss);
        await expect(player.status).toContainText("5");
        await look("tournament-waiting");
        await press("tournament-project");
        await look("projector");
        await press("tournament-stop-projecting", "tournament-join", "resign", "confirm-resign-yes");
        await look("fixture-over");
        await player.control(say("tournament-save-csv")).waitFor();
        await look("tournament");
        await open("online");
        await press("club-tables");
        await look("tables");
        await press("club-account", "account-profile");
        await page.getByText(say("profile-unrated")).waitFor();
        await look("profile");
      });
    });
  }
}
