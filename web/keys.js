// Shares the keyboard between the game and the browser. The game's canvas swallows every key that
// reaches it, which stops the page from scrolling but would also stop F5.

import { isDialogOpen } from "./dialog.js";

const SCROLLING = /^(Arrow|Page|Space$|Home$|End$)/;
/** The browser's, unless the player has bound them. */
const USUALLY_THE_BROWSERS = /^(F\d+|Tab)$/;

let bound = new Set();
let wantsNextKey = false;

/** Takes the codes of the keys that the player has bound. */
export const claimKeys = (codes) => void (bound = new Set(codes));
export const claimNextKey = (on) => void (wantsNextKey = on);

function isTheBrowsers({ code, ctrlKey, metaKey }) {
  if (/^Control/.test(code)) return false;
  // If Ctrl is bound, it is held while the ship is flown. Any other chord is a shortcut.
  const holdsAnAction = bound.has(code) && (bound.has("ControlLeft") || bound.has("ControlRight"));
  if (metaKey || (ctrlKey && !holdsAnAction)) return true;
  return USUALLY_THE_BROWSERS.test(code) && !bound.has(code) && !wantsNextKey;
}

export function shareKeys(canvas) {
  addEventListener(
    "keydown",
    (event) => {
      if (isDialogOpen()) {
        // The press that opened it may still be held.
        if (event.repeat && event.code !== "Backspace") event.preventDefault();
      } else if (event.target.closest?.("#workshop")) {
        // They are the editor's.
      } else if (isTheBrowsers(event)) {
        event.stopPropagation();
      } else if (event.target !== canvas) {
        // The game is still loading, or has lost the focus to the page around it.
        if (SCROLLING.test(event.code)) event.preventDefault();
        canvas.focus({ preventScroll: true });
        canvas.dispatchEvent(new KeyboardEvent(event.type, event));
      }
    },
    { capture: true },
  );
}
