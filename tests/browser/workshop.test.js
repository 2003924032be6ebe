import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { newProfile } from "./support/browser.js";
import { FEINT, livesConfig, scratchFile } from "./support/files.js";
import { Game, openGame } from "./support/game.js";

const ROOMY = { viewport: { width: 1000, height: 640 }, permissions: ["clipboard-read", "clipboard-write"] };
const NAME = "<img src=x onerror=alert(1)>";

const part = (game, id) => game.page.locator(`#workshop-${id}`);
const untilPlace = (game, place) => game.until(({ workshop }) => workshop?.place === place && !workshop.seeking);
const untilProblems = (game, text) => part(game, "problems").getByText(text).waitFor();
const titles = (game) => part(game, "drafts").locator("option").allTextContents();
const feint = (...args) => execFileSync(FEINT, args, { encoding: "utf8" });

async function downloaded(game) {
  const [download] = await Promise.all([game.page.waitForEvent("download"), part(game, "download").click()]);
  return readFileSync(await download.path(), "utf8");
}

async function startFrom(game, label) {
  await part(game, "starts").selectOption({ label });
}

test("a stage is typed from nothing, mended, won, and opened from its link in a fresh profile", async (t) => {
  const game = await openGame(t, "", ROOMY);
  const { page, keys, host } = game;
  await game.choose("Library", "library");
  assert.deepEqual(host.requests.filter((path) => path.startsWith("workshop/")), []);
  await game.choose("Workshop", "workshop");
  await startFrom(game, "Blank stage");
  await untilProblems(game, "a stage file starts with");
  await part(game, "empty").waitFor();

  await keys.type(`format = 1\nname = "${NAME}" # A private note.\n[enemy.dart]\nhea`);
  await page.locator(".cm-completionInfo", { hasText: "0.1 to 100000" }).waitFor();
  // CodeMirror takes no choice from a list that has only just opened.
  await game.pass(0.2);
  await keys.press("Tab");
  await keys.type('2\nweapon = [\n{ speed = 9000 }\n]\n[[wave]]\nspawn = [{ enemy = "dart", at = [0, 100] }]');
  await untilProblems(game, /Line 6: .*from 10 to 2000/);
  assert.equal(await page.locator(".cm-lintRange-error").allTextContents().then((all) => all.join("")), "speed = 9000");
  assert.ok(await part(game, "play").isDisabled());
  await game.photograph("workshop-mistake");

  await part(game, "problems").getByRole("button").click();
  await keys.press("End");
  for (const key of ["ArrowLeft", "ArrowLeft", "Backspace", "Backspace"]) await keys.press(key);
  await untilProblems(game, "No mistakes");
  await game.until(({ stage, bullets }) => stage === NAME && bullets > 0);

  await part(game, "play").click();
  await game.untilScreen("playing");
  const { score } = await game.hold("Space", ({ screen }) => screen === "results");
  await game.until(({ guarded }) => !guarded);
  await game.choose("Back to the workshop", "workshop");
  await part(game, "standing").getByText(`${score.toLocaleString("en")} to beat`).waitFor();
  await page.reload();
  await part(game, "standing").getByText("carries your win").waitFor();
  await part(game, "copy-link").click();
  await game.untilNotice(/^Copied the stage's link, with your win/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${host.url}index.html#stage=`));
  assert.equal(JSON.parse(feint("verify", link)).score, score);

  const friend = await Game.inNewTab(await newProfile(t, ROOMY), host);
  await friend.visit(new URL(link).hash);
  const { lines } = await friend.until(({ lines }) => lines.some((line) => line.startsWith("Checked")));
  assert.ok(lines.includes(`Score to beat: ${score.toLocaleString("en")}`));
  await friend.until(({ texts }) => texts.some((text) => text.toLowerCase() === NAME));
  await friend.photograph("workshop-link");
  await friend.choose("Beat it", "playing");
  assert.deepEqual([friend.status.stage, typeof friend.status.rival], [NAME, "number"]);

  // The author's own link is a new draft too.
  await page.evaluate((hash) => (location.hash = hash), new URL(link).hash);
  await game.choose("Remix", "workshop");
  await part(game, "drafts").getByText("(remix)").waitFor({ state: "attached" });
  assert.deepEqual(await titles(game), [`${NAME} (remix)`, NAME, "My Stage"]);
  assert.equal(await page.locator("#workshop img[src=x]").count(), 0);
  assert.match(await downloaded(game), /^format = 1\nname = ".*"\n\[enemy.dart]\nhealth = 2\nweapon = \[\n {2}{ speed = 90 }\n]\n/);
});

test("the game follows the cursor, and a still picture follows a dragged number", async (t) => {
  const game = await openGame(t, "?workshop", ROOMY);
  const { page, keys } = game;
  await game.untilScreen("workshop");
  await startFrom(game, "My Boss");
  await page.getByText('"The Question"').click();
  await untilPlace(game, "Wave 1, phase 2: The Question");
  await page.getByText('"Petals"').click();
  await untilPlace(game, "Wave 1, phase 1: Petals");

  await part(game, "time").fill("600");
  await part(game, "paths").check();
  const before = await game.until(({ tick, workshop }) => tick === 600 && workshop.paused && !workshop.seeking);
  const count = await page.locator(".number", { hasText: /^36$/ }).boundingBox();
  await page.mouse.move(count.x + 5, count.y + 5);
  await page.mouse.down();
  await page.mouse.move(count.x + 5 + 36 * 5, count.y + 5, { steps: 6 });
  await page.mouse.up();
  const after = await game.until(({ bullets }) => bullets > 1.9 * before.bullets);
  assert.equal(after.tick, 600);
  assert.match(await downloaded(game), /count = 72,/);
  await game.photograph("workshop");
  await part(game, "undo").click();
  await game.until(({ bullets }) => bullets === before.bullets);

  await part(game, "pause").click();
  await part(game, "mode").selectOption("duel");
  await part(game, "pilot").selectOption("expert");
  await game.until(({ mode, shots }) => mode === "duel" && shots > 0);

  await part(game, "add").selectOption("enemy");
  await untilPlace(game, "Wave 2: dart");
  await part(game, "keys").getByRole("button", { name: "radius" }).click();
  await keys.type("30");
  assert.match(await downloaded(game), /speed = 420 }]\nradius = 30\n/);
});

