// When frames are laid out and shown. An idle page has none, and no timer.

import type { Page } from "fourfive-wasm";

import type { Database } from "./database";
import type { Inbox, Input, MirrorFrame, Outcome, Surface } from "./messages";
import { Mirror } from "./mirror";

/** A store that hangs must not stop the game. */
const LONGEST_WAIT_FOR_STORE_MILLIS = 300;
/** The mirror follows a running game no more often. */
const MIRROR_EVERY_MILLIS = 200;
/** A frame that is due sooner waits for the display, and not for a timer. */
const ONE_FRAME_MILLIS = 12;
/** Beyond this, egui means never. */
const LONGEST_TIMER_MILLIS = 2 ** 30;

export class Frames implements Inbox {
  readonly mirror = new Mirror(this);
  private readonly isDark = matchMedia("(prefers-color-scheme: dark)");
  private isFrameAsked = false;
  private isWaitingForStore = false;
  /** When the next frame must be laid out. */
  private due = 0;
  private timer: number | undefined;
  private mirrorTimer: number | undefined;
  private reflectedAt = 0;
  private isBusy = false;
  private hasStopped = false;

  constructor(
    private readonly page: Page,
    private readonly canvas: HTMLCanvasElement,
    private readonly database: Database,
    private readonly obey: (outcome: Outcome) => void,
  ) {
    new ResizeObserver(() => this.wake(0)).observe(canvas);
    addEventListener("resize", () => this.wake(0));
    this.isDark.onchange = () => this.wake(0);
  }

  send(input: Input): boolean {
    this.wake(0);
    return !this.hasStopped && this.page.input(JSON.stringify(input));
  }

  stepNow(): void {
    this.step();
    this.askForFrame();
  }

  /** A hidden page gets no frames, but must still take what a room says. */
  hear(): void {
    return document.hidden ? this.step() : this.wake(0);
  }

  /** After a panic, nothing of Rust's may be called. */
  stop(): void {
    this.hasStopped = true;
  }

  /** Rust calls this in the middle of its work, so it must not call back. */
  wake(millis: number): void {
    const due = performance.now() + millis;
    if (millis < ONE_FRAME_MILLIS) {
      this.due = 0;
      this.askForFrame();
    } else if (due < this.due && millis < LONGEST_TIMER_MILLIS) {
      this.due = due;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.wake(0), millis);
    }
  }

  private askForFrame(): void {
    if (!this.isFrameAsked) {
      this.isFrameAsked = true;
      requestAnimationFrame(() => {
        this.isFrameAsked = false;
        if (this.due === 0) {
          this.step();
        }
        this.showOnceSaved();
      });
    }
  }

  private step(): void {
    clearTimeout(this.timer);
    this.due = Infinity;
    if (!this.hasStopped) {
      const outcome = JSON.parse(this.page.step(JSON.stringify(this.surface()))) as Outcome;
      this.isBusy = outcome.isBusy;
      this.obey(outcome);
    }
  }

  private surface(): Surface {
    const [{ clientWidth: width, clientHeight: height }, isDark] = [this.canvas, this.isDark.matches];
    const isFullScreen = Boolean(document.fullscreenElement);
    return { width, height, pixelRatio: devicePixelRatio, isDark, isFullScreen, isHidden: document.hidden };
  }

  /** No move shows before it is saved. */
  private showOnceSaved(): void {
    const saving = this.database.urgentWrites();
    if (!saving) {
      this.show();
    } else if (!this.isWaitingForStore) {
      this.isWaitingForStore = true;
      const patience = new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_FOR_STORE_MILLIS, true));
      void Promise.race([saving.then(() => false), patience]).then((hasHung) => {
        this.isWaitingForStore = false;
        return hasHung ? this.show() : this.showOnceSaved();
      });
    }
  }

  private show(): void {
    if (this.hasStopped) {
      return;
    }
    // Resizing clears the canvas, so it is done only together with painting.
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight].map((side) =>
      Math.max(1, Math.round(side * devicePixelRatio)),
    ) as [number, number];
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    this.page.paint();
    this.reflect();
  }

  /** The mirror follows each frame, except while Blocks runs: its figures change in every one. */
  private reflect(): void {
    const wait = this.isBusy ? this.reflectedAt + MIRROR_EVERY_MILLIS - performance.now() : 0;
    clearTimeout(this.mirrorTimer);
    if (wait > 0) {
      this.mirrorTimer = setTimeout(() => void (this.database.urgentWrites() ?? this.reflect()), wait);
      return;
    }
    this.reflectedAt = performance.now();
    const json = this.hasStopped ? undefined : this.page.mirror();
    if (json !== undefined) {
      this.mirror.update(JSON.parse(json) as MirrorFrame);
    }
  }
}
