// What passes between this half and the Rust one. `src/input.rs`, `src/mirror.rs` and
// `src/browser/page.rs` have the same types, and `src/browser/shell.rs` the same calls.

import type { RowChange } from "./library";

export type MirrorAction = "click" | "focus" | "reveal" | "set-text";
export type PointerPhase = "down" | "move" | "up" | "cancel";

export type Input =
  | {
      type: "key";
      code: string;
      key: string;
      pressed: boolean;
      repeat: boolean;
      shift: boolean;
      alt: boolean;
      command: boolean;
      at: number;
    }
  | { type: "pointer"; phase: PointerPhase; finger: number | null; button: number; x: number; y: number }
  | { type: "wheel"; x: number; y: number }
  | { type: "copy" | "hidden" | "back" }
  | { type: "paste"; text: string }
  | { type: "drop-files"; names: string[] }
  | { type: "focus"; hasFocus: boolean }
  | { type: "act"; id: string; action: MirrorAction; text?: string }
  | { type: "pad-plug"; pad: number; isPlugged: boolean }
  | { type: "pad-button"; pad: number; button: string; pressed: boolean; at: number }
  | { type: "pad-stick"; pad: number; x: number; y: number; at: number };

/** Where inputs go. */
export interface Inbox {
  /** For the next frame. Says whether the game has taken it at once. */
  send(input: Input): boolean;
  /** Lays a frame out now. Only in answer to a press may a page open a picker, or copy. */
  stepNow(): void;
}

export interface Surface {
  width: number;
  height: number;
  pixelRatio: number;
  isDark: boolean;
  isFullScreen: boolean;
  isHidden: boolean;
}

export interface Outcome {
  title: string | null;
  copy: string | null;
  paste: string | null;
  fullScreen: boolean | null;
  sounds: [index: number, gain: number][];
  vibration: number | null;
  hasMusic: boolean;
  isBusy: boolean;
  depth: number;
  game: string | null;
  room: string | null;
  language: string;
  isDark: boolean;
}

export interface MirrorElement {
  id: string;
  role: string;
  name: string;
  rect: [left: number, top: number, width: number, height: number] | null;
  value: string | null;
  range: [least: number, present: number, greatest: number] | null;
  isChosen: boolean | null;
  isDisabled: boolean;
  hasFocus: boolean;
  layer: number;
}

export interface MirrorFrame {
  elements: MirrorElement[];
  status: string;
  alert: string;
}

export interface Glyph {
  image: ImageData;
  /** Of the image, from the pen on the baseline. */
  left: number;
  top: number;
  advance: number;
}

export interface Line {
  readonly isClosed: boolean;
  send(text: string): void;
  receive(): string | undefined;
  close(): void;
}

/** What Rust calls, as the global `shell`. Bytes that it passes are only lent for the call. */
export interface Shell {
  wake(millis: number): void;
  crashed(report: string): void;
  sleep(millis: number): Promise<void>;
  /** Lets a frame and any input through. A timer would be slowed down in a hidden tab. */
  breathe(): Promise<unknown>;

  write(changes: string, isUrgent: boolean): Promise<void>;
  read(keys: string): Promise<unknown[]>;
  rekey(from: string, to: string): Promise<unknown>;

  readRow(key: string): Promise<unknown>;
  commitRows(key: string, expected: Uint8Array | undefined, changes: RowChange[]): Promise<boolean>;

  start(lane: string, id: number, job: Uint8Array, networks: string): void;
  stop(id: number): void;
  rest(lane: string, job: Uint8Array): void;
  /** For the page itself, which plays the bot where pieces fall too fast to wait for a worker. */
  fetchNetwork(name: string): void;

  choose(isPicture: boolean, isFolder: boolean): Promise<string | undefined>;
  inside(folder: string): string[] | undefined;
  size(file: string): number;
  contents(file: string, most: number): Promise<ArrayBuffer>;
  picture(file: string): Promise<ImageData>;
  download(file: string, bytes: Uint8Array): void;
  downloadAsPng(file: string, svg: string): Promise<void>;

  dial(address: string): Line;

  glyph(cluster: string, pixels: number, offset: number, isBold: boolean): Glyph | undefined;
}

export type Network = [name: string, weights: Uint8Array];

export type ToWorker =
  | { module: WebAssembly.Module }
  | { job: Uint8Array; networks: Network[] };

export type FromWorker = { answer: Uint8Array } | { done: true } | { crashed: string };
