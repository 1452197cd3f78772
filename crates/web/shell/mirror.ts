// Real elements over the canvas, one for each control, for screen readers and for tests. A text field
// among them is also what the player types in.

import type { Inbox, MirrorAction, MirrorElement, MirrorFrame } from "./messages";

const DIALOG_LAYER = 3;
const TAGS: Record<string, string> = {
  button: "button",
  radio: "button",
  combobox: "button",
  textbox: "input",
  password: "input",
  spinbutton: "input",
  textarea: "textarea",
};

type Field = HTMLInputElement | HTMLTextAreaElement;

export function isField(target: EventTarget | null): target is Field {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

interface Mirrored {
  node: HTMLElement;
  facts: MirrorElement;
  /** All that the node was last made to show. */
  shown: string;
}

export class Mirror {
  private readonly root = document.querySelector<HTMLElement>("#mirror")!;
  private readonly dialog = Object.assign(document.createElement("div"), { role: "dialog", ariaModal: "true" });
  private all = new Map<string, Mirrored>();
  /** Those that egui has scrolled out of sight. Each lies a screen below the last. */
  private away: string[] = [];
  private focused: string | undefined;

  constructor(private readonly inbox: Inbox) {
    // A pointer has acted already, by its place.
    let isByPointer = false;
    addEventListener("mouseup", () => {
      isByPointer = true;
      setTimeout(() => (isByPointer = false));
    });
    this.root.onclick = (event) => !(isByPointer && event.isTrusted) && !isField(event.target) && this.act(event.target, "click");
    this.root.addEventListener("focusin", (event) => idOf(event.target) !== this.focused && this.act(event.target, "focus"));
    this.root.addEventListener("input", ({ target }) => isField(target) && this.act(target, "set-text", target.value));
    // The browser has scrolled to one that is out of sight, so egui is asked to do that instead.
    this.root.onscroll = () => {
      const id = this.away[Math.round((this.root.scrollTop - 2) / this.root.clientHeight) - 1];
      this.root.scrollTo(0, 0);
      this.act(this.all.get(id ?? "")?.node ?? null, "reveal");
    };
  }

  /** Whether the browser's focus is on a button that egui's is not, such as a point of the board. */
  hasStrayFocus(): boolean {
    const node = document.activeElement;
    return node instanceof HTMLButtonElement && this.root.contains(node) && idOf(node) !== this.focused;
  }

  dropStrayFocus(): void {
    if (this.hasStrayFocus()) {
      (document.activeElement as HTMLElement).blur();
    }
  }

  update({ elements, status, alert }: MirrorFrame): void {
    const old = this.all;
    [this.all, this.away] = [new Map<string, Mirrored>(), []];
    for (const facts of elements) {
      const known = old.get(facts.id);
      const mirrored = known && TAGS[known.facts.role] === TAGS[facts.role] ? known : create(facts);
      const slot = facts.rect ? 0 : this.away.push(facts.id);
      const shown = JSON.stringify([facts, slot]);
      if (mirrored.shown !== shown) {
        show(mirrored.node, facts, slot);
      }
      this.all.set(facts.id, Object.assign(mirrored, { facts, shown }));
    }
    const nodes = (isInDialog: boolean) =>
      [...this.all.values()].filter(({ facts }) => (facts.layer === DIALOG_LAYER) === isInDialog).map(({ node }) => node);
    const inDialog = nodes(true);
    arrange(this.dialog, inDialog);
    arrange(this.root, inDialog.length > 0 ? [...nodes(false), this.dialog] : nodes(false));
    this.dialog.ariaLabel = inDialog[0]?.textContent ?? "";
    setText("#status", status);
    setText("#alert", alert);
    document.querySelector("#alert")!.role = alert ? "alert" : null;
    this.followFocus(elements.find(({ hasFocus }) => hasFocus)?.id);
  }

  private followFocus(id: string | undefined): void {
    const before = this.all.get(this.focused ?? "");
    if (id !== this.focused) {
      this.focused = id;
      if (before?.node === document.activeElement) {
        before.node.blur();
        show(before.node, before.facts, this.away.indexOf(before.facts.id) + 1);
      }
      this.all.get(id ?? "")?.node.focus({ preventScroll: true });
    }
  }

  private act(target: EventTarget | null, action: MirrorAction, text?: string): void {
    const facts = this.all.get(idOf(target))?.facts;
    if (facts && (!facts.isDisabled || action === "reveal")) {
      this.inbox.send({ type: "act", id: facts.id, action, text });
      // Not from here: this may be the browser's answer to a frame's own change of focus.
      queueMicrotask(() => this.inbox.stepNow());
    }
  }
}

function idOf(target: EventTarget | null): string {
  return (target instanceof HTMLElement && target.dataset.id) || "";
}

function create(facts: MirrorElement): Mirrored {
  const node = document.createElement(TAGS[facts.role] ?? "div");
  node.dataset.id = facts.id;
  if (isField(node)) {
    [node.autocomplete, node.autocapitalize, node.spellcheck] = ["off", "off", false];
    node.inputMode = facts.role === "spinbutton" ? "decimal" : "text";
  }
  if (node instanceof HTMLInputElement && facts.role === "password") {
    [node.type, node.autocomplete] = ["password", "current-password"];
  }
  return { node, facts, shown: "" };
}

/** `slot` counts from 1 among those that are out of sight. */
function show(node: HTMLElement, { role, name, rect, value, range, isChosen, isDisabled, layer }: MirrorElement, slot: number): void {
  const [left, top, width, height] = rect ?? [0, 0, 44, 44];
  const down = rect ? `${top}px` : `calc(${slot}00% + 50%)`;
  node.style.cssText = `left:${left}px;top:${down};width:${width}px;height:${height}px;z-index:${layer}`;
  node.className = role === "text" ? "words" : "";
  node.role = ["text", "button", "textbox", "password", "textarea"].includes(role) ? null : role;
  node.ariaLabel = role === "text" ? null : name;
  node.ariaChecked = role === "radio" ? String(isChosen) : null;
  node.ariaPressed = role === "button" && isChosen !== null ? String(isChosen) : null;
  node.ariaDisabled = isDisabled ? "true" : null;
  if (range) {
    node.tabIndex = 0;
    [node.ariaValueMin = null, node.ariaValueNow = null, node.ariaValueMax = null] = range.map(String);
  }
  if (!isField(node)) {
    node.textContent = name;
  } else if (role === "password" ? !value : node !== document.activeElement) {
    // Of a password egui tells only the dots, so the field keeps its own text until that is cleared.
    node.value = value ?? "";
  }
}

/** Leaves a node alone if it can, since one that is moved loses the focus and a reader's place. */
function arrange(parent: HTMLElement, nodes: HTMLElement[]): void {
  const wanted = new Set<Element>(nodes);
  [...parent.children].filter((child) => !wanted.has(child)).forEach((child) => child.remove());
  let next = parent.firstElementChild;
  for (const node of nodes) {
    if (node === next) {
      next = node.nextElementSibling;
    } else {
      parent.insertBefore(node, next);
    }
  }
}

function setText(selector: string, text: string): void {
  const node = document.querySelector(selector)!;
  if (node.textContent !== text) {
    node.textContent = text;
  }
}
