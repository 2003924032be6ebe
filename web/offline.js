// Keeps a copy of the release that has just started, for service-worker.js to serve offline.
// Only a release that started is kept, so a download that breaks off spoils nothing.

import { removeEarlierUploads } from "./storage.js";
import { EDITOR } from "./workshop.js";

const PAGE = "./";
const CONFIG = "config.toml";
const WORKER = "service-worker.js";
const FILES = [
  "boot.js",
  "dialog.js",
  "files.js",
  "host.js",
  "keys.js",
  "links.js",
  "offline.js",
  "online.js",
  "rumble.js",
  "sound.js",
  "storage.js",
  "workshop.js",
  "manifest.json",
  "icons/icon.svg",
];

/** `wasm` is the blob that was downloaded, so that it need not be fetched twice. */
export async function keepForOffline(glueUrl, wasmUrl, wasm) {
  // Browsers allow this only over HTTPS, or from the same machine.
  if (!navigator.serviceWorker) return;
  const scope = new URL(PAGE, location).href;
  const installed = navigator.serviceWorker.controller?.scriptURL === scope + WORKER;
  if (!installed) await navigator.serviceWorker.register(WORKER);
  const cache = await caches.open(`feint ${scope}`);

  // The editor is kept only for one who has opened it, and must be of the same release as the game.
  const hasStaleEditor = (await cache.match(EDITOR)) && !(await cache.match(wasmUrl));
  const scripts = [glueUrl, ...FILES, ...(hasStaleEditor ? [EDITOR] : [])];

  // Some hosts have no address for a folder, so the page is asked for by the name that it came by.
  const [page, config, ...files] = await Promise.all(
    [location.pathname, CONFIG, ...scripts].map((url) => fetch(url)),
  );
  const html = await page.text();
  if (!html.includes(wasmUrl) || !files.every((file) => file.ok)) {
    throw new Error("the host's files have changed since this page loaded");
  }

  // The page goes last: until then the old one still finds its own game.
  const copies = new Map(scripts.map((url, index) => [url, files[index]]));
  copies.set(wasmUrl, new Response(wasm));
  if (config.ok) copies.set(CONFIG, config);
  copies.set(PAGE, new Response(html, { headers: { "Content-Type": "text/html" } }));
  for (const [url, response] of copies) {
    if (url !== wasmUrl || !(await cache.match(url))) await cache.put(url, response);
  }

  const wanted = [...copies.keys(), EDITOR].map((url) => new URL(url, scope).href);
  for (const request of await cache.keys()) {
    if (!wanted.includes(request.url)) await cache.delete(request);
  }
  await removeEarlierUploads(scope);
  await navigator.serviceWorker.ready;
  document.documentElement.dataset.offline = "ready";
}

export async function keepEditorForOffline() {
  if (!navigator.serviceWorker) return;
  const [cache, editor] = await Promise.all([caches.open(`feint ${new URL(PAGE, location).href}`), fetch(EDITOR)]);
  if (!editor.ok) throw new Error(`the host answered ${editor.status}`);
  await cache.put(EDITOR, editor);
  document.documentElement.dataset.offlineEditor = "ready";
}
