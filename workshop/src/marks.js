// Shows what the game's checker has found: on each line, and in a list under the editor.

import { setDiagnostics } from "@codemirror/lint";
import { element, part, withCode } from "./dom.js";

/** @typedef {import("./game.js").Problem} Problem */

/**
 * The key or value that a message names, if that is on its line just once, and otherwise the line.
 * @param {import("@codemirror/state").Text} doc
 * @param {Problem} problem
 */
export function rangeOf(doc, { line: number, cause }) {
  const { from, to, text } = doc.line(Math.min(number ?? 1, doc.lines));
  const named = /`(?:[^`]*\.)?([\w-]+)`/.exec(cause)?.[1];
  const places = named ? [...text.matchAll(new RegExp(`(?<![\\w-])${named}(?![\\w-])(\\s*=\\s*[^\\s,[\\]{}]+)?`, "g"))] : [];
  if (places.length !== 1) return { from: to - text.trimStart().length, to };
  return { from: from + places[0].index, to: from + places[0].index + places[0][0].length };
}

/**
 * A button that puts a misspelt key right.
 * @param {Problem} problem
 * @returns {import("@codemirror/lint").Action[]}
 */
function mendOf({ cause }) {
  const [, typed, meant] = /^unknown key `(?:[^`]*\.)?([\w-]+)`; did you mean `(?:[^`]*\.)?(\w+)`/.exec(cause) ?? [];
  /** @type {import("@codemirror/lint").Action["apply"]} */
  const apply = (view, from, to) => {
    const place = from + view.state.sliceDoc(from, to).indexOf(typed);
    if (place >= from) view.dispatch({ changes: { from: place, to: place + typed.length, insert: meant } });
  };
  return meant ? [{ name: `Write ${meant}`, apply }] : [];
}

/**
 * @param {import("@codemirror/view").EditorView} view
 * @param {import("./game.js").Checked} checked
 */
export function showMarks(view, { errors, warnings }) {
  /** @param {"error" | "warning"} severity */
  const mark = (severity) => (/** @type {Problem} */ problem) => ({
    ...rangeOf(view.state.doc, problem),
    severity,
    message: problem.cause,
    actions: mendOf(problem),
    renderMessage: () => element("span", {}, ...withCode(problem.cause)),
  });
  const marks = [...errors.map(mark("error")), ...warnings.map(mark("warning"))];
  view.dispatch(setDiagnostics(view.state, marks));

  const rows = marks.map(({ from, severity, message, renderMessage }) => {
    const onclick = () => {
      view.dispatch({ selection: { anchor: Math.min(from, view.state.doc.length) }, scrollIntoView: true });
      view.focus();
    };
    const place = `${severity === "error" ? "Line" : "Warning, line"} ${view.state.doc.lineAt(from).number}: `;
    return element("button", { className: severity, title: message, onclick }, element("span", {}, place, renderMessage()));
  });
  part("problems", HTMLDivElement).replaceChildren(...(rows.length ? rows : [element("p", {}, "No mistakes.")]));
}
