// The player's own files: the picker, downloads, and pictures.

import type { Database } from "./database";

const LONGEST_PICTURE_SIDE = 2048;
/** A diagram is sharp on a dense screen, and in print. */
const PNG_SCALE = 2;

type Found = [path: string, file: File];

export class Files {
  /** By their names, or their paths in a folder. An import may come back for one long after. */
  private readonly files = new Map<string, File>();
  private readonly folders = new Map<string, string[]>();

  constructor(private readonly database: Database) {}

  /** Gives the name by which Rust may ask for it. */
  take(file: File): string {
    this.folders.delete(file.name);
    this.files.set(file.name, file);
    return file.name;
  }

  /** The same for each thing that was dropped, which may be a folder. */
  takeDropped(items: DataTransferItem[]): Promise<string[]> {
    // The items are emptied as soon as the event is over.
    const dropped = items.map((item) => [item.webkitGetAsEntry(), item.getAsFile()!] as const);
    const take = async ([entry, file]: (typeof dropped)[number]) =>
      entry?.isDirectory ? this.takeFolder(entry.name, await walk(entry)) : this.take(file);
    return Promise.all(dropped.map(take));
  }

  /** The paths of the files in a folder. There are none of anything else. */
  inside(folder: string): string[] | undefined {
    return this.folders.get(folder);
  }

  choose(isPicture: boolean, isFolder: boolean): Promise<string | undefined> {
    // Records are not filtered by ending: a phone would grey out those that it does not know.
    const input = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: isFolder });
    input.accept = isPicture ? "image/*" : "";
    return new Promise((resolve) => {
      input.onchange = () => {
        const found = Array.from(input.files ?? [], (file): Found => [file.webkitRelativePath, file]);
        const [path, file] = found[0] ?? [];
        resolve(path ? this.takeFolder(path.split("/")[0]!, found) : file && this.take(file));
      };
      input.oncancel = () => resolve(undefined);
      // A browser that refuses to open the picker says nothing, and the page would wait for ever.
      addEventListener("pointerdown", () => resolve(undefined), { once: true, capture: true });
      input.click();
    });
  }

  size(name: string): number {
    return this.files.get(name)?.size ?? 0;
  }

  async contents(name: string, most: number): Promise<ArrayBuffer> {
    return this.files.get(name)?.slice(0, most).arrayBuffer() ?? Promise.reject(new Error("NotFoundError"));
  }

  /** One that has just been chosen is kept for later visits. Any other name means the one that is kept. */
  async picture(name: string): Promise<ImageData> {
    const chosen = this.files.get(name);
    const image = await createImageBitmap(chosen ?? (await this.database.background()) ?? new Blob());
    const scale = Math.min(1, LONGEST_PICTURE_SIDE / Math.max(image.width, image.height));
    const context = draw(image, image.width * scale, image.height * scale);
    if (chosen) {
      await this.database.keepBackground(chosen).catch(() => {});
    }
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  }

  private takeFolder(name: string, found: Found[]): string {
    found.forEach(([path, file]) => this.files.set(path, file));
    this.folders.set(name, found.map(([path]) => path).sort());
    return name;
  }
}

async function walk(entry: FileSystemEntry): Promise<Found[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [[entry.fullPath.slice(1), file]];
  }
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Found[][]];
  // It gives a hundred at a time, and then none.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) {
      return found.flat();
    }
    found.push(...(await Promise.all(some.map(walk))));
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
