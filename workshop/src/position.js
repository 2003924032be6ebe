// Where a cursor is in a TOML file. A parser would not do: the file is half typed, and often not TOML yet.

/** @typedef {(string | number)[]} Path Keys, and indexes into lists. */

/**
 * @typedef {object} Table
 * @property {Path} path
 * @property {boolean} isInline
 * @property {Set<string>} keys Those that it has.
 * @property {number} end Just after the last thing in it, or after its opening.
 */

/**
 * @typedef {object} Position
 * @property {"header" | "key" | "value" | "comment"} part
 * @property {Table} table The nearest around it. For a header, the one that it opens.
 * @property {Path} path Of the key or value that it is on or in.
 * @property {Path} parent Of the table that a key or a header's word typed here would be in.
 * @property {number} from The word, number or string that it touches, if any.
 * @property {number} to
 */

/**
 * A table, with the key that is being read in it, or else a list, with the index.
 * @typedef {{ table: Table, key: string[], isInValue: boolean } | { path: Path, index: number }} Frame
 */

const TOKEN = /#.*|\n|"""[^]*?"""|'''[^]*?'''|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|[[\]{},=]|[^\s[\]{},=#"']+/g;
const PUNCTUATION = /^[\n[\]{},=]$/;
/** It ends whatever was left open above it. */
const HEADER_LINE = /(?<=^|\n)\[\[?[A-Za-z][^\n=,]*\]/y;

class Scanner {
  /** @type {Table[]} */
  tables = [];
  /** @type {Frame[]} */
  #frames = [];
  /** @type {{ words: string[], isList: boolean, table: Table } | undefined} */
  #header;
  /** How many tables each `[[list]]` has had. @type {Map<string, number>} */
  #counts = new Map();

  constructor() {
    this.#open([], false, 0);
  }

  /**
   * @param {Path} path
   * @param {boolean} isInline
   * @param {number} end
   */
  #open(path, isInline, end) {
    const table = { path, isInline, keys: new Set(), end };
    this.tables.push(table);
    if (!isInline) this.#frames = [];
    this.#frames.push({ table, key: [], isInValue: false });
    return table;
  }

  get #frame() {
    return this.#frames[this.#frames.length - 1];
  }

  /** @returns {Path} */
  get #path() {
    const frame = this.#frame;
    return "table" in frame ? [...frame.table.path, ...frame.key] : [...frame.path, frame.index];
  }

  /**
   * A header's words go through the latest table of each list.
   * @param {string[]} words
   */
  #resolve(words) {
    /** @type {Path} */
    const path = [];
    for (const word of words) {
      path.push(word);
      const count = this.#counts.get(JSON.stringify(path));
      if (count) path.push(count - 1);
    }
    return path;
  }

  #closeHeader() {
    if (!this.#header) return;
    const { words, isList, table } = this.#header;
    const list = JSON.stringify([...this.#resolve(words.slice(0, -1)), ...words.slice(-1)]);
    if (isList) this.#counts.set(list, (this.#counts.get(list) ?? 0) + 1);
    table.path = this.#resolve(words);
    this.#header = undefined;
  }

  /**
   * @param {string} token
   * @param {number} to
   * @param {boolean} startsHeader
   */
  take(token, to, startsHeader) {
    const frame = this.#frame;
    const isAtKey = "table" in frame && !frame.isInValue;
    if (token === "\n") {
      this.#closeHeader();
      if ("table" in frame && !frame.table.isInline) Object.assign(frame, { key: [], isInValue: false });
      return;
    } else if (token.startsWith("#")) {
      return;
    } else if (this.#header) {
      if (token === "[") this.#header.isList = true;
      else if (!PUNCTUATION.test(token)) this.#header.words.push(...wordsOf(token));
    } else if (token === "[" && (startsHeader || (isAtKey && !frame.table.isInline))) {
      this.#header = { words: [], isList: false, table: this.#open([], false, to) };
    } else if (token === "[") {
      this.#frames.push({ path: this.#path, index: 0 });
    } else if (token === "{") {
      this.#open(this.#path, true, to);
    } else if (token === "]" || token === "}") {
      if (this.#frames.length > 1) this.#frames.pop();
    } else if (token === ",") {
      Object.assign(frame, "table" in frame ? { key: [], isInValue: false } : { index: frame.index + 1 });
    } else if (token === "=" && isAtKey) {
      frame.table.keys.add(frame.key[0]);
      frame.isInValue = true;
    } else if (isAtKey) {
      frame.key.push(...wordsOf(token));
    }
    for (const open of this.#frames) if ("table" in open) open.table.end = to;
  }

  /**
   * @param {string} token The one that the cursor touches, which has not been taken yet, or nothing.
   * @param {number} from
   * @param {number} offset
   * @returns {Position}
   */
  position(token, from, offset) {
    const frame = this.#frame;
    const { table } = /** @type {{ table: Table }} */ (this.#frames.findLast((open) => "table" in open));
    const here = { table, path: this.#path, parent: table.path, from, to: from + token.length };
    if (token.startsWith("#")) return { ...here, part: "comment" };
    if (!this.#header && (!("table" in frame) || frame.isInValue)) return { ...here, part: "value" };

    // Of `a.b.c`, only the word at the cursor.
    const start = /^["']/.test(token) ? 0 : token.slice(0, offset - from).lastIndexOf(".") + 1;
    const [word = ""] = wordsOf(token.slice(start));
    const before = wordsOf(token.slice(0, start));
    const parent = this.#header ? this.#resolve([...this.#header.words, ...before]) : [...this.#path, ...before];
    const path = word ? [...parent, word] : parent;
    return { table, part: this.#header ? "header" : "key", parent, path, from: from + start, to: from + start + word.length };
  }

  finish() {
    this.#closeHeader();
  }
}

/** @param {string} token */
function wordsOf(token) {
  return /^["']/.test(token) ? [token.slice(1, -1)] : token.split(".").filter(Boolean);
}

/**
 * @param {string} text
 * @param {number} offset
 * @returns {Position & { tables: Table[] }} With every table of the file, in order.
 */
export function positionAt(text, offset) {
  const scanner = new Scanner();
  /** @type {Position | undefined} */
  let position;
  for (const { 0: token, index: from } of text.matchAll(TOKEN)) {
    const to = from + token.length;
    HEADER_LINE.lastIndex = from;
    const startsHeader = token === "[" && HEADER_LINE.test(text);
    const isPunctuation = PUNCTUATION.test(token);
    // Just before a header is as good as in it.
    if (offset < from || (offset === from && isPunctuation && !startsHeader)) position ??= scanner.position("", offset, offset);
    else if (offset <= to && !isPunctuation) position ??= scanner.position(token, from, offset);
    scanner.take(token, to, startsHeader);
  }
  position ??= scanner.position("", offset, offset);
  scanner.finish();
  return { ...position, tables: scanner.tables };
}

/**
 * The names of a file's `[enemy.NAME]` or `[terrain.NAME]` tables.
 * @param {Table[]} tables
 * @param {string} heading
 * @returns {string[]}
 */
export function namesUnder(tables, heading) {
  const under = tables.filter(({ path }) => path[0] === heading);
  return [...new Set(under.flatMap(({ path, keys }) => (path.length > 1 ? String(path[1]) : [...keys])))];
}

/**
 * The request that has the game show what the cursor is in, if it is in anything that can be shown.
 * @param {Position} position
 * @returns {string[] | undefined}
 */
export function focusOf({ part, table, path }) {
  const [heading, name, list, index] = part === "header" ? table.path : path;
  const indexIn = (/** @type {string} */ wanted) => (list === wanted && typeof index === "number" ? index : undefined);
  if (heading === "wave" && typeof name === "number") return ["wave", `${name}`, `${(indexIn("or") ?? -1) + 1}`];
  if (heading === "enemy" && name) return ["enemy", `${name}`, `${indexIn("phase") ?? ""}`];
  if (heading === "terrain" && name) return ["terrain", `${name}`];
}
