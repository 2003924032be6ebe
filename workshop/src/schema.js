// Looks keys up in the JSON Schema that the game makes from its own declarations.

/**
 * The part of JSON Schema that the game writes.
 * @typedef {object} Schema
 * @property {string} [type]
 * @property {string} [description] A meaning, a blank line, and what is allowed.
 * @property {Record<string, Schema>} [properties]
 * @property {Schema | false} [additionalProperties]
 * @property {string[]} [required]
 * @property {Schema | Schema[]} [items]
 * @property {Schema[]} [anyOf]
 * @property {Schema[]} [allOf]
 * @property {string} [$ref]
 * @property {Record<string, Schema>} [definitions]
 * @property {string[]} [enum]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [multipleOf]
 * @property {number | boolean} [default]
 */

/** @typedef {import("./position.js").Path} Path */

export class Keys {
  /** @param {Schema} root */
  constructor(root) {
    this.root = root;
  }

  /**
   * Each thing that a value may be.
   * @param {Schema | undefined} schema
   * @returns {Schema[]}
   */
  forms(schema) {
    if (!schema) return [];
    if (schema.$ref) return this.forms(this.root.definitions?.[schema.$ref.slice("#/definitions/".length)]);
    return (schema.anyOf ?? schema.allOf)?.flatMap((form) => this.forms(form)) ?? [schema];
  }

  /**
   * @param {Path} path
   * @returns {Schema | undefined}
   */
  at(path) {
    /** @type {Schema | undefined} */
    let schema = this.root;
    for (const step of path) {
      /** @type {(Schema | undefined)[]} */
      const inner = this.forms(schema).map((form) => inside(form, step));
      schema = inner.find(Boolean);
    }
    return schema;
  }

  /**
   * The keys of the table at `path`.
   * @param {Path} path
   * @returns {[string, Schema][]}
   */
  keysAt(path) {
    return this.forms(this.at(path)).flatMap((form) => Object.entries(form.properties ?? {}));
  }

  /**
   * The innermost key of `path` that has a meaning.
   * @param {Path} path
   * @returns {{ name: string, meaning: string, allowed: string } | undefined}
   */
  explain(path) {
    for (let length = path.length; length > 0; length--) {
      const schema = this.at(path.slice(0, length));
      if (schema?.description) return { name: String(path[length - 1]), ...wordsOf(schema) };
    }
  }

  /**
   * @param {Path} path
   * @returns {Schema | undefined}
   */
  numberAt(path) {
    return this.forms(this.at(path)).find((form) => form.type === "number");
  }

  /**
   * Whether it can stand in a `[header]` or a `[[header]]`.
   * @param {Schema} schema
   */
  isTable(schema) {
    const [form] = this.forms(schema);
    return form.type === "object" || this.forms(inside(form, 0)).some((item) => item.type === "object");
  }
}

/**
 * @param {Schema} form
 * @param {string | number} step
 * @returns {Schema | undefined}
 */
function inside({ properties = {}, additionalProperties, items }, step) {
  if (typeof step === "number") return Array.isArray(items) ? items[step] : items;
  return Object.hasOwn(properties, step) ? properties[step] : additionalProperties || undefined;
}

/** @param {Schema} schema */
export function wordsOf({ description = "" }) {
  const [meaning, allowed = ""] = description.split("\n\nAllowed: ");
  return { meaning, allowed };
}
