// The player's own files: the picker, downloads, and pictures.

import type { Database } from "./database";

const LONGEST_PICTURE_SIDE = 2048;
/** A diagram is sharp on a dense screen, and in print. */
const PNG_SCALE = 2;

export class Files {
  /** The last that was picked, dropped or pasted. */
  private file: File | undefined;

  constructor(private readonly database: Database) {}

  /** Gives the name by which Rust may ask for it. */
  take(file: File): string {
    this.file = file;
    return file.name;
  }

  choose(isPicture: boolean): Promise<string | undefined> {
    // Records are not filtered by ending: a phone would grey out those that it does not know.
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.accept = isPicture ? "image/*" : "";
    return new Promise((resolve) => {
      input.onchange = () => resolve(input.files?.[0] && this.take(input.files[0]));
      input.oncancel = () => resolve(undefined);
      // A browser that refuses to open the picker says nothing, and the page would wait for ever.
      addEventListener("pointerdown", () => resolve(undefined), { once: true, capture: true });
      input.click();
    });
  }

  size(name: string): number {
    return this.named(name)?.size ?? 0;
  }

  async contents(name: string, most: number): Promise<ArrayBuffer> {
    return this.named(name)?.slice(0, most).arrayBuffer() ?? Promise.reject(new Error("NotFoundError"));
  }

  /** One that has just been chosen is kept for later visits. Any other name means the one that is kept. */
  async picture(name: string): Promise<ImageData> {
    const chosen = this.named(name);
    const image = await createImageBitmap(chosen ?? (await this.database.background()) ?? new Blob());
    const scale = Math.min(1, LONGEST_PICTURE_SIDE / Math.max(image.width, image.height));
    const context = draw(image, image.width * scale, image.height * scale);
    if (chosen) {
      await this.database.keepBackground(chosen).catch(() => {});
    }
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  }

  private named(name: string): File | undefined {
    return this.file?.name === name ? this.file : undefined;
  }
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function downloadAsPng(name: string, svg: string): Promise<void> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { canvas } = draw(image, image.width * PNG_SCALE, image.height * PNG_SCALE);
  download(name, await canvas.convertToBlob({ type: "image/png" }));
}

function draw(image: CanvasImageSource, width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext("2d")!;
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context;
}
