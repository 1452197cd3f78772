// The mouse, pens and fingers, and files that are dropped.

import type { Files } from "./files";
import type { Inbox, PointerPhase } from "./messages";
import { isField } from "./mirror";

const PIXELS_PER_LINE = 32;

/** Whatever element of the mirror a pointer is on, it acts by its place on the canvas. */
export function listenToPointers(inbox: Inbox, stage: HTMLElement, files: Files): void {
  const down = new Set<number>();
  const send = (phase: PointerPhase, event: PointerEvent) => {
    const { left, top } = stage.getBoundingClientRect();
    const finger = event.pointerType === "touch" ? event.pointerId >>> 0 : null;
    const [x, y] = [event.clientX - left, event.clientY - top];
    inbox.send({ type: "pointer", phase, finger, button: event.button, x, y });
  };

  stage.addEventListener("pointerdown", (event) => {
    // Further buttons are the browser's Back and Forward.
    if (!isField(event.target) && event.button <= 2) {
      down.add(event.pointerId);
      send("down", event);
    }
  });
  // On the window, since the element that was pressed may be gone.
  addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch" || down.has(event.pointerId)) {
      send("move", event);
    }
  });
  for (const phase of ["up", "cancel"] as const) {
    addEventListener(`pointer${phase}`, (event) => {
      if (down.delete(event.pointerId)) {
        send(phase, event);
        inbox.stepNow();
      }
    });
  }

  // Where the keyboard is, egui decides. A touch that is left to the browser would also zoom, select,
  // or click whatever has come to lie under it.
  for (const type of ["mousedown", "touchstart", "contextmenu"]) {
    const keep = (event: Event) => event.cancelable && !isField(event.target) && event.preventDefault();
    stage.addEventListener(type, keep, { passive: false });
  }
  const onWheel = (event: WheelEvent) => {
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
    if (!event.ctrlKey) {
      inbox.send({ type: "wheel", x: event.deltaX * unit, y: event.deltaY * unit });
    }
  };
  stage.addEventListener("wheel", onWheel, { passive: true });

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const dropped = Array.from(event.dataTransfer?.items ?? []).filter((item) => item.kind === "file");
    const text = event.dataTransfer?.getData("text");
    event.preventDefault();
    if (dropped.length > 0) {
      void files.takeDropped(dropped).then((names) => inbox.send({ type: "drop-files", names }));
    } else if (text) {
      inbox.send({ type: "paste", text });
    }
  });
}
