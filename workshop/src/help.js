// Under the editor: what the key at the cursor means, and what else could go there.

import { toTypeOver, values } from "./completion.js";
import { element, explanation, part } from "./dom.js";
import { addKey, namesAt, sampleValue } from "./samples.js";
import { wordsOf } from "./schema.js";

/** @typedef {import("@codemirror/view").EditorView} EditorView */
/** @typedef {import("./schema.js").Keys} Keys */
/** @typedef {ReturnType<typeof import("./position.js").positionAt>} Position */

const ADVICE = "Put the cursor on a key to see what it means. Drag any number sideways to change it.";
/** These are written as tables of their own, which the Add menu does. */
const BLOCKS = ["enemy", "terrain", "wave", "phase", "or"];
/** A boss has these in its phases. */
const OF_PHASES = ["health", "armour", "route", "fly", "weapon", "lays", "hint", "unarmed_hint", "drone"];

/**
 * @param {EditorView} view
 * @param {Keys} keys
 * @param {Position} position
 */
export function showHelp(view, keys, position) {
  const key = position.part === "comment" ? undefined : keys.explain(position.part === "header" ? position.table.path : position.path);
  /** @param {Parameters<typeof explanation>[0] | undefined} about */
  const explain = (about) => part("meaning", HTMLDivElement).replaceChildren(about ? explanation(about) : ADVICE);
  explain(key);

  /**
   * @param {string} label
   * @param {import("@codemirror/state").TransactionSpec} edit
   */
  const chip = (label, edit) => {
    const onclick = () => {
      view.dispatch({ ...edit, scrollIntoView: true, userEvent: "input.complete" });
      view.focus();
    };
    return element("button", { onclick }, label);
  };
  const { from, to } = position;
  const choices = (position.part === "value" && from < to ? values(keys, position) : []).map(({ label, isText }) => {
    const insert = isText ? JSON.stringify(label) : label;
    return chip(insert, { changes: { from, to, insert }, selection: { anchor: from + 1 } });
  });
  const text = view.state.doc.toString();
  const absent = absentKeys(keys, position).map(([name, schema]) => {
    const value = sampleValue(keys, name, schema, namesAt(position));
    const changes = addKey(text, position.table, `${name} = ${value}`);
    const selection = toTypeOver(value, changes.from + changes.insert.trimEnd().length);
    const onpointerenter = () => explain({ name, ...wordsOf(schema) });
    return Object.assign(chip(name, { changes, selection }), { onpointerenter, onfocus: onpointerenter, onpointerleave: () => explain(key) });
  });
  const row = (/** @type {string} */ heading, /** @type {HTMLElement[]} */ chips) =>
    chips.length ? [element("div", {}, element("span", {}, heading), ...chips)] : [];
  part("keys", HTMLDivElement).replaceChildren(...row("Change it to", choices), ...row("Add a key here", absent));
}

/**
 * @param {Keys} keys
 * @param {Position} position
 */
function absentKeys(keys, { table, tables }) {
  const { path } = table;
  const isBoss = path.length === 2 && tables.some((other) => other.path[1] === path[1] && other.path[2] === "phase");
  const hasTable = (/** @type {string} */ name) =>
    tables.some((other) => [...path, name].every((step, index) => other.path[index] === step));
  return keys.keysAt(path).filter(([name, schema]) => {
    const isBlock = keys.isTable(schema) && (BLOCKS.includes(name) || !path.length);
    return !table.keys.has(name) && !isBlock && !hasTable(name) && !(isBoss && OF_PHASES.includes(name));
  });
}
