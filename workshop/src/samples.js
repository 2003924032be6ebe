// Text that the editor writes for its author: a first value for a key, and whole enemies, bosses and waves.

import { namesUnder } from "./position.js";
import { wordsOf } from "./schema.js";

/** @typedef {import("./position.js").Table} Table */
/** @typedef {{ from: number, insert: string }} Insertion */

/** For the keys whose default would be nothing to look at. NAME stands for one of the file's enemies. */
const SAMPLES = new Map(
  Object.entries({
    weapon: "[{ count = 12, every = 1, speed = 180 }]",
    fire: "{ count = 6, speed = 120 }",
    steps: "[{ wait = 1 }, { turn = 90, over = 1 }]",
    route: "{ points = [[-150, 0], [150, 0]], speed = 80 }",
    points: "[[0, 40], [40, -30], [-40, -30]]",
    lines: "[[[0, 20], [0, -20]]]",
    spawn: '[{ enemy = "NAME", at = [0, 200] }]',
    parts: '[{ enemy = "NAME", at = [110, -20], mirror = true }]',
    enemy: '"NAME"',
    aim: '"predictive"',
    name: '"A name"',
    hint: '"A line of advice."',
  }),
);

/**
 * The enemies that another may carry or summon.
 * @param {Table[]} tables
 */
function ships(tables) {
  const bosses = tables.filter(({ path }) => path[0] === "enemy" && path[2] === "phase").map(({ path }) => path[1]);
  return namesUnder(tables, "enemy").filter((name) => !bosses.includes(name));
}

/**
 * The latest of each that the table at the cursor could name.
 * @param {{ tables: Table[], table: Table }} position
 */
export function namesAt({ tables, table }) {
  return { enemy: ships(tables).findLast((name) => name !== table.path[1]), terrain: namesUnder(tables, "terrain").at(-1) };
}

/**
 * A value that `name` allows.
 * @param {import("./schema.js").Keys} keys
 * @param {string} name
 * @param {import("./schema.js").Schema} schema
 * @param {{ enemy?: string, terrain?: string }} names For a value that must name one.
 * @returns {string}
 */
export function sampleValue(keys, name, schema, names) {
  const [form] = keys.forms(schema);
  if (form.type === "number") {
    const stated = /(?:Default|On normal): (-?[\d.]*\d)/.exec(wordsOf(schema).allowed)?.[1];
    const [least = 0, most = least] = [form.minimum, form.maximum];
    return stated ?? `${Math.min(most, Math.max(least, Math.round(most / 10)))}`;
  }
  const sample = SAMPLES.get(name);
  if (sample) return sample.replace("NAME", () => names.enemy ?? "");
  if (name === "terrain") return JSON.stringify(names.terrain ?? "");
  if (form.type === "boolean") return `${!schema.default}`;
  if (form.enum) return `"${form.enum[0]}"`;
  if (Array.isArray(form.items)) return `[0, ${(form.items[1].minimum ?? keys.forms(form.items[1])[0].minimum) === 0 ? 600 : 0}]`;
  if (form.items) return `[${sampleValue(keys, "", form.items, names)}]`;
  if (form.type !== "object") return '""';
  const required = (form.required ?? []).map((key) => `${key} = ${sampleValue(keys, key, form.properties?.[key] ?? {}, names)}`);
  return `{ ${required.join(", ")} }`;
}

/**
 * Puts `line`, a key and its value, last in `table`.
 * @param {string} text
 * @param {Table} table
 * @param {string} line
 * @returns {Insertion}
 */
export function addKey(text, { isInline, end }, line) {
  if (end === 0) return { from: 0, insert: `${line}\n` };
  if (!isInline) return { from: endOfLine(text, end), insert: `\n${line}` };
  return { from: end, insert: `${"{,".includes(text[end - 1]) ? "" : ","} ${line}${text[end] === "}" ? " " : ""}` };
}

/**
 * @param {string} text
 * @param {number} offset
 */
