// The large files. They are gzipped by the build and unpacked here, so they are small from any server.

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
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, next) {
      received += chunk.length;
      progress?.(received / asset.bytes);
      next.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  // The type lets a module be compiled while it comes.
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

export async function assetBytes(name: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetchAsset(name)).arrayBuffer());
}
