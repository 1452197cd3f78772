// Loads Fourfive into the page, and connects it to the browser.

import init, { Page } from "fourfive-wasm";

import { fetchAsset } from "./assets";
import { copy, paste } from "./clipboard";
import { expectsChinese, showFault, showProgress, uncover } from "./cover";
import { Database } from "./database";
import { Files, download, downloadAsPng } from "./files";
import { Fonts } from "./fonts";
import { Frames } from "./frames";
import { listenToGamepads } from "./gamepads";
import { listenToKeys } from "./keyboard";
import { Lanes, fetchNetwork } from "./lanes";
import { Library } from "./library";
import type { Inbox, Outcome, Shell } from "./messages";
import { Navigation, gameBeforeReload } from "./navigation";
import { listenToPointers } from "./pointer";
import { dial } from "./socket";
import { Speaker } from "./speaker";

const stage = document.querySelector<HTMLElement>("#stage")!;
const canvas = stage.querySelector("canvas")!;
const address = location.origin + location.pathname;
const isForFingers = matchMedia("(pointer: coarse)").matches;
const [database, fonts, speaker] = [new Database(), new Fonts(), new Speaker()];
const [files, library] = [new Files(database), new Library()];

/** Each is there once the page has been made. */
const parts: { page?: Page; frames?: Frames; navigation?: Navigation } = {};

function lend(lanes: Lanes): void {
  const shell: Shell = {
    wake: (millis) => parts.frames?.wake(millis),
    crashed: (report) => {
      parts.frames?.stop();
      showFault("crashed", report);
    },
    sleep: (millis) => new Promise((resolve) => setTimeout(resolve, millis)),
    breathe: () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(null);
      }),
    write: (changes, isUrgent) => database.write(changes, isUrgent),
    read: (keys) => database.read(keys),
    rekey: (from, to) => database.rekey(from, to),
    readRow: (key) => library.read(key),
    commitRows: (...swap) => library.commit(...swap),
    start: (...job) => lanes.start(...job),
    stop: (id) => lanes.stop(id),
    rest: (...job) => lanes.rest(...job),
    // Until it comes, the heuristic bot plays.
    fetchNetwork: (name) => void fetchNetwork(name).then((network) => Page.provide(...network), () => {}),
    choose: (...kind) => files.choose(...kind),
    inside: (folder) => files.inside(folder),
    size: (file) => files.size(file),
    contents: (file, most) => files.contents(file, most),
    picture: (file) => files.picture(file),
    download: (file, bytes) => download(file, bytes.slice()),
    downloadAsPng,
    dial: (address) => dial(address, () => parts.frames?.hear()),
    glyph: (...request) => fonts.glyph(...request),
  };
  Object.assign(globalThis, { shell });
}

/** Does what a frame has asked for. */
function obey(outcome: Outcome): void {
  const root = document.documentElement;
  const theme = outcome.isDark ? "dark" : "light";
  if (root.dataset.theme !== theme || root.lang !== outcome.language) {
    [root.dataset.theme, root.lang] = [theme, outcome.language];
    const colour = getComputedStyle(root).getPropertyValue("--card");
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
  }
  if (outcome.title !== null) {
    document.title = outcome.title;
  }
  if (outcome.copy !== null) {
    copy(outcome.copy);
    if (isForFingers && outcome.copy.startsWith(address) && "share" in navigator) {
      navigator.share({ url: outcome.copy }).catch(() => {});
    }
  }
  if (outcome.paste !== null && parts.frames) {
    void paste(parts.frames, outcome.paste);
  }
  if (outcome.fullScreen !== null && document.fullscreenEnabled) {
    (outcome.fullScreen ? root.requestFullscreen() : document.exitFullscreen()).catch(() => {});
  }
  outcome.sounds.forEach((sound) => speaker.play(...sound));
  if (outcome.hasMusic) {
    speaker.playMusic((count) => parts.page?.music(count) ?? new Float32Array());
  }
  // A browser complains of a vibration that comes before the first press.
  if (outcome.vibration !== null && isForFingers && "vibrate" in navigator && navigator.userActivation.hasBeenActive) {
    navigator.vibrate(outcome.vibration);
  }
  parts.navigation?.follow({ depth: outcome.depth, game: outcome.game, room: outcome.room });
}

/** A page that is hidden may never be heard from again, so that is when it saves. */
function listenToPresence(inbox: Inbox): void {
  const hide = () => {
    inbox.send({ type: "focus", hasFocus: false });
    inbox.send({ type: "hidden" });
  };
  const show = () => inbox.send({ type: "focus", hasFocus: true });
  document.addEventListener("visibilitychange", () => (document.hidden ? hide() : show()));
  show();
  addEventListener("pagehide", hide);
  addEventListener("pageshow", show);
  addEventListener("focus", show);
  addEventListener("blur", () => inbox.send({ type: "focus", hasFocus: false }));
  // A phone takes the graphics away from a page in the background. A reload returns to the game.
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    hide();
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}

async function start(gl: WebGL2RenderingContext): Promise<void> {
  if (expectsChinese()) {
    void fonts.fetchNext();
  }
  const compiling = WebAssembly.compileStreaming(fetchAsset("fourfive", showProgress));
  const [module, stored] = await Promise.all([compiling, database.contents()]);
  await init({ module_or_path: module });
  lend(
    new Lanes({
      answer: (id, answer) => parts.page?.answer(id, answer),
      fail: (id, cause) => parts.page?.fail(id, cause),
    }),
  );
  const page = (parts.page = new Page(gl, stored, address, location.search, gameBeforeReload(), isForFingers));
  database.follow((heads) => page.follow(heads));
  fonts.add = (name, data) => page.addFont(name, data);
  if (page.language() === "zh-CN") {
    await fonts.addNext();
  }

  const frames = (parts.frames = new Frames(page, canvas, database, obey));
  parts.navigation = new Navigation(frames);
  listenToKeys(frames, frames.mirror, files);
  listenToPointers(frames, stage, files);
  listenToGamepads(frames);
  listenToPresence(frames);
  uncover();
  frames.stepNow();
  // It fetches all the rest, so it waits until the first frame has what it needs.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
if (!gl) {
  showFault("noWebGl");
} else if (!("WebAssembly" in window && "TransformStream" in window)) {
  showFault("tooOld");
} else {
  start(gl).catch((error: unknown) => {
    const isUnknownCode = error instanceof WebAssembly.CompileError;
    showFault(isUnknownCode ? "tooOld" : parts.page ? "crashed" : "notLoaded", String(error));
  });
}
