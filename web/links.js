// Links on their way into and out of the game.

import { closeDialog, showDialog } from "./dialog.js";

/**
 * What the game has yet to be told.
 * @type {{ links: string[], notices: string[] }}
 */
const waiting = { links: [], notices: [] };

/** @returns {string | undefined} */
export const takeLink = () => waiting.links.shift();
/** @returns {string | undefined} */
export const takeNotice = () => waiting.notices.shift();

/**
 * What goes before a link. A host's frame may have an address that no one else can open.
 * @returns {string}
 */
export function shareAddress() {
  const given = document.querySelector("meta[name=share-address]")?.getAttribute("content");
  return given || location.origin + location.pathname;
}

/** An invite's link, or its code alone. */
const INVITE = /join(=|%3D)|^\s*\w{4}[ -]?\w{4}\s*$/i;

/** A link to a replay or a stage, or an invite, opens when it is pasted on the page, or in the address bar, which reloads nothing. */
export function acceptLinks() {
  addEventListener("paste", ({ clipboardData, target }) => {
    if (target instanceof Element && target.closest("#workshop-panel")) return;
    const text = clipboardData?.getData("text") ?? "";
    // A line may be broken anywhere.
    if (!/replay|stage/.test(text.replace(/\W/g, "")) && !INVITE.test(text)) return;
    waiting.links.push(text);
    closeDialog();
  });
  addEventListener("hashchange", () => {
    if (new URLSearchParams(location.search).has("verify")) location.reload();
    else if (location.hash) waiting.links.push(location.hash);
  });
}

export function askForLink() {
  showDialog({
    message: "Paste the link, or the whole message that it came in.",
    text: "",
    button: "Open",
    act: (box) => void waiting.links.push(box.value),
  });
}

/** @param {string} query Takes the place of the address's options and fragment. */
export function showInAddress(query) {
  history.replaceState(null, "", location.pathname + query);
}

export function forgetLink() {
  const options = new URLSearchParams(location.search);
  showInAddress(options.has("verify") ? "" : location.search);
}

/**
 * A frame may be denied the clipboard, and WebKit allows it only within a press. The game acts on a
 * press a frame later, so it may have to ask for another.
 * @param {string} text
 * @param {string} confirmation Is shown once the text is on the clipboard, and not otherwise.
 */
export async function copy(text, confirmation) {
  const confirm = () => void waiting.notices.push(confirmation);
  try {
    await navigator.clipboard.writeText(text);
    return confirm();
  } catch {
    if (copyByCommand(text)) return confirm();
  }
  showDialog({
    message: "This browser copies only at the press of a button.",
    text,
    button: "Copy",
    act(box) {
      box.select();
      if (copyByCommand(text)) return confirm();
      return "This browser will not copy it. It is selected, so copy it as you would any text.";
    },
  });
}

/**
 * The older way, which needs no permission of a frame.
 * @param {string} text
 * @returns {boolean} Whether it was copied.
 */
function copyByCommand(text) {
  let wasAsked = false;
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    wasAsked = true;
  };
  addEventListener("copy", supply);
  const wasAllowed = document.execCommand("copy");
  removeEventListener("copy", supply);
  return wasAllowed && wasAsked;
}
