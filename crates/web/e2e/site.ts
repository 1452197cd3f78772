// A static server for dist/web, under a sub-path, and the means to play the page as a person would.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { type Server, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";

import { type Locator, type Page, test as base, expect } from "@playwright/test";

export const ROOT = resolve(import.meta.dirname, "../../..");
const PATH = "/games/fourfive/";
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

export class Site {
  /** Changes a file on its way, as a new build would. */
  edit = (_file: string, contents: Buffer): Buffer | string => contents;
  private readonly server: Server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://host");
    const file = pathname.slice(PATH.length) || "index.html";
    try {
      const contents = this.edit(file, readFileSync(join(process.env.SITE ?? `${ROOT}/dist/web`, file)));
      // As static hosts do.
      const headers = { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream", "Cache-Control": "max-age=600" };
      response.writeHead(pathname.startsWith(PATH) ? 200 : 404, headers).end(contents);
    } catch {
      response.writeHead(404).end();
    }
  });

  listen(): Promise<void> {
    return new Promise((listening) => this.server.listen(0, "127.0.0.1", listening));
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  /** Plain HTTP, unless it is to be a secure context. */
  address(query = "", isSecure = false): string {
    const { port } = this.server.address() as AddressInfo;
    return `http://${isSecure ? "127.0.0.1" : "fourfive.test"}:${port}${PATH}${query && "?"}${query}`;
  }
}

/** Plays by touch if the page has it, and otherwise by keys and the mouse. */
export class Player {
  constructor(
    readonly page: Page,
    readonly site: Pick<Site, "address">,
    readonly hasTouch: boolean,
  ) {}

  get status(): Locator {
    return this.page.getByRole("status");
  }

  get alert(): Locator {
    return this.page.getByRole("alert");
  }

  async open(query = "", isSecure = false): Promise<void> {
    await this.page.goto(this.site.address(query, isSecure));
    await this.page.locator("#mirror button").first().waitFor();
  }

  control(name: string | RegExp): Locator {
    const roles = ["button", "radio", "combobox"] as const;
    const all = roles.map((role) => this.page.getByRole(role, { name, exact: true }));
    return all.reduce((any, next) => any.or(next)).last();
  }

  point(name: string): Locator {
    return this.page.getByRole("button", { name: new RegExp(`^${name},`) });
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const control of names.map((name) => this.control(name))) {
      // A screen reader's way: the element that is out of sight asks egui to scroll.
      await expect(async () => {
        await control.evaluate((node) => node.scrollIntoView({ block: "nearest" }));
        await expect(control).toBeInViewport({ timeout: 1000 });
      }).toPass({ timeout: 60_000 });
      await (this.hasTouch ? control.tap() : control.click());
      await this.frames();
    }
  }

  async fill(name: string, text: string): Promise<void> {
    await this.page.getByLabel(name, { exact: true }).and(this.page.locator("input")).fill(text);
    await this.frames();
  }

  /** Waits until a press has shown. */
  frames(): Promise<void> {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) {
        await new Promise(requestAnimationFrame);
      }
    });
  }

  /** From the bar, which on a phone has only one menu. */
  async choose(menu: string | undefined, item: string, folded = "Menu"): Promise<void> {
    const isFolded = (await this.control(folded).count()) > 0;
    const isAtHand = !menu && (await this.control(item).count()) > 0;
    await this.press(...(isAtHand ? [] : isFolded ? [folded] : menu ? [menu] : []), item);
  }

  async place(...points: string[]): Promise<void> {
    for (const name of points) {
      await this.point(name).waitFor();
      if (this.hasTouch) {
        await this.point(name).tap();
        await this.point(name).tap();
      } else {
        await this.page.keyboard.type(name);
        await this.page.keyboard.press("Enter");
      }
      await expect(this.point(name)).toHaveAccessibleName(/black|white|黑|白/);
    }
  }

  async drop(count: number): Promise<void> {
    for (let piece = 0; piece < count; piece++) {
      await (this.hasTouch ? this.control("Hard drop").tap() : this.page.keyboard.press("Space"));
    }
  }

  /** Stacks pieces in the middle until the status matches `over`. */
  async topOut(over = "Game over", button = "Hard drop"): Promise<void> {
    const box = this.hasTouch ? await this.control(button).boundingBox() : null;
    while (!(await this.status.textContent())?.match(over)) {
      await (box ? this.page.touchscreen.tap(box.x + 9, box.y + box.height - 9) : this.page.keyboard.press("Space"));
      await this.page.waitForTimeout(250);
    }
  }

  async pick(act: () => Promise<void>, file: string | { name: string; text: string }): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), act()]);
    await chooser.setFiles(typeof file === "string" ? file : { name: file.name, mimeType: "", buffer: Buffer.from(file.text) });
  }

  async download(act: () => Promise<void>, folder: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const file = join(folder, download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }
}

/** The desktop's program, with a data folder of its own. */
export class Desktop {
  readonly home = mkdtempSync(join(tmpdir(), "fourfive-"));

  readonly program = process.env.FOURFIVE ?? `${ROOT}/target/release/fourfive`;
  readonly env = { ...process.env, FOURFIVE_HOME: this.home };

  run(...words: string[]) {
    return JSON.parse(execFileSync(this.program, [...words, "--json"], { env: this.env }).toString());
  }
}

export const test = base.extend<{ site: Site; player: Player; desktop: Desktop }>({
  site: async ({ context }, use) => {
    const site = new Site();
    await site.listen();
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      if (!/^(blob:)?http:\/\/(fourfive\.test|127\.0\.0\.1):/.test(request.url())) {
        faults.push(request.url());
      }
    });
    await use(site);
    site.close();
    expect(faults, "errors, and requests to other hosts").toEqual([]);
  },
  player: ({ page, site, hasTouch }, use) => use(new Player(page, site, hasTouch)),
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  desktop: async ({}, use) => {
    const desktop = new Desktop();
    await use(desktop);
    rmSync(desktop.home, { recursive: true });
  },
});
