// The author's drafts, each under a key of its own in the browser's storage. No write ever replaces
// text that this tab has not seen.

/** @typedef {"stage" | "config"} Kind */

/**
 * @typedef {object} Draft
 * @property {string} id
 * @property {Kind} kind
 * @property {string} name If it is empty, the stage's own is shown.
 * @property {string} text
 * @property {string} mode
 * @property {string} win The link of its author's best winning run, or nothing.
 * @property {number} touched When it was last opened or edited, in milliseconds of Unix time.
 */

/** The game leaves what it does not know under `feint/` alone. */
const PREFIX = "feint/draft-";
const FORMAT = 1;

export class Drafts {
  /** Those that the storage has refused, which last as long as the page. @type {Map<string, Draft>} */
  unsaved = new Map();
  /** Each one as this tab last opened or saved it. @type {Map<string, Draft>} */
  #known = new Map();
  #storage;

  /** @param {() => Storage} storage A browser that blocks it throws as soon as it is named. */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * One that cannot be read is left as it is, for a game that can.
   * @param {string} id
   * @returns {Draft | undefined}
   */
  #stored(id) {
    try {
      const { format, kind, name, text, mode, win, touched } = JSON.parse(this.#storage().getItem(PREFIX + id) ?? "");
      const isWhole = format === FORMAT && ["stage", "config"].includes(kind) && [name, text, mode, win].every((it) => typeof it === "string");
      return isWhole ? { id, kind, name, text, mode, win, touched } : undefined;
    } catch {
      return undefined;
    }
  }

  /** @returns {Draft[]} The latest first. */
  all() {
    const ids = new Set(this.unsaved.keys());
    try {
      for (let index = 0; index < this.#storage().length; index++) {
        const key = this.#storage().key(index);
        if (key?.startsWith(PREFIX)) ids.add(key.slice(PREFIX.length));
      }
    } catch {
      // There are only the unsaved ones.
    }
    return [...ids].flatMap((id) => this.unsaved.get(id) ?? this.#stored(id) ?? []).sort((a, b) => b.touched - a.touched);
  }

  /**
   * To be called before one is edited.
   * @param {Draft} draft
   */
  open(draft) {
    if (!this.unsaved.has(draft.id)) this.#known.set(draft.id, { ...draft });
    return this.save(draft);
  }

  /**
   * @param {Pick<Draft, "kind" | "text" | "mode"> & Partial<Draft>} fields
   * @returns {Draft}
   */
  create(fields) {
    return this.save({ name: "", win: "", touched: 0, ...fields, id: `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}` });
  }

  /**
   * If another tab has edited it meanwhile, this one goes on as a copy.
   * @param {Draft} edited
   * @returns {Draft} What was saved, which then has a new id.
   */
  save(edited) {
    const draft = { ...edited, touched: Date.now() };
    const { id } = draft;
    const [theirs, known] = [this.#stored(id), this.#known.get(id)];
    if (theirs && theirs.text !== known?.text && theirs.text !== draft.text) {
      this.unsaved.delete(id);
      return this.create({ ...draft, name: `${titleOf(draft)} (copy)` });
    }
    for (const field of /** @type {const} */ (["name", "win"])) {
      if (theirs && draft[field] === known?.[field]) draft[field] = theirs[field];
    }
    try {
      this.#storage().setItem(PREFIX + id, JSON.stringify({ format: FORMAT, ...draft, id: undefined }));
      this.#known.set(id, { ...draft });
      this.unsaved.delete(id);
    } catch {
      this.unsaved.set(id, draft);
    }
    return draft;
  }

  /** @param {Draft} draft */
  remove({ id }) {
    if (this.#stored(id)?.text === this.#known.get(id)?.text && this.#known.has(id)) this.#storage().removeItem(PREFIX + id);
    this.unsaved.delete(id);
  }
}

/** @param {Pick<Draft, "kind" | "name" | "text">} draft */
export function titleOf({ kind, name, text }) {
  const own = /^[ \t]*name\s*=\s*(["'])(.{1,60}?)\1/m.exec(text.split(/^[ \t]*\[/m, 1)[0])?.[2];
  return name.trim() || (kind === "config" ? "My config" : (own ?? "Untitled"));
}

/**
 * Its title, with a number if an older draft has the same.
 * @param {Draft} draft
 * @param {Draft[]} all
 */
export function labelOf(draft, all) {
  const older = all.filter((other) => other.id < draft.id && titleOf(other) === titleOf(draft));
  return older.length ? `${titleOf(draft)} ${older.length + 1}` : titleOf(draft);
}

/**
 * A name that any system allows.
 * @param {Draft} draft
 */
export function fileNameOf(draft) {
  const stem = titleOf(draft).replace(/\.toml$/i, "").toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  return `${stem || draft.kind}.toml`;
}
