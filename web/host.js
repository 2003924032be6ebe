// The `feintHost` object, through which the game reaches the page. See src/app/platform/web.rs.

import { acceptDrops, acceptLinks, download, droppedName, pickFile, takeDropped } from "./files.js";
import { claimKeys, claimNextKey } from "./keys.js";
import { createSound } from "./sound.js";

export function createHost(installConfig, { started, stopped }) {
  const sound = createSound();
  acceptDrops(document.getElementById("drop"));
  acceptLinks();
  return {
    options: () => [...new URLSearchParams(location.search)].flat(),
    fragment: () => location.hash,
    address: () => location.origin + location.pathname,
    copy,
    installConfig: () => installConfig,
    canGoFullscreen: () => Boolean(document.fullscreenEnabled),
    isFullscreen: () => Boolean(document.fullscreenElement),
    setFullscreen,
    droppedName,
    takeDropped,
    pickFile,
    download,
    shareLab,
    claimKeys,
    claimNextKey,
    ask: (question, current) => prompt(question, current) ?? undefined,
    takeInterruption: watchForInterruptions(),
    // Safari, and every browser on iOS, drops what a frame from another site stores when it closes.
    isStorageBrief: () => navigator.vendor.startsWith("Apple") && isInForeignFrame(),
    sound,
    wakeSound: sound.wake,
    started,
    stopped,

    /** A test replaces this before the game starts, to be told what it is doing. That may change. */
    report: ignore,
    wantsStatus() {
      return this.report !== ignore;
    },
  };
}

function ignore() {}

function isInForeignFrame() {
  return [...(location.ancestorOrigins ?? [])].some((origin) => origin !== location.origin);
}

/** Returns a function that says whether the picture has shrunk under the player since it was last called. */
function watchForInterruptions() {
  let interrupted = false;
  // Escape leaves fullscreen, and most browsers then keep the key from the page.
  document.addEventListener("fullscreenchange", () => (interrupted ||= !document.fullscreenElement));
  const upright = matchMedia("(orientation: portrait) and (pointer: coarse)");
  upright.addEventListener("change", () => (interrupted ||= upright.matches));
  return () => {
    const was = interrupted;
    interrupted = false;
    return was;
  };
}

/** A browser may refuse, as it does in an iframe that is not allowed to. The menu then stays Off. */
async function setFullscreen(on) {
  try {
    if (!on) return await document.exitFullscreen();
    await document.documentElement.requestFullscreen();
    // Where it can be done, Escape still pauses, and holding it leaves fullscreen.
    await navigator.keyboard?.lock(["Escape"]);
  } catch (error) {
    console.warn(error);
  }
}

/** A frame may not be allowed the clipboard, and a page over plain HTTP has none. */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("This page may not use the clipboard. Copy it from here, or save a long replay as a file:", text);
  }
}

/** Puts a lab scenario in the address bar, and that address on the clipboard if it is allowed. */
function shareLab(json) {
  const url = new URL(location.href);
  url.search = `lab=${encodeURIComponent(json)}`;
  history.replaceState(null, "", url);
  navigator.clipboard?.writeText(url.href).catch(console.warn);
}
