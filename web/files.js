// Files on their way into and out of the game.

import { showDialog } from "./dialog.js";

/** One byte over the game's highest limit, which is enough for it to say that a file is too large. */
const MOST_BYTES_READ = 16_000_001;

/** The game starts on its presets if the host says nothing of a config for this long. */
const CONFIG_PATIENCE_MS = 15_000;

async function bytesOf(blob) {
  return new Uint8Array(await blob.slice(0, MOST_BYTES_READ).arrayBuffer());
}

/** The `config.toml` beside the page, if there is one. */
export async function fetchInstallConfig() {
  const response = await fetch("config.toml", { cache: "no-cache", signal: AbortSignal.timeout(CONFIG_PATIENCE_MS) })
    .catch(() => undefined);
  // For a missing file, hosts answer 404, or 403, or with the page itself.
  if (!response?.ok || response.headers.get("Content-Type")?.startsWith("text/html")) return;
  return bytesOf(await response.blob());
}

/** Files that were dropped or picked, until the game takes them. */
const waiting = [];

async function receive(files) {
  for (const file of [...files]) {
    // A folder cannot be read. Bytes that are not text make the game report it by name.
    const bytes = await bytesOf(file).catch(() => Uint8Array.of(0xff));
    waiting.push({ name: file.name, bytes });
  }
}

/** `takeElsewhere` says whether it has taken a file, which the game then does not get. */
export function acceptDrops(hint, takeElsewhere) {
  addEventListener("dragover", (event) => {
    event.preventDefault();
    hint.hidden = !event.dataTransfer.types.includes("Files");
  });
  addEventListener("dragleave", () => (hint.hidden = true));
  const drop = (event) => {
    const files = [...event.dataTransfer.files];
    // Text may be dragged about in the editor, but a file must not be pasted into its draft.
    if (!files.length && event.target.closest?.(".cm-editor")) return;
    event.preventDefault();
    event.stopPropagation();
    hint.hidden = true;
    receive(files.filter((file) => !takeElsewhere(file)));
  };
  addEventListener("drop", drop, { capture: true });
}

// It names no file types, since phones that do not know TOML would then offer nothing.
const picker = Object.assign(document.createElement("input"), { type: "file" });
picker.addEventListener("change", () => {
  receive(picker.files);
  // Or picking the same file again, after an edit, would be no change.
  picker.value = "";
});

/** The game acts on a press a frame later, or on a gamepad's, and a browser may want one of its own. */
export function pickFile() {
  try {
    picker.showPicker();
  } catch {
    showDialog({ message: "This browser opens a file only at the press of a button.", button: "Choose a file", act: () => picker.click() });
  }
}

export const droppedName = () => waiting[0]?.name;
export const takeDropped = () => waiting.shift().bytes;

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only after it has asked the player.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
