// Sound through Web Audio. Rust makes the samples.

import { Page } from "fourfive-wasm";

/** After so long the device is let go, so that an idle page uses no CPU. */
const LONGEST_SILENCE_MILLIS = 5000;
/** Music is made in pieces of so many seconds, and this far ahead, so that a slow frame leaves no gap. */
const [PIECE, AHEAD] = [0.05, 0.4];

export class Speaker {
  private output: { context: AudioContext; limiter: AudioNode } | undefined;
  private readonly clips = new Map<number, AudioBuffer>();
  private timer: number | undefined;
  private musicTimer: number | undefined;
  /** On the device's clock. */
  private musicEndsAt = 0;

  constructor() {
    // A browser lets a page begin to sound only in answer to a press.
    for (const type of ["pointerup", "keydown"]) {
      addEventListener(type, () => this.wake(), { capture: true });
    }
  }

  play(index: number, gain: number): void {
    const output = this.output && this.wake();
    if (output) {
      const source = new AudioBufferSourceNode(output.context, { buffer: this.clip(index) });
      source.connect(new GainNode(output.context, { gain })).connect(output.limiter);
      source.start();
    }
  }

  /** Plays what `next` gives, until it gives nothing. */
  playMusic(next: (count: number) => Float32Array): void {
    this.musicTimer ??= setInterval(() => {
      const output = this.output && this.wake();
      while (output && this.musicEndsAt < output.context.currentTime + AHEAD) {
        const samples = next(PIECE * Page.sampleRate());
        if (samples.length === 0) {
          clearInterval(this.musicTimer);
          this.musicTimer = undefined;
          return;
        }
        const source = new AudioBufferSourceNode(output.context, { buffer: asBuffer(samples) });
        source.connect(output.limiter);
        // On a whole sample, or the pieces would click where they meet.
        const soonest = Math.ceil(output.context.currentTime / PIECE) * PIECE;
        const start = Math.max(this.musicEndsAt, soonest);
        source.start(start);
        this.musicEndsAt = start + PIECE;
      }
    }, 1000 * PIECE);
  }

  private wake(): typeof this.output {
    if (!this.output && "AudioContext" in window) {
      const context = new AudioContext({ sampleRate: Page.sampleRate() });
      const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20, attack: 0 });
      limiter.connect(context.destination);
      this.output = { context, limiter };
    }
    const context = this.output?.context;
    if (context?.state !== "running") {
      context?.resume().catch(() => {});
    }
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void context?.suspend(), LONGEST_SILENCE_MILLIS);
    return this.output;
  }

  private clip(index: number): AudioBuffer {
    let clip = this.clips.get(index);
    if (!clip) {
      clip = asBuffer(Page.samples(index));
      this.clips.set(index, clip);
    }
    return clip;
  }
}

function asBuffer(samples: Float32Array): AudioBuffer {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: Page.sampleRate() });
  buffer.getChannelData(0).set(samples);
  return buffer;
}
