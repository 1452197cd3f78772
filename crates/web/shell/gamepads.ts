// Gamepads. A browser tells nothing of their buttons, so they are polled while one is plugged in.

import type { Inbox } from "./messages";

const POLL_MILLIS = 8;
/** In the order of the standard mapping, by the names that the settings use. */
const BUTTONS =
  "south east west north left-shoulder right-shoulder left-trigger right-trigger select start left-stick right-stick up down left right".split(" ");

interface State {
  pressed: boolean[];
  stick: string;
}

export function listenToGamepads(inbox: Inbox): void {
  const known = new Map<number, State>();
  let timer: number | undefined;

  const follow = ({ index: pad, buttons, axes, timestamp }: Gamepad) => {
    const [old, at] = [known.get(pad), Math.min(timestamp, performance.now())];
    // In coarse steps, since a stick at rest trembles.
    const [x = 0, y = 0] = axes.map((axis) => Math.round(axis * 20) / 20);
    const state = { pressed: BUTTONS.map((_, index) => buttons[index]?.pressed ?? false), stick: `${x} ${y}` };
    known.set(pad, state);
    if (!old) {
      inbox.send({ type: "pad-plug", pad, isPlugged: true });
    }
    BUTTONS.forEach((button, index) => {
      const pressed = state.pressed[index] ?? false;
      if (pressed !== (old?.pressed[index] ?? false)) {
        inbox.send({ type: "pad-button", pad, button, pressed, at });
      }
    });
    if (state.stick !== (old?.stick ?? "0 0")) {
      inbox.send({ type: "pad-stick", pad, x, y: -y, at });
    }
  };

  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    pads.forEach(follow);
    for (const pad of known.keys()) {
      if (pads.every(({ index }) => index !== pad)) {
        known.delete(pad);
        inbox.send({ type: "pad-plug", pad, isPlugged: false });
      }
    }
    clearTimeout(timer);
    timer = pads.length > 0 ? setTimeout(poll, POLL_MILLIS) : undefined;
  };
  addEventListener("gamepadconnected", poll);
}
