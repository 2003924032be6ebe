// The `feintHost` object, through which the game reaches the page. See src/app/platform/web.rs.

import { acceptDrops, download, droppedName, pickFile, takeDropped } from "./files.js";
import { createSound } from "./sound.js";

export function createHost(installConfig, onStarted) {
  const options = new URLSearchParams(location.search);
  acceptDrops(document.getElementById("drop"));
  return {
    option: (name) => options.get(name) ?? undefined,
    installConfig: () => installConfig,
    isFullscreen: () => Boolean(document.fullscreenElement),
    setFullscreen,
    droppedName,
    takeDropped,
    pickFile,
    download,
    shareLab,
    sound: createSound(),

    started: onStarted,

    /** A test replaces this before the game starts, to be told what it is doing. That may change. */
    report: ignore,
    wantsStatus() {
      return this.report !== ignore;
    },
  };
}

function ignore() {}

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

/** Puts a lab scenario in the address bar, and that address on the clipboard if it is allowed. */
function shareLab(json) {
  const url = new URL(location.href);
  url.search = `lab=${encodeURIComponent(json)}`;
  history.replaceState(null, "", url);
  navigator.clipboard?.writeText(url.href).catch(console.warn);
}
