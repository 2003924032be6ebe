// The `feintHost` object, through which the game reaches the page. See src/app/platform/web/mod.rs.

import { closeDialog } from "./dialog.js";
import { acceptDrops, download, droppedName, pickFile, takeDropped } from "./files.js";
import { claimKeys, claimNextKey } from "./keys.js";
import { acceptLinks, askForLink, copy, forgetLink, shareAddress, showInAddress, takeLink, takeNotice } from "./links.js";
import { keepEditorForOffline } from "./offline.js";
import { online } from "./online.js";
import { rumble } from "./rumble.js";
import { createSound } from "./sound.js";
import { askToPersist } from "./storage.js";
import { createWorkshop } from "./workshop.js";

export function createHost(installConfig, { started, stopped }) {
  const sound = createSound();
  const workshop = createWorkshop(download, keepEditorForOffline);
  acceptDrops(document.getElementById("drop"), workshop.takeAsDraft);
  acceptLinks();
  return {
    options: () => [...new URLSearchParams(location.search)].flat(),
    fragment: () => location.hash,
    address: shareAddress,
    showInAddress,
    forgetLink,
    copy,
    askForLink,
    takeLink,
    takeNotice,
    closeDialog,
    installConfig: () => installConfig,
    canGoFullscreen: () => Boolean(document.fullscreenEnabled),
    isFullscreen: () => Boolean(document.fullscreenElement),
    setFullscreen,
    setStretch: (times) => document.getElementById("game").style.setProperty("--stretch", times),
    windowWidth: () => document.getElementById("game").getBoundingClientRect().width,
    droppedName,
    takeDropped,
    pickFile,
    download,
    online,
    rumble,
    workshop,
    claimKeys,
    claimNextKey,
    ask: (question, current) => prompt(question, current) ?? undefined,
    takeInterruption: watchForInterruptions(),
    storedKeys: () => Object.keys(localStorage),
    askToPersist,
    hasSilentMode: () => navigator.vendor.startsWith("Apple") && navigator.maxTouchPoints > 0,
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
