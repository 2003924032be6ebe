// Bundles the editor, its schemas and its starting files into the page. Trunk runs this as a hook.

import { execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** In bytes, gzipped, for all that the workshop fetches. */
const LIMIT = 250_000;

const here = fileURLToPath(new URL(".", import.meta.url));
const assets = join(here, "../assets");
const out = join(process.env.TRUNK_STAGING_DIR ?? join(here, "../dist"), "workshop");

/** @param {...string} path */
const read = (...path) => readFileSync(join(...path), "utf8").replaceAll("\r\n", "\n");

function installPackages() {
  const installed = join(here, "node_modules/.package-lock.json");
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(join(here, "package-lock.json")).mtimeMs) return;
  console.error("feint: installing CodeMirror and esbuild into workshop/node_modules");
  execSync("npm ci --no-audit --no-fund --ignore-scripts", { cwd: here, stdio: "inherit" });
}

/**
 * @param {string} folder
 * @param {string} group
 * @returns {import("./src/starts.js").Start[]}
 */
function stagesIn(folder, group) {
  const files = readdirSync(join(assets, folder)).filter((file) => file.endsWith(".toml"));
  return files.sort().map((file) => {
    const [text, stem] = [read(assets, folder, file), basename(file, ".toml")];
    const label = /^name = "(.*)"/m.exec(text)?.[1] ?? stem;
    const mode = ["duel", "pacifist", "versus"].includes(stem) ? stem : "bullet-hell";
    return { group, label: group === "Lessons" ? `${label} (${stem})` : label, kind: "stage", mode, text };
  });
}

/**
 * @param {string[]} inputs The files that went into the bundle.
 * @returns {string}
 */
function licences(inputs) {
  const packages = new Set(inputs.flatMap((path) => /node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notice = (/** @type {string} */ folder) => {
    const file = readdirSync(join(here, folder)).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence file`);
    return `${folder.replace("node_modules/", "")}\n\n${read(here, folder, file)}`;
  };
  return [...packages].sort().map(notice).join("\n\n");
}

installPackages();
const { build } = await import("esbuild");
const files = {
  starts: [
    ...stagesIn("stages/starts", "Stages"),
    ...stagesIn("stages/recipes", "Recipes"),
    ...stagesIn("stages", "The game's own"),
    ...stagesIn("stages/lessons", "Lessons"),
    { group: "Configs", label: "Every key, explained", kind: "config", mode: "duel", text: read(assets, "config.toml") },
  ],
  schemas: Object.fromEntries(["stage", "config"].map((kind) => [kind, JSON.parse(read(assets, `schemas/${kind}.json`))])),
};
const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: ["src/main.js"],
  outfile: join(out, "editor.js"),
  bundle: true,
  minify: true,
  metafile: true,
  format: "esm",
  target: "es2022",
  loader: { ".html": "text", ".css": "text" },
  define: { BUILT_IN: JSON.stringify(files) },
});
writeFileSync(join(out, "LICENSES.txt"), licences(Object.keys(metafile.inputs)));

const bytes = readdirSync(out).reduce((sum, file) => sum + gzipSync(readFileSync(join(out, file)), { level: 9 }).length, 0);
console.error(`feint: the workshop is ${bytes} bytes gzipped`);
if (bytes > LIMIT) throw new Error(`that is over the limit of ${LIMIT}`);
