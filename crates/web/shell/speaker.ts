// Sound through Web Audio. Rust makes the samples.

import { Page } from "fourfive-wasm";

/** After so long the device is let go, so that an idle page uses no CPU. */
const LONGEST_SILENCE_MILLIS = 5000;

export class Speaker {
  private output: { context: AudioContext; limiter: AudioNode } | undefined;
  private readonly clips = new Map<number, AudioBuffer>();
  private timer: number | undefined;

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

  private wake(): typeof this.output {
    if (!this.output && "AudioContext" in window) {
      const context = new AudioContext();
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
      const samples = Page.samples(index);
      clip = new AudioBuffer({ length: samples.length, sampleRate: Page.sampleRate() });
      clip.getChannelData(0).set(samples);
      this.clips.set(index, clip);
    }
    return clip;
  }
}
