// Fetches the workshop's editor when it is first opened, and passes on what it and the game say.

import { showDialog } from "./dialog.js";
import { showInAddress } from "./links.js";
import { askToPersist } from "./storage.js";

/**
 * See workshop/src/main.js.
 * @typedef {object} Editor
 * @property {{ takeRequest(): string[], tell(subject: string, detail: unknown): void }} game
 * @property {(remix?: { text: string, mode: string }) => void} open
 * @property {(file: File) => void} openFile
 * @property {() => void} focusEditor
 */

export const EDITOR = "workshop/editor.js";

/**
 * @param {(name: string, text: string) => void} download
 * @param {() => Promise<void>} keepForOffline
 */
export function createWorkshop(download, keepForOffline) {
  const canvas = /** @type {HTMLElement} */ (document.getElementById("game"));
  /** @type {Editor | undefined} */
  let editor;
  let isOpen = false;

  function closed() {
    isOpen = false;
    showInAddress("");
    canvas.focus();
  }

  /** @returns {Promise<Editor>} */
  async function load() {
    const { Workshop } = await import(`./${EDITOR}`);
    if (!editor) keepForOffline().catch((error) => console.warn("Feint will not edit offline:", error));
    return (editor ??= new Workshop({ canvas, download, askToPersist, closed }));
  }

  return {
    /**
     * @param {string | undefined} text A stage to remix.
     * @param {string} mode
     */
    async open(text, mode) {
      try {
        (await load()).open(text === undefined ? undefined : { text, mode });
        isOpen = true;
        // So that a reload comes back to it.
        showInAddress("?workshop");
      } catch (error) {
        console.error(error);
        const message = "The workshop could not be fetched. It needs a connection the first time that it is opened.";
        showDialog({ message, button: "Reload the page", act: () => location.reload() });
      }
    },
    takeRequest: () => editor?.game.takeRequest() ?? [],
    /**
     * @param {string} subject
     * @param {string} json
     */
    tell: (subject, json) => editor?.game.tell(subject, JSON.parse(json)),
    /**
     * @param {number} tick
     * @param {number} length
     * @param {boolean} isSeeking
     */
    showTime: (tick, length, isSeeking) => editor?.game.tell("time", { tick, length, isSeeking }),
    focusEditor: () => editor?.focusEditor(),
    /**
     * While the workshop is open, a stage or a config that is dropped becomes a draft.
     * @param {File} file
     * @returns {boolean} Whether it has.
     */
    takeAsDraft(file) {
      const isTaken = isOpen && /\.toml$/i.test(file.name);
      if (isTaken) editor?.openFile(file);
      return isTaken;
    },
  };
}
