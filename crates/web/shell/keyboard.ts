// Keys, which go to the game the moment they arrive, and the clipboard's events.

import { isCopying } from "./clipboard";
import type { Files } from "./files";
import type { Inbox } from "./messages";
import { type Mirror, isField } from "./mirror";

/** With Ctrl, these are Fourfive's shortcuts. Every other is left to the browser. */
const SHORTCUTS = /^[oszy]$/i;
const FUNCTION_KEY = /^F\d+$/;

export function listenToKeys(inbox: Inbox, mirror: Mirror, files: Files): void {
  const onKey = (event: KeyboardEvent) => {
    const { key, code, repeat, target } = event;
    const [pressed, command] = [event.type === "keydown", event.ctrlKey || event.metaKey];
    // A field keeps all but the keys that leave it.
    const leaves = key === "Tab" || key === "Escape" || (key === "Enter" && target instanceof HTMLInputElement);
    if (event.isComposing || typeof code !== "string" || (pressed && isField(target) && !leaves)) {
      return;
    }
    if ((key === "Enter" || key === " ") && mirror.hasStrayFocus()) {
      return;
    }
    const [shift, alt, at] = [event.shiftKey, event.altKey, event.timeStamp];
    const isTaken = inbox.send({ type: "key", code, key, pressed, repeat, shift, alt, command, at });
    const isBrowsers = alt || (command ? !SHORTCUTS.test(key) : FUNCTION_KEY.test(key));
    // A game takes every key while it runs, but a reload must still work.
    if (!isBrowsers || (isTaken && !FUNCTION_KEY.test(key)) || key === "F11" || key === "F4") {
      event.preventDefault();
    }
    if (pressed) {
      mirror.dropStrayFocus();
    }
    if (pressed && !isTaken) {
      // The press may open a dialog or start a game, and so decide whom the next one is for.
      inbox.stepNow();
    }
  };
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);

  addEventListener("copy", (event) => {
    if (!isField(event.target) && !isCopying()) {
      inbox.send({ type: "copy" });
    }
  });
  addEventListener("paste", (event) => {
    const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData("text")];
    if (!isField(event.target) && (file ?? text)) {
      event.preventDefault();
      inbox.send(text || !file ? { type: "paste", text: text ?? "" } : { type: "drop-files", names: [files.take(file)] });
    }
  });
}
