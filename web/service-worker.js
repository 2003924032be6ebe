// Asks the host first, so that a new release or config is used at once, and falls back on the copy
// that offline.js keeps.

/** A host such as itch.io serves many games from one origin, and they share its caches. */
const cacheName = `feint ${registration.scope}`;
/** Trunk names these by their contents, so a copy is never stale. */
const NAMED_BY_HASH = /\/feint-[0-9a-f]+(_bg\.wasm|\.js)$/;

/** How long the host has to answer when there is a copy, and how long it is left alone if it does not. */
const PATIENCE_MS = 4000;
const REST_MS = 20_000;
let silentUntil = 0;
/** Chromium's cache can stop answering if a tab is killed while a copy is being written. */
const CACHE_PATIENCE_MS = 2000;

addEventListener("install", () => skipWaiting());

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(registration.scope)) {
    event.respondWith(answer(event.request));
  }
});

async function answer(request) {
  const isPage = /\/(index\.html)?$/.test(new URL(request.url).pathname);
  const lookup = caches.match(isPage ? registration.scope : request.url, { cacheName });
  if (Date.now() < silentUntil) return (await lookup) ?? Response.error();
  const copy = await Promise.race([lookup, new Promise((giveUp) => setTimeout(giveUp, CACHE_PATIENCE_MS))]);
  if (!copy) {
    // A cache that was only slow may yet beat the host.
    const lateCopy = lookup.then((found) => found ?? Promise.reject());
    return Promise.any([fetch(request, { cache: "no-cache" }), lateCopy]);
  }
  if (NAMED_BY_HASH.test(request.url)) return copy;
  try {
    const response = await fetch(request, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
    // A host may also fall silent part of the way through.
    await response.clone().arrayBuffer();
    return response.status >= 500 ? copy : response;
  } catch (error) {
    if (error.name !== "TypeError") silentUntil = Date.now() + REST_MS;
    return copy;
  }
}
