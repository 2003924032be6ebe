// A number can be dragged sideways, or stepped with Alt and the up and down arrows.

import { isolateHistory } from "@codemirror/commands";
import { Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { positionAt } from "./position.js";

/** @typedef {import("./schema.js").Keys} Keys */

/** The pointer moves this far for each step, and a press that moves less is a click. */
const PIXELS_A_STEP = 5;

/**
 * `written` after so many steps, within its key's range. A step is the last digit written, or a
 * fiftieth of a large number. A small whole number that need not be whole moves in tenths.
 * @param {string} written
 * @param {number} steps
 * @param {import("./schema.js").Schema} range
 * @returns {string}
 */
export function stepped(written, steps, { minimum = -Infinity, maximum = Infinity, multipleOf } = {}) {
  const value = Number(written);
  const isFine = !multipleOf && (maximum - minimum <= 5 || (value !== 0 && Math.abs(value) < 4 && maximum <= 60));
  const decimals = Math.min(6, Math.max(written.split(".")[1]?.length ?? 0, Number(isFine)));
  const step = decimals ? 10 ** -decimals : Math.max(1, Math.floor(Math.abs(value) / 50));
  const moved = (value + steps * step).toFixed(decimals).replace(/^-(?=[0.]+$)/, "");
  const within = Math.min(maximum, Math.max(minimum, Number(moved)));
  return steps === 0 ? written : within === Number(moved) ? moved : `${within}`;
}

/**
 * @param {Keys} keys
 * @param {EditorView} view
 * @param {number} offset
 * @returns {((steps: number) => void) | undefined} It moves the number there from where it was at first.
 */
function grip(keys, view, offset) {
  const text = view.state.doc.toString();
  const { part, path, from, to } = positionAt(text, offset);
  const written = text.slice(from, to);
  if (part !== "value" || !/^[+-]?\d+(\.\d+)?$/.test(written)) return;
  // With one time for all of its changes, a drag is undone at once.
  const time = Transaction.time.of(Date.now());
  let [now, isFirst] = [written, true];
  return (steps) => {
    const insert = stepped(written, steps, keys.numberAt(path));
    if (insert === now || view.state.sliceDoc(from, from + now.length) !== now) return;
    view.dispatch({
      changes: { from, to: from + now.length, insert },
      selection: { anchor: from + insert.length },
      annotations: [time, ...(isFirst ? [isolateHistory.of("before")] : [])],
      userEvent: "input.type.drag",
    });
    [now, isFirst] = [insert, false];
  };
}

/** @param {Event} event */
const isOnNumber = ({ target }) => target instanceof Element && Boolean(target.closest(".number"));

/**
 * @param {Keys} keys
 * @param {EditorView} view
 * @param {PointerEvent} press
 */
function drag(keys, view, press) {
  const offset = view.posAtCoords(press, false);
  const move = grip(keys, view, offset);
  if (!move) return;
  const ended = new AbortController();
  const options = { signal: ended.signal };
  // The number's own element is replaced as it changes.
  if (press.pointerType !== "mouse") view.contentDOM.setPointerCapture(press.pointerId);
  addEventListener("pointermove", ({ clientX }) => move(Math.trunc((clientX - press.clientX) / PIXELS_A_STEP)), options);
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => ended.abort(), options);
}

/** @param {Keys} keys */
export function draggableNumbers(keys) {
  /** @param {number} steps */
  const step = (steps) => (/** @type {EditorView} */ view) => {
    const move = grip(keys, view, view.state.selection.main.head);
    move?.(steps);
    return Boolean(move);
  };
  return [
    keymap.of([
      { key: "Alt-ArrowUp", run: step(1) },
      { key: "Alt-ArrowDown", run: step(-1) },
    ]),
    EditorView.domEventHandlers({
      pointerdown(event, view) {
        if (isOnNumber(event) && event.button === 0 && !event.shiftKey) drag(keys, view, event);
      },
      // In place of a selection that would follow the pointer.
      mousedown(event, view) {
        if (!isOnNumber(event) || event.button !== 0 || event.shiftKey || event.detail > 1) return false;
        view.dispatch({ selection: { anchor: view.posAtCoords(event, false) }, userEvent: "select.pointer" });
        view.focus();
        return true;
      },
    }),
  ];
}
