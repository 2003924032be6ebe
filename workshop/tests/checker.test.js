// What the editor writes for its author passes the game's own checker. FEINT names the desktop game.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FEINT, scratchFile } from "../../tests/browser/support/files.js";
import { positionAt } from "../src/position.js";
import { addBlock, addKey, sampleValue } from "../src/samples.js";
import { Keys } from "../src/schema.js";

const keysOf = (kind) => new Keys(JSON.parse(readFileSync(new URL(`../../assets/schemas/${kind}.json`, import.meta.url), "utf8")));
const inserted = (text, { from, insert }) => text.slice(0, from) + insert + text.slice(from);
const check = (t, kind, text) => spawnSync(FEINT, [kind, "check", scratchFile(t, "draft.toml", text)], { encoding: "utf8" });

test("each thing under Add makes a stage with no mistake or warning", (t) => {
  let text = 'format = 1\nname = "Mine"\n';
  for (const what of ["enemy", "boss", "phase", "turret", "feints", "turret", "wave", "enemy", "boss"]) {
    text = inserted(text, addBlock(what, text, positionAt(text, text.length)));
    const { status, stderr } = check(t, "stage", text);
    assert.deepEqual([status, stderr], [0, ""], text);
  }
});

test("each key's first value is of its type and in its range", (t) => {
  const stage = `format = 1
name = "Mine"
[terrain.t]
[enemy.spare]
[enemy.turret]
[enemy.ship]
parts = [{ enemy = "turret" }]
weapon = [{}, { steps = [{ wait = 1 }] }, { beam = {} }]
[enemy.boss]
[[enemy.boss.phase]]
name = "One"
weapon = [{ aim = "predictive" }]
[[wave]]
spawn = [{ enemy = "ship" }, { enemy = "boss" }]
`;
  const refused = [];
  let tried = 0;
  for (const [kind, text] of [["stage", stage], ["config", "[player]\n[bullets]\n"]]) {
    const keys = keysOf(kind);
    const tables = positionAt(text, 0).tables.filter(({ path }, index, all) => {
      const keysHere = JSON.stringify(keys.keysAt(path).map(([name]) => name));
      return index === all.findIndex((other) => JSON.stringify(keys.keysAt(other.path).map(([name]) => name)) === keysHere);
    });
    for (const table of tables) {
      for (const [name, schema] of keys.keysAt(table.path).filter(([key]) => !table.keys.has(key) && table.path.length)) {
        const line = `${name} = ${sampleValue(keys, name, schema, { enemy: "turret", terrain: "t" })}`;
        const { stderr } = check(t, kind, inserted(text, addKey(text, table, line)));
        if (/must be|expected|invalid|is missing|needs `/.test(stderr)) refused.push(stderr);
        tried++;
      }
    }
  }
  assert.deepEqual(refused, []);
  assert.ok(tried > 120, `${tried}`);
});
