// Text reaches the page only as text: nothing here or in its callers sets HTML from a draft or a link.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * The game's messages put keys and values between backticks.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function withCode(text) {
  return text.split("`").map((piece, index) => (index % 2 ? element("code", {}, piece) : piece));
}

/**
 * One of panel.html's.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function part(id, type) {
  const found = document.getElementById(`workshop-${id}`);
  if (!(found instanceof type)) throw new Error(`the workshop has no ${id}`);
  return found;
}

/**
 * @param {string} id
 * @param {() => void} act
 */
export function button(id, act) {
  return Object.assign(part(id, HTMLButtonElement), { onclick: act });
}

/**
 * A key's meaning, and its unit, range and default.
 * @param {{ name: string, meaning: string, allowed: string }} key
 */
export function explanation({ name, meaning, allowed }) {
  const range = element("span", { className: "allowed" }, ...withCode(allowed && `Allowed: ${allowed}`));
  return element("div", { className: "explanation" }, element("b", {}, name), " ", ...withCode(meaning), " ", range);
}