test("drafts outlast the page, offline too, and a config is used only when its author says", async (t) => {
  const game = await openGame(t);
  const { page, keys, host } = game;
  await game.drop(scratchFile(t, "old.toml", livesConfig(5)));
  await game.until(({ files }) => files.includes("old.toml"));
  await game.visit("?workshop");
  await page.waitForSelector("html[data-offline=ready][data-offline-editor=ready]", { state: "attached" });
  await game.untilScreen("workshop");
  await startFrom(game, "Blank config");
  await keys.press("Control+End");
  await keys.type("lives = 7");
  const { files } = await game.until(({ lives, mode }) => lives === 7 && mode === "duel");
  assert.match(files, /old\.toml/);

  host.online = false;
  await game.visit("?workshop");
  await game.until(({ screen, lives }) => screen === "workshop" && lives === 7);
  await part(game, "use").click();
  await game.until(({ files }) => files.includes("my-config.toml"));
  await game.drop(scratchFile(t, "dropped.toml", "\ufeffformat = 1\r\nname = 'Été'\r\n"));
  await untilProblems(game, "enemy");
  assert.equal(await downloaded(game), "format = 1\nname = 'Été'\n");
  await part(game, "delete").click();
  await page.getByText("Bring it back").click();
  assert.deepEqual((await titles(game)).sort(), ["My Stage", "My config", "dropped.toml", "old.toml (earlier)"]);

  await part(game, "close").click();
  await game.until(({ screen, scale }) => screen === "title" && scale === 0.5);
  assert.equal(await page.evaluate(() => location.search), "");
});

test("a link from the desktop plays in its mode, and a bad one says why", async (t) => {
  const stage = 'format = 1\nname = "Sent"\n[enemy.a]\n[[wave]]\nspawn = [{ enemy = "a" }]\n';
  const link = feint("share", scratchFile(t, "sent.toml", stage), "--mode", "pacifist").trim();
  const game = await openGame(t, link);
  await game.choose("Play", "playing");
  assert.deepEqual([game.status.stage, game.status.mode], ["Sent", "pacifist"]);
  await game.page.evaluate((hash) => (location.hash = hash), link.slice(0, -9));
  await game.untilNotice(/^The link is cut off/);
});
