// The editor's end of its conversation with the game. src/app/ui/workshop/page.rs has the other.

/** @typedef {{ line: number | null, cause: string }} Problem */
/** @typedef {{ errors: Problem[], warnings: Problem[] }} Checked */
/** @typedef {Record<"stage" | "config", { name: string, text: string } | null>} Files */

/**
 * @typedef {object} Tools
 * @property {boolean} isShown False while the stage is played for a score, or a menu is up.
 * @property {boolean} isPaused
 * @property {boolean} isUnhurtable
 * @property {boolean} showsPaths
 * @property {string} mode
 * @property {string | null} preset
 * @property {string | null} pilot
 */

/**
 * @typedef {object} Places
 * @property {string[]} labels
 * @property {number} shown
 * @property {{ score: number, link: string | null } | null} win The one that the link would carry.
 * @property {string | null} wonIn The mode of the author's latest win, whether or not that still counts.
 */

/** @typedef {{ checked: Checked, files: Files, tools: Tools, places: Places, time: { tick: number, length: number, isSeeking: boolean } }} News */

export class Game {
  /** The text that the last `checked` was of. */
  checkedText = "";
  /** @type {string[][]} */
  #requests = [];
  #events = new EventTarget();

  /**
   * It takes the place of any of the same name that the game has yet to take, so that a slow game
   * never falls behind the typing.
   * @param {string} name
   * @param {...(string | number | boolean)} words
   */
  ask(name, ...words) {
    this.#requests = [...this.#requests.filter(([other]) => other !== name), [name, ...words.map(String)]];
  }

  /** @returns {string[]} */
  takeRequest() {
    const request = this.#requests.shift() ?? [];
    if (["stage", "config"].includes(request[0])) this.checkedText = request[1];
    return request;
  }

  /**
   * @param {string} subject
   * @param {unknown} detail
   */
  tell(subject, detail) {
    this.#events.dispatchEvent(new CustomEvent(subject, { detail }));
  }

  /**
   * @template {keyof News} Subject
   * @param {Subject} subject
   * @param {(news: News[Subject]) => void} hear
   */
  on(subject, hear) {
    this.#events.addEventListener(subject, (event) => hear(/** @type {CustomEvent} */ (event).detail));
  }
}
