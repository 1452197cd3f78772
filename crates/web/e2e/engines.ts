// The same jobs for the desktop's engines and for the page's.

import { execFileSync } from "node:child_process";

import type { Page } from "@playwright/test";

import { ROOT } from "./site";

export interface Series {
  game: string;
  level: number;
  jobs: { job: number[]; networks: string; answer: number[]; seconds: number }[];
}

/** `options` tell Cargo how to build the example that gives them. */
export function desktopAnswers(...options: string[]): Series[] {
  const settings = { cwd: ROOT, maxBuffer: 1 << 28 };
  execFileSync("cargo", ["build", "--quiet", "--locked", "--example", "desktop_answers", ...options], settings);
  const program = `${ROOT}/target/${options.includes("--release") ? "release" : "debug"}/examples/desktop_answers`;
  return JSON.parse(execFileSync(program, settings).toString());
}

/** Call before the page is opened. It then tells of each worker, and of what the workers say. */
export function watchWorkers(page: Page) {
  return page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(source: string | URL) {
        super(source);
        this.addEventListener("message", ({ data }) => dispatchEvent(new CustomEvent("worker", { detail: data })));
      }
    };
  });
}

/** Has one of the page's own lanes do the jobs. The seat of a move is in its job. */
export function pageAnswers(page: Page, { jobs }: Series): Promise<{ answer: number[]; seconds: number }[]> {
  return page.evaluate(async (jobs) => {
    const [answers, lane] = [[], `Test ${performance.now()}`] as [{ answer: number[]; seconds: number }[], string];
    for (const { job, networks } of jobs) {
      const began = performance.now();
      const answer = await new Promise<Uint8Array>((done) => {
        const hear = ({ detail }: CustomEvent) => detail.answer && (removeEventListener("worker", hear as never), done(detail.answer));
        addEventListener("worker", hear as never);
        Reflect.get(window, "shell").start(lane, 1e9, new Uint8Array(job), networks);
      });
      answers.push({ answer: [...answer], seconds: (performance.now() - began) / 1000 });
    }
    return answers;
  }, jobs);
}
