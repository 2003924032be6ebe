// Asks the host first, so that a new release or config is used at once, and falls back on the copy
// that offline.js keeps.

/** A host such as itch.io serves many games from one origin, and they share its caches. */
const cacheName = `feint ${registration.scope}`;
/** Trunk names these by their contents, so a copy is never stale. */
const NAMED_BY_HASH = /\/feint-[0-9a-f]+(_bg\.wasm|\.js)$/;

addEventListener("install", () => skipWaiting());

addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(registration.scope)) {
    event.respondWith(answer(event.request));
  }
});

async function answer(request) {
  const isPage = /\/(index\.html)?$/.test(new URL(request.url).pathname);
  const copy = await caches.match(isPage ? registration.scope : request.url, { cacheName });
  if (copy && NAMED_BY_HASH.test(request.url)) return copy;
  try {
    const response = await fetch(request, { cache: "no-cache" });
    return copy && response.status >= 500 ? copy : response;
  } catch {
    return copy ?? Response.error();
  }
}
