// The controls under the game: time, the place shown, and who flies.

import { button, element, part } from "./dom.js";

const TICKS_A_SECOND = 120;

/** @param {number} ticks */
const seconds = (ticks) => (ticks / TICKS_A_SECOND).toFixed(1);

/** @param {import("./game.js").Game} game */
export function connectTools(game) {
  /** @type {typeof game.ask} */
  const ask = (...request) => {
    game.ask(...request);
    game.ask("show");
  };
  /** @param {string} name */
  const menu = (name) => {
    const select = part(name, HTMLSelectElement);
    select.addEventListener("change", () => ask(name, select.value));
    return select;
  };
  /** @param {string} name */
  const checkbox = (name) => {
    const box = part(name, HTMLInputElement);
    box.addEventListener("change", () => ask(name, box.checked));
    return box;
  };
  const [start, mode, preset, pilot] = ["start", "mode", "preset", "pilot"].map(menu);
  const [unhurtable, paths] = ["unhurtable", "paths"].map(checkbox);
  const [time, clock] = [part("time", HTMLInputElement), part("clock", HTMLSpanElement)];

  let [isPaused, isHeld] = [false, false];
  const pause = button("pause", () => ask("paused", !isPaused));
  button("restart", () => ask("restart"));
  button("reseed", () => ask("reseed"));
  time.addEventListener("pointerdown", () => (isHeld = true));
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => (isHeld = false));
  time.addEventListener("input", () => {
    ask("paused", true);
    ask("seek", time.value);
  });

  game.on("tools", (tools) => {
    isPaused = tools.isPaused;
    pause.textContent = isPaused ? "Go on" : "Pause";
    [mode.value, preset.value, pilot.value] = [tools.mode, tools.preset ?? "", tools.pilot ?? ""];
    [unhurtable.checked, paths.checked] = [tools.isUnhurtable, tools.showsPaths];
  });
  game.on("places", ({ labels, shown }) => {
    // An open menu would close if it were built again.
    if (labels.join() !== [...start.options].map(({ textContent }) => textContent).join()) {
      start.replaceChildren(...labels.map((label, index) => element("option", { value: `${index}` }, label)));
    }
    start.selectedIndex = shown;
  });
  game.on("time", ({ tick, length, isSeeking }) => {
    const words = isSeeking ? "Catching up…" : `${seconds(tick)} / ${seconds(length)} s`;
    if (words === clock.textContent) return;
    clock.textContent = words;
    if (!isHeld) [time.max, time.value] = [`${length}`, `${tick}`];
  });
}
