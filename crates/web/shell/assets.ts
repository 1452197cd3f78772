// The large files. They are packed by the build and unpacked here, so they are small from any server.

import { Decompress } from "fzstd";

/** Filled in by `tools/build_web`: each asset's file and its length. */
declare const ASSETS: Record<string, { path: string; bytes: number }>;

/** `progress` hears the share that has come, from 0 to 1. */
export async function fetchAsset(name: string, progress?: (share: number) => void): Promise<Response> {
  const asset = ASSETS[name];
  const response = asset && (await fetch(asset.path));
  if (!asset || !response?.ok || !response.body) {
    throw new Error(`${name}: HTTP ${response?.status}`);
  }
  let received = 0;
  const decoder = new Decompress();
  const unpacked = response.body.pipeThrough(
    new TransformStream<Uint8Array, Uint8Array>({
      start(next) {
        decoder.ondata = (chunk) => next.enqueue(chunk);
      },
      transform(chunk) {
        received += chunk.length;
        progress?.(received / asset.bytes);
        decoder.push(chunk);
      },
      flush() {
        // Throws if the file was cut short.
        decoder.push(new Uint8Array(), true);
      },
    }),
  );
  // The type lets a module be compiled while it comes.
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

export async function assetBytes(name: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetchAsset(name)).arrayBuffer());
}
