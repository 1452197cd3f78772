// What lies over the page while it loads, or says why it cannot run. Its words are needed before
// the program's own have come, or when they never will.

const WORDS = {
  loading: ["Loading", "正在加载"],
  reload: ["Reload", "重新加载"],
  noWebGl: [
    "Fourfive needs WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration, or try another browser.",
    "Fourfive 需要 WebGL 2，但此浏览器不支持或已将其关闭。请开启硬件加速，或换用其他浏览器。",
  ],
  tooOld: [
    "This browser is too old for Fourfive, or has WebAssembly turned off. Any browser from 2023 on will do.",
    "此浏览器版本过旧，或已关闭 WebAssembly。请使用 2023 年以后的浏览器。",
  ],
  notLoaded: [
    "Fourfive could not be loaded. Check the connection, and reload.",
    "Fourfive 加载失败。请检查网络后重新加载。",
  ],
  crashed: [
    "Fourfive has met a bug of its own. Your games are saved up to the last move.",
    "Fourfive 遇到了程序错误。对局已保存到最后一步。",
  ],
} as const;

const cover = document.querySelector<HTMLElement>("#cover")!;
const bar = cover.querySelector("progress")!;

/** By the address, or else by the browser. The settings are not known yet. */
export function expectsChinese(): boolean {
  const known = [new URLSearchParams(location.search).get("lang"), ...navigator.languages];
  return /^zh/i.test(known.find((tag) => /^(zh|en)\b/i.test(tag ?? "")) ?? "");
}

function say(id: keyof typeof WORDS): string {
  return WORDS[id][expectsChinese() ? 1 : 0];
}

export function showProgress(share: number): void {
  bar.ariaLabel = say("loading");
  bar.value = share;
}

export function uncover(): void {
  cover.hidden = true;
}

export function showFault(id: "noWebGl" | "tooOld" | "notLoaded" | "crashed", detail = ""): void {
  const [words, button] = [cover.querySelector("p")!, cover.querySelector("button")!];
  document.querySelector("#stage")?.remove();
  [cover.hidden, bar.hidden, button.hidden] = [false, true, false];
  words.role = "alert";
  words.textContent = `${say(id)}\n${detail}`.trim();
  button.textContent = say("reload");
  button.onclick = () => location.reload();
}
