import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Drafts, fileNameOf, titleOf } from "../src/drafts.js";

function newStorage(entries = []) {
  const items = new Map(entries);
  return {
    items,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

const stage = (text) => ({ kind: "stage", mode: "duel", text });
const texts = (drafts) => drafts.all().map(({ text }) => text).sort();

test("two tabs that edit one draft both keep their text", () => {
  const storage = newStorage();
  const [one, other] = [0, 1].map(() => new Drafts(() => storage));
  const draft = one.create(stage("first"));
  const seen = other.open(other.all()[0]);
  one.save({ ...draft, text: "one's" });
  const copy = other.save({ ...seen, text: "other's" });
  other.save({ ...copy, text: "other's again" });
  other.remove(seen);
  assert.deepEqual(texts(one), ["one's", "other's again"]);
});

test("a tab keeps the win and the name that another has given a draft", () => {
  const storage = newStorage();
  const [one, other] = [0, 1].map(() => new Drafts(() => storage));
  const draft = one.create(stage("first"));
  const seen = other.open(other.all()[0]);
  one.save({ ...draft, name: "Mine", win: "#replay=A" });
  other.save({ ...seen, mode: "pacifist" });
  assert.deepEqual(one.all().map(({ name, win, mode }) => [name, win, mode]), [["Mine", "#replay=A", "pacifist"]]);
});

test("a draft that the storage refuses is still there, and is stored once it can be", () => {
  const storage = newStorage();
  let isBlocked = true;
  const drafts = new Drafts(() => (isBlocked ? assert.fail("blocked") : storage));
  const draft = drafts.create(stage("mine"));
  assert.deepEqual([texts(drafts), drafts.unsaved.size], [["mine"], 1]);
  isBlocked = false;
  drafts.save(draft);
  assert.deepEqual([texts(new Drafts(() => storage)), drafts.unsaved.size], [["mine"], 0]);
});

test("format 1 opens whole, and what cannot be read is left alone", () => {
  const stored = readFileSync(new URL("../../tests/data/draft-v1.json", import.meta.url), "utf8");
  const storage = newStorage([["feint/draft-a", stored], ["feint/draft-b", '{"format":2}'], ["feint/draft-c", "{"]]);
  const drafts = new Drafts(() => storage);
  assert.deepEqual(drafts.all().map((draft) => ({ format: 1, ...draft })), [{ id: "a", ...JSON.parse(stored) }]);
  drafts.create(stage("new"));
  assert.equal(storage.items.size, 4);
});

test("a draft is called what its author or its text says", () => {
  const named = (name, text) => ({ ...stage(text), name });
  assert.equal(titleOf(named("", 'format = 1\nname = "Été"\n')), "Été");
  assert.equal(titleOf(named("", '[enemy.a]\nname = "Dart"')), "Untitled");
  assert.equal(fileNameOf(named("../Mon été.toml", "")), "mon-été.toml");
});
