// What a new draft can start from.

/**
 * @typedef {object} Start
 * @property {string} group
 * @property {string} label
 * @property {import("./drafts.js").Kind} kind
 * @property {string} mode
 * @property {string} text
 * @property {string} [name]
 */

/** The game's limit. */
const MOST_BYTES = 1_000_000;

/**
 * @param {import("./game.js").Files} files The player's own, which they have dropped on the page or made with Assist.
 * @returns {Start[]}
 */
export function allStarts({ stage, config }) {
  /** @type {Start[]} */
  const own = [
    { group: "Stages", label: "Blank stage", kind: "stage", mode: "bullet-hell", text: "" },
    { group: "Configs", label: "Blank config", kind: "config", mode: "duel", text: 'difficulty = "normal"\n\n[player]\n' },
  ];
  if (stage) own.push({ group: "Stages", label: `Your ${stage.name}`, kind: "stage", mode: "bullet-hell", ...stage });
  if (config) own.push({ group: "Configs", label: `Your ${config.name}`, kind: "config", mode: "duel", ...config });
  const all = [...own, ...BUILT_IN.starts];
  return ["Stages", "Configs", "Recipes", "The game's own", "Lessons"].flatMap((group) => all.filter((start) => start.group === group));
}

/** What a newcomer finds. */
export function firstStart() {
  return /** @type {Start} */ (BUILT_IN.starts.find(({ label }) => label === "My Stage"));
}

/**
 * @param {File} file
 * @returns {Promise<Pick<Start, "kind" | "mode" | "text" | "name">>} It rejects with what the author should be told.
 */
export async function startFrom(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is over the limit of 1 MB.`);
  const text = await file
    .arrayBuffer()
    .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
    .catch(() => Promise.reject(new Error(`${file.name} is not UTF-8 text; save it as UTF-8.`)));
  const isStage = /^[ \t]*(format\s*=|\[+\s*(wave\b|enemy\.))/m.test(text);
  return { name: file.name, text, ...(isStage ? { kind: "stage", mode: "bullet-hell" } : { kind: "config", mode: "duel" }) };
}
