// `fourfive serve` with the page, and the browsers and machines that come to it.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";

import type { Browser, BrowserContext } from "@playwright/test";

import { type Desktop, Player, ROOT, test as base } from "./site";

export class Server {
  private port = "0";
  private process: ChildProcess | undefined;
  private readonly machines: ChildProcess[] = [];
  private readonly contexts: BrowserContext[] = [];
  readonly errors: string[] = [];

  constructor(
    private readonly desktop: Desktop,
    private readonly browser: Browser,
  ) {}

  /** After the first time, on the port that it had. */
  async start(): Promise<void> {
    this.process = this.spawn("serve", "--listen", `127.0.0.1:${this.port}`, "--web", `${ROOT}/dist/web`);
    const [line] = await once(this.process.stdout!, "data");
    this.port = new URL(JSON.parse(String(line)).url).port;
  }

  async kill(): Promise<void> {
    await Promise.all([once(this.process!, "exit"), this.process!.kill("SIGKILL")]);
  }

  /** Plain HTTP, as on a home network. */
  address(query = ""): string {
    return `http://fourfive.test:${this.port}/${query && "?"}${query}`;
  }

  /** Opens a room, and gives the queries of its two links. */
  create(flags: string): { link: string; watch: string } {
    const { link, watch } = this.desktop.run("room", "create", `127.0.0.1:${this.port}`, ...flags.split(" "));
    return { link: new URL(link).search.slice(1), watch: new URL(watch).search.slice(1) };
  }

  /** The same for a tournament. */
  tournament(flags: string): string {
    return new URL(this.desktop.run("tournament", "create", `127.0.0.1:${this.port}`, ...flags.split(" ")).link).search.slice(1);
  }

  /** Has `fourfive join` play there, and gives what it says at the end. */
  async join(query: string, ...flags: string[]) {
    const machine = this.spawn("join", `127.0.0.1:${this.port}/?${query}`, ...flags);
    this.machines.push(machine);
    return JSON.parse((await machine.stdout!.toArray()).join("") || "null");
  }

  /** Someone with a browser of their own. Small screens are quick to draw. */
  async visitor(query: string, hasTouch = false): Promise<Player> {
    const viewport = hasTouch ? { width: 360, height: 640 } : { width: 800, height: 600 };
    const context = await this.browser.newContext({ viewport, hasTouch, isMobile: hasTouch });
    this.contexts.push(context);
    context.on("weberror", (error) => this.errors.push(String(error.error())));
    const player = new Player(await context.newPage(), this, hasTouch);
    await player.open(query);
    return player;
  }

  async close(): Promise<void> {
    [this.process, ...this.machines].forEach((process) => process?.kill("SIGKILL"));
    await Promise.all(this.contexts.map((context) => context.close()));
  }

  private spawn(...words: string[]): ChildProcess {
    return spawn(this.desktop.program, [...words, "--json"], { env: this.desktop.env, stdio: ["ignore", "pipe", words[0] === "serve" ? "ignore" : "inherit"] });
  }
}

export const test = base.extend<{ server: Server }>({
  server: async ({ desktop, browser }, use) => {
    const server = new Server(desktop, browser);
    await server.start();
    await use(server);
    await server.close();
    base.expect(server.errors).toEqual([]);
  },
});
