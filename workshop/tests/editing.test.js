// What the editor makes of a cursor, a number and a mark. None of it needs a browser.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Text } from "@codemirror/state";
import { values } from "../src/completion.js";
import { rangeOf } from "../src/marks.js";
import { stepped } from "../src/numbers.js";
import { focusOf, positionAt } from "../src/position.js";
import { addBlock, addKey } from "../src/samples.js";
import { Keys } from "../src/schema.js";

const ASSETS = new URL("../../assets/", import.meta.url);
const read = (path) => readFileSync(new URL(path, ASSETS), "utf8");
const keys = new Keys(JSON.parse(read("schemas/stage.json")));

/** The cursor is the `|`. */
const at = (marked) => positionAt(marked.replace("|", ""), marked.indexOf("|"));
const inserted = (text, { from, insert }) => text.slice(0, from) + insert + text.slice(from);

test("a cursor is found in half-typed text", () => {
  for (const [marked, part, path] of [
    ["na|", "key", "na"],
    ["[enemy.a]\nhealth = 2|0", "value", "enemy.a.health"],
    ["[enemy.a]\nweapon = [{ count = 2 }, { sp|", "key", "enemy.a.weapon.1.sp"],
    ["[enemy.a]\nweapon = [\n  # a } here\n  { speed = { start = |} },\n]", "value", "enemy.a.weapon.0.speed.start"],
    ['[enemy."a b"]\nname = "[x] # {"\nroute.sp|eed = 1', "key", "enemy.a b.route.speed"],
    ["[[wave]]\nspawn = [{\n[[wave]]\nspawn = [{ at = [1, |2] }]", "value", "wave.1.spawn.0.at.1"],
    ["[[enemy.b.phase]]\n[[enemy.b.phase]]\n[[enemy.b.phase.we|]]", "header", "enemy.b.phase.1.we"],
    ["[[wave]]\r\nsky = 'blue' # a|b\r\n", "comment", "wave.0.sky"],
  ]) {
    assert.deepEqual([at(marked).part, at(marked).path.join(".")], [part, path], marked);
  }
});

test("the game is asked for the wave, phase or terrain that the cursor is in", () => {
  for (const [marked, request] of [
    ["name = |", undefined],
    ["[[wave]]\n|[[wave]]", ["wave", "1", "0"]],
    ["[[wave]]\n[[wave.or]]\n[[wave.or]]\n|", ["wave", "0", "2"]],
    ["wave = [{}, { name = |}]", ["wave", "1", "0"]],
    ["[enemy.b]|\n[[enemy.b.phase]]", ["enemy", "b", ""]],
    ["[[enemy.b.phase]]\n[[enemy.c.phase]]\n[[enemy.b.pha|se]]", ["enemy", "b", "1"]],
    ["[terrain.moon]\ngravity = 3|", ["terrain", "moon"]],
  ]) {
    assert.deepEqual(focusOf(at(marked)), request, marked);
  }
});

test("every key of every built-in stage has its own meaning and range", () => {
  const files = readdirSync(new URL("stages", ASSETS), { recursive: true }).filter((file) => file.endsWith(".toml"));
  let explained = 0;
  for (const text of files.filter((file) => file !== "duel.toml").map((file) => read(`stages/${file}`))) {
    for (const { 0: name, index } of text.matchAll(/\w+(?= = )/g)) {
      const { part, path } = positionAt(text, index + 1);
      if (part !== "key") continue;
      const key = keys.explain(path);
      assert.ok(key?.name === name && key.meaning && key.allowed, path.join("."));
      explained++;
    }
  }
  assert.ok(explained > 1000, `${explained}`);
});

test("a value completes to its choices, or to the file's own names", () => {
  const labels = (marked) => values(keys, at(marked)).map(({ label }) => label);
  assert.ok(labels('[enemy.a]\nweapon = [{ aim = "|" }]').includes("predictive"));
  assert.deepEqual(labels('[enemy.a]\n[[wave]]\nspawn = [{ enemy = "|" }]\n[enemy.b]'), ["a", "b"]);
  assert.deepEqual(labels("[enemy.a]\nconstructor = |"), []);
});

test("a number steps by its last digit, and stays in its range", () => {
  for (const [written, steps, key, expected] of [
    ["150", 10, "speed", "180"],
    ["150", -100, "speed", "10"],
    ["0.25", 3, "every", "0.28"],
    ["2", -3, "every", "1.7"],
    ["0.1", -5, "every", "0.008"],
    ["2", 1, "count", "3"],
    ["0.1", -1, "spin", "0.0"],
    ["2", 0, "every", "2"],
  ]) {
    assert.equal(stepped(written, steps, keys.numberAt(["enemy", "a", "weapon", 0, key])), expected, key);
  }
});

test("a key is added to the table that the cursor is in", () => {
  for (const [marked, expected] of [
    ["|", "k = 1\n"],
    ["[a]\n|b = [\n 1,\n] # c\n\n[d]", "[a]\nb = [\n 1,\n] # c\nk = 1\n\n[d]"],
    ["a = { b| = { c = 2 } }", "a = { b = { c = 2 }, k = 1 }"],
    ["a = {|}", "a = { k = 1 }"],
  ]) {
    const text = marked.replace("|", "");
    assert.equal(inserted(text, addKey(text, at(marked).table, "k = 1")), expected);
  }
});

test("a phase is added after its boss's last, and a second boss gets a name of its own", () => {
  let text = "";
  for (const what of ["boss", "phase", "boss"]) text = inserted(text, addBlock(what, text, positionAt(text, text.length)));
  assert.deepEqual(text.match(/^\[.*/gm), [
    ...["[enemy.boss]", "[[enemy.boss.phase]]", "[[enemy.boss.phase]]", "[[wave]]"],
    ...["[enemy.boss2]", "[[enemy.boss2.phase]]", "[[wave]]"],
  ]);
  assert.match(addBlock("phase", "", at("|")), /add one of those first/);
});

test("a mark is on the key that its message names, or else on its line", () => {
  const doc = Text.of(["", "  weapon = [{ end_speed = 3, speed = 9999 }]"]);
  const marked = (cause, line) => Object.values(rangeOf(doc, { line, cause }));
  assert.equal(doc.sliceString(...marked("`enemy.a.weapon[1].speed` must be less", 2)), "speed = 9999");
  assert.equal(doc.sliceString(...marked("no", 7)), doc.line(2).text.trim());
});
