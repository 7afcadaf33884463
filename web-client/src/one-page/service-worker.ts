// Lets the site start with no network. A new release is a new script, and takes the old one's place.

/** The build fills these in. */
declare const RELEASE: string;
declare const FILES: string[];

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** Other sites may share this origin, and so its caches. */
const family = `livingboard ${self.registration.scope} `;
const cacheName = family + RELEASE;

async function keepFiles() {
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function dropOlderReleases() {
  const older = (await caches.keys()).filter((it) => it.startsWith(family) && it !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(request: Request) {
  return (await caches.match(request, { cacheName, ignoreSearch: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keepFiles()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
