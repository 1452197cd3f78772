// The clipboard. A page on plain HTTP has no `navigator.clipboard`, and must do with the older ways.

import type { Inbox } from "./messages";

/** While it is set, a copy event is the page's own. */
let outgoing: string | undefined;

export function isCopying(): boolean {
  return outgoing !== undefined;
}

export function copy(text: string): void {
  if (isSecureContext) {
    navigator.clipboard.writeText(text).catch(() => copyByCommand(text));
  } else {
    copyByCommand(text);
  }
}

function copyByCommand(text: string): void {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  outgoing = text;
  addEventListener("copy", fill);
  const isDone = document.execCommand("copy");
  removeEventListener("copy", fill);
  outgoing = undefined;
  if (!isDone) {
    prompt("", text);
  }
}

/** `words` ask the player to paste, where the page may not read for itself. */
export async function paste(inbox: Inbox, words: string): Promise<void> {
  const read = isSecureContext ? navigator.clipboard.readText() : Promise.reject(new Error("insecure"));
  const text = await read.catch(() => prompt(words));
  if (text) {
    inbox.send({ type: "paste", text });
  }
}
