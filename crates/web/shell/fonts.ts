// The fonts that are fetched when they are needed, and the system's for whatever those lack.

import { assetBytes } from "./assets";
import type { Glyph } from "./messages";

/** The characters of the translations, and then the other common ones. The first frame waits only for the first. */
const PARTS = [["chinese-regular"], ["chinese-bold"], ["hanzi-regular", "hanzi-bold"]];
const CHINESE = /[\p{Script=Han}\u3000-\u303f\uff00-\uffef]/u;
const MARGIN = 2;
const LARGEST_GLYPH = 512;

type Font = [name: string, data: Uint8Array];

export class Fonts {
  private added = 0;
  private coming: Promise<Font[]> | undefined;
  private context: OffscreenCanvasRenderingContext2D | undefined;
  /** Where fonts go, once there is a page. */
  add: (name: string, data: Uint8Array) => void = () => {};

  /** Begins to fetch the next part. */
  fetchNext(): Promise<Font[]> {
    const names = PARTS[this.added] ?? [];
    const fetch = async (name: string): Promise<Font> => [name, await assetBytes(name)];
    // Without them, the system's fonts do.
    return (this.coming ??= Promise.all(names.map(fetch)).catch(() => []));
  }

  async addNext(): Promise<void> {
    const coming = this.fetchNext();
    const fonts = await coming;
    if (this.coming === coming) {
      this.coming = undefined;
      this.added += Math.sign(fonts.length);
      fonts.forEach((font) => this.add(...font));
    }
  }

  /** Draws, in white, characters that no font of ours has so far. */
  glyph(cluster: string, pixels: number, offset: number, isBold: boolean): Glyph | undefined {
    if (CHINESE.test(cluster)) {
      void this.addNext();
    }
    const size = LARGEST_GLYPH;
    const pen = (this.context ??= new OffscreenCanvas(size, size).getContext("2d", { willReadFrequently: true })!);
    pen.font = `${isBold ? 600 : 400} ${pixels}px system-ui, sans-serif`;
    pen.fillStyle = "white";
    const box = pen.measureText(cluster);
    const [left, top] = [box.actualBoundingBoxLeft, box.actualBoundingBoxAscent].map((part) => Math.ceil(part) + MARGIN) as [number, number];
    const width = left + Math.ceil(box.actualBoundingBoxRight) + MARGIN;
    const height = top + Math.ceil(box.actualBoundingBoxDescent) + MARGIN;
    if (!cluster.trim() || Math.min(width, height) <= 0 || Math.max(width, height) > size) {
      return undefined;
    }
    pen.clearRect(0, 0, width, height);
    pen.fillText(cluster, left + offset, top);
    return { image: pen.getImageData(0, 0, width, height), left: -left, top: -top, advance: box.width };
  }
}