function endOfLine(text, offset) {
  return (text + "\n").indexOf("\n", offset);
}

/**
 * @param {string} stem
 * @param {Table[]} tables
 */
function freeName(stem, tables) {
  const taken = namesUnder(tables, "enemy").map((name) => name.toLowerCase());
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}${number}`;
  return name;
}

/** @param {string} name */
const asKey = (name) => (/^[\w-]+$/.test(name) ? name : JSON.stringify(name));
/** @param {string} enemy */
const wave = (enemy) => `[[wave]]\nspawn = [{ enemy = ${JSON.stringify(enemy)}, at = [0, 200] }]`;
/**
 * @param {string} boss
 * @param {number} number
 */
const phase = (boss, number) =>
  `[[enemy.${asKey(boss)}.phase]]\nname = "Phase ${number}"\nhealth = 150\nweapon = [\n` +
  `  { count = ${12 + 4 * number}, spin = 7, every = 0.8, speed = 160 },\n  { aim = "predictive", every = 2, speed = 400 },\n]`;

/** @param {string} boss */
const feintPhase = (boss) =>
  `[[enemy.${asKey(boss)}.phase]]\nname = "The Question"\nhint = "Hold a course until the mark locks, and then leave it."\n` +
  'feints = 3\nweapon = [{ aim = "predictive", every = 1.6, speed = 420 }]';

/**
 * The insertion, or why there can be none.
 * @param {"enemy" | "boss" | "phase" | "feints" | "turret" | "wave"} what
 * @param {string} text
 * @param {import("./position.js").Position & { tables: Table[] }} position
 * @returns {Insertion | string}
 */
export function addBlock(what, text, { tables, table }) {
  const atEnd = (/** @type {string[]} */ ...blocks) => ({
    from: text.length,
    insert: `${text.endsWith("\n") || !text ? "" : "\n"}\n${blocks.join("\n\n")}\n`,
  });
  if (what === "enemy") {
    const name = freeName("dart", tables);
    const enemy = `[enemy.${name}]\nhull = "marksman"\nhealth = 20\nweapon = [{ aim = "predictive", every = 1.5, speed = 420 }]`;
    return atEnd(enemy, wave(name));
  }
  if (what === "boss") {
    const name = freeName("boss", tables);
    const hull = "{ mirror = true, points = [[0, 50], [70, 20], [40, -30], [0, -60]] }";
    return atEnd(`[enemy.${name}]\nname = "The Boss"\ncolour = "yellow"\nhull = ${hull}`, phase(name, 1), wave(name));
  }
  if (what === "wave") {
    const name = table.path[0] === "enemy" ? table.path[1] : ships(tables).at(-1);
    return name ? atEnd(wave(String(name))) : "A wave brings in an enemy, so add one of those first.";
  }
  const phases = tables.filter(({ path, isInline }) => !isInline && path[0] === "enemy" && path[2] === "phase");
  const own = phases.filter(({ path }) => table.path[0] === "enemy" && path[1] === table.path[1]);
  const last = own.at(-1) ?? phases.at(-1);
  if (!last) return "That belongs to a boss, so add one of those first.";
  const boss = String(last.path[1]);
  if (what !== "turret") {
    const block = what === "phase" ? phase(boss, Number(last.path[3]) + 2) : feintPhase(boss);
    return { from: endOfLine(text, last.end), insert: `\n\n${block}` };
  }
  if (tables.some(({ path, keys }) => path.length === 2 && path[1] === boss && keys.has("parts"))) {
    return "This boss has a list of parts already. Add another to that.";
  }
  const name = freeName("turret", tables);
  return atEnd(
    `[enemy.${name}]\nhull = "gunner"\nhealth = 30\nweapon = [{ aim = "direct", every = 2.5, speed = 300 }]`,
    `[[enemy.${asKey(boss)}.parts]]\nenemy = "${name}"\nat = [110, -20]\nmirror = true\nswivel = true`,
  );
}
