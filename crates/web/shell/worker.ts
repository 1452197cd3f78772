// A Web Worker that runs the engines of one lane.

import { Thinker, initSync } from "fourfive-engines";

import type { FromWorker, ToWorker } from "./messages";

function post(message: FromWorker): void {
  postMessage(message);
}

Object.assign(globalThis, {
  shell: {
    tell: (answer: Uint8Array) => post({ answer: answer.slice() }),
    crashed: (report: string) => post({ crashed: report }),
  },
});

let thinker: Thinker | undefined;

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("module" in data) {
    initSync({ module: data.module });
    thinker = Thinker.start();
    return;
  }
  data.networks.forEach((network) => Thinker.provide(...network));
  thinker?.work(data.job);
  post({ done: true });
};
