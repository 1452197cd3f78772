// Keeps one version of the page for use offline. A new version waits until no tab has the old one
// open, so an update never interrupts a game.

/** Filled in by `tools/build_web`: a hash of the whole build, and its files. */
declare const VERSION: string;
declare const FILES: string[];

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// TypeScript cannot have the types of a page and of a service worker in one program.
const scope = self as unknown as {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** Another copy of Fourfive may be under another path of the same host. */
const FAMILY = `fourfive ${scope.registration.scope} `;
const CACHE = FAMILY + VERSION;

scope.addEventListener("install", (event) => {
  // An asset's name is its hash. The others must not come from the browser's own cache.
  const requests = FILES.map((file) => new Request(file, { cache: file.startsWith("assets/") ? "default" : "reload" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

scope.addEventListener("activate", (event) => {
  const tidy = async () => {
    const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
    await Promise.all([...older.map((name) => caches.delete(name)), scope.clients.claim()]);
  };
  event.waitUntil(tidy());
});

scope.addEventListener("fetch", (event) => {
  const path = new URL(event.request.url).href.split(/[?#]/)[0]?.replace(scope.registration.scope, "");
  const file = path === "" ? "index.html" : path;
  if (event.request.method === "GET" && file !== undefined && FILES.includes(file)) {
    event.respondWith(respond(event.request, file));
  }
});

async function respond(request: Request, file: string): Promise<Response> {
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  // A host may have sent index.html on to its folder, and a page cannot be loaded from a redirect.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

export {};
