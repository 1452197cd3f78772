// The browser's history, kept one entry deep for each screen or dialog, so that Back goes back.

import type { Inbox } from "./messages";

interface Entry {
  depth: number;
  /** The game to which a reload returns. */
  game: string | null;
  /** The query of the room to which it does. */
  room: string | null;
}

function entry(): Entry {
  return (history.state as Entry | null) ?? { depth: 0, game: null, room: null };
}

export function gameBeforeReload(): string | undefined {
  return entry().game ?? undefined;
}

export class Navigation {
  private wanted: Entry | undefined;
  /** While the browser goes back at the page's own wish. */
  private isReturning = false;
  /** The address with no link to a game. */
  private readonly plain: string;

  constructor(inbox: Inbox) {
    const language = new URLSearchParams(location.search).get("lang");
    this.plain = location.pathname + (language ? `?${new URLSearchParams({ lang: language }).toString()}` : "");
    addEventListener("popstate", () => {
      const steps = this.isReturning ? 0 : (this.wanted?.depth ?? 0) - entry().depth;
      // Nothing is pushed until every step has been taken.
      this.isReturning = true;
      for (let step = 0; step < steps; step++) {
        inbox.send({ type: "back" });
        inbox.stepNow();
        inbox.stepNow();
      }
      this.isReturning = false;
      this.follow(this.wanted ?? entry());
    });
  }

  follow(wanted: Entry): void {
    const isFirst = !this.wanted;
    this.wanted = wanted;
    if (this.isReturning) {
      return;
    }
    const own = wanted.room ? `${this.plain}${this.plain.includes("?") ? "&" : "?"}${wanted.room}` : this.plain;
    // The link stays in the address until its game has been saved, so that a reload finds one or the other.
    const link = location.href;
    if (isFirst && entry().depth === 0) {
      history.replaceState(entry(), "", this.plain);
    }
    for (let depth = entry().depth + 1; depth <= wanted.depth; depth++) {
      history.pushState({ ...wanted, depth }, "", isFirst ? link : own);
    }
    if (entry().depth > wanted.depth) {
      this.isReturning = true;
      history.go(wanted.depth - entry().depth);
    } else if (entry().game !== wanted.game || entry().room !== wanted.room) {
      history.replaceState(wanted, "", own);
    }
  }
}
