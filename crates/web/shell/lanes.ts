// The engines' workers: one for each lane, begun for its first job.

import { assetBytes, fetchAsset } from "./assets";
import type { FromWorker, Network, ToWorker } from "./messages";

/** Filled in by `tools/build_web`. It is in this file so that no update can take it from a running page. */
declare const WORKER_SOURCE: string;

/** A job that is stopped may end by itself for so long, since a new worker costs as much. */
const GRACE_MILLIS = 40;
/** An idle worker is ended to free its tables. A seat's remembers its game, and is kept longer. */
const IDLE_MILLIS = { seat: 30 * 60_000, other: 60_000 };

interface Job {
  /** There is none if no answer is wanted. */
  id: number | undefined;
  bytes: Uint8Array;
  networks: string[];
}

export interface Listener {
  answer(id: number, answer: Uint8Array): void;
  fail(id: number, cause: string): void;
}

let source: string | undefined;
let engines: Promise<WebAssembly.Module> | undefined;
const fetched = new Map<string, Promise<Network>>();

export function fetchNetwork(name: string): Promise<Network> {
  const network = fetched.get(name) ?? assetBytes(name).then((weights): Network => [name, weights]);
  fetched.set(name, network);
  network.catch(() => fetched.delete(name));
  return network;
}

function fetchEngines(): Promise<WebAssembly.Module> {
  engines ??= WebAssembly.compileStreaming(fetchAsset("engines"));
  engines.catch(() => (engines = undefined));
  return engines;
}

export class Lanes {
  private readonly lanes = new Map<string, Lane>();

  constructor(private readonly listener: Listener) {}

  start(name: string, id: number, bytes: Uint8Array, networks: string): void {
    const idle = name.startsWith("Seat") ? IDLE_MILLIS.seat : IDLE_MILLIS.other;
    const lane = this.lanes.get(name) ?? new Lane(this.listener, idle);
    this.lanes.set(name, lane);
    lane.add({ id, bytes: bytes.slice(), networks: networks.split(" ").filter(Boolean) });
  }

  stop(id: number): void {
    this.lanes.forEach((lane) => lane.stop((job) => job.id === id));
  }

  rest(name: string, bytes: Uint8Array): void {
    this.lanes.get(name)?.stop(() => true);
    this.lanes.get(name)?.add({ id: undefined, bytes: bytes.slice(), networks: [] });
  }
}

class Lane {
  private worker: Worker | undefined;
  /** The networks that the worker has. */
  private provided: string[] = [];
  private waiting: Job[] = [];
  private current: Job | undefined;
  /** Ends the worker, when it has been stopped or idle for long enough. */
  private timer: number | undefined;

  constructor(
    private readonly listener: Listener,
    private readonly idleMillis: number,
  ) {}

  add(job: Job): void {
    this.waiting.push(job);
    if (!this.current) {
      this.next();
    }
  }

  /** A busy worker hears nothing without shared memory, so it is ended. */
  stop(isMeant: (job: Job) => boolean): void {
    this.waiting = this.waiting.filter((job) => !isMeant(job));
    if (this.current?.id !== undefined && isMeant(this.current)) {
      this.current.id = undefined;
      this.timer = setTimeout(() => this.end(), GRACE_MILLIS);
    }
  }

  private next(): void {
    clearTimeout(this.timer);
    const job = (this.current = this.waiting.shift());
    if (!job) {
      this.timer = this.worker && setTimeout(() => this.end(), this.idleMillis);
      return;
    }
    const lacking = job.networks.filter((name) => !this.provided.includes(name));
    Promise.all([fetchEngines(), ...lacking.map(fetchNetwork)]).then(
      ([module, ...networks]) => this.current === job && this.post(job, module, networks),
      (error: unknown) => this.current === job && this.fail(String(error)),
    );
  }

  private post(job: Job, module: WebAssembly.Module, networks: Network[]): void {
    this.provided.push(...networks.map(([name]) => name));
    (this.worker ??= this.begin(module)).postMessage({ job: job.bytes, networks } satisfies ToWorker);
  }

  private begin(module: WebAssembly.Module): Worker {
    source ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
    const worker = new Worker(source);
    worker.postMessage({ module } satisfies ToWorker);
    worker.onerror = (event) => this.worker === worker && this.fail(event.message);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.worker === worker && this.hear(data);
    return worker;
  }

  private hear(message: FromWorker): void {
    if ("crashed" in message) {
      this.fail(message.crashed);
    } else if ("done" in message) {
      this.next();
    } else if (this.current?.id !== undefined) {
      this.listener.answer(this.current.id, message.answer);
    }
  }

  private fail(cause: string): void {
    const id = this.current?.id;
    this.end();
    if (id !== undefined) {
      this.listener.fail(id, cause);
    }
  }

  private end(): void {
    this.worker?.terminate();
    [this.worker, this.provided] = [undefined, []];
    this.next();
  }
}
