// The service worker. It serves one whole version of the site from a cache, with or without a
// network. A newer version waits until the user accepts it or closes every tab.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * The SHA-256 of each of the site's files, by path. `cargo xtask build` fills it in.
 * @type {Record<string, string>}
 */
const FILES = {};

const SITE = worker.registration.scope;
const CACHE = `sentiloom ${SITE}`;

/**
 * Files are kept under their hashes, so that versions share what has not changed.
 * @param {string} path
 */
const key = (path) => `${SITE}${path}?${FILES[path]}`;

/**
 * Puts an answer into the cache, if it is the very file. A proxy or a broken line may send another.
 * @param {string} path
 * @param {Response} response
 */
async function store(path, response) {
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== FILES[path]) throw new Error(`${path} is not this version's`);
  await (await caches.open(CACHE)).put(key(path), new Response(bytes, response));
}

/**
 * A file from the cache, or else from the network and into the cache.
 * @param {string} path
 */
async function obtain(path) {
  const kept = await (await caches.open(CACHE)).match(key(path));
  if (kept) return { response: kept, stored: Promise.resolve() };
  // Some hosts redirect index.html, and a redirected response cannot answer a navigation.
  const address = SITE + (path === "index.html" ? "" : path);
  const response = await fetch(address, { cache: "no-cache" });
  // The second try also replaces a bad copy in the browser's own cache.
  const again = async () => store(path, await fetch(address, { cache: "reload" }));
  return { response, stored: store(path, response.clone()).catch(again) };
}

worker.addEventListener("install", (event) => {
  // What is in folders, such as demos and dictionaries, is kept when it is first used.
  const core = Object.keys(FILES).filter((path) => !path.includes("/"));
  event.waitUntil(Promise.all(core.map(async (path) => (await obtain(path)).stored)));
});

worker.addEventListener("activate", (event) => {
  const current = new Set(Object.keys(FILES).map(key));
  const tidy = async () => {
    const cache = await caches.open(CACHE);
    const stale = (await cache.keys()).filter((request) => !current.has(request.url));
    await Promise.all(stale.map((request) => cache.delete(request)));
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

// The page names a file that it fetched before this worker was there, or else accepts this version.
worker.addEventListener("message", (event) => {
  const keep = async () => (await obtain(event.data)).stored.catch(() => {});
  event.waitUntil(Object.hasOwn(FILES, event.data) ? keep() : worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const path = url.slice(SITE.length).replace(/[?#].*/, "") || "index.html";
  if (method !== "GET" || !url.startsWith(SITE) || !Object.hasOwn(FILES, path)) return;
  const answer = async () => {
    const { response, stored } = await obtain(path);
    // A full cache costs only the offline copy.
    event.waitUntil(stored.catch(() => {}));
    // A copy takes the request's address, whose query the engine reads.
    return new Response(response.body, response);
  };
  event.respondWith(answer().catch(() => fetch(event.request)));
});
