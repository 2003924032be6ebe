// Files for a test to drop or pick.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** Writes a file that lasts until the test `t` ends, and returns its path. */
export function scratchFile(t, name, contents) {
  const folder = mkdtempSync(join(tmpdir(), "feint-file-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

export const livesConfig = (lives) => `[player]\nlives = ${lives}\n`;

/** The desktop game, to compare the page with. */
export const FEINT = process.env.FEINT ?? fileURLToPath(new URL("../../../target/debug/feint", import.meta.url));
