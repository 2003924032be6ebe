import assert from "node:assert/strict";
import { test } from "node:test";
import { newPlainProfile } from "./support/browser.js";
import { livesConfig } from "./support/files.js";
import { Game, openGame } from "./support/game.js";
import { readDist, startHost } from "./support/host.js";

const RUN = "?mode=duel&seed=7";

const untilKept = (game) => game.page.waitForSelector("html[data-offline=ready]", { state: "attached" });

async function livesInANewRun(game, page) {
  await game.visit(RUN, page);
  const { lives } = await game.untilScreen("playing");
  await untilKept(game);
  return lives;
}

/** Does what a new build does: the game's file gets another name, and the page names that. */
function release(host, wasm) {
  const { files } = host;
  files.set(wasm, files.get(host.wasm)).delete(host.wasm);
  const page = files.get("index.html").toString();
  files.set("index.html", page.replaceAll(host.wasm, wasm).replace("<title>Feint", "<title>New Feint"));
  host.wasm = wasm;
}

test("it plays offline after one visit, and takes a new release and config when online", async (t) => {
  const game = await openGame(t, "", { files: { "config.toml": livesConfig(7) } });
  const { host, page } = game;
  await untilKept(game);
  assert.equal(host.requests.filter((path) => path === host.wasm).length, 1);

  host.online = false;
  assert.equal(await livesInANewRun(game, ""), 7);

  host.online = true;
  host.files.set("config.toml", livesConfig(8));
  release(host, "feint-0123456789abcdef_bg.wasm");
  assert.equal(await livesInANewRun(game), 8);

  host.online = false;
  assert.equal(await livesInANewRun(game), 8);
  assert.equal(await page.title(), "New Feint");
  const kept = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url).filter((url) => url.endsWith(".wasm"));
  });
  assert.deepEqual(kept, [host.url + host.wasm]);
});

test("an update that breaks off leaves the old release playable offline", async (t) => {
  const game = await openGame(t);
  const { host, page } = game;
  await untilKept(game);

  release(host, "feint-0123456789abcdef_bg.wasm");
  host.files.set(host.wasm, (response) => response.destroy());
  await page.goto(host.url);
  await page.getByText("Feint could not start").waitFor();

  host.online = false;
  await game.visit();
  assert.equal(await page.title(), "Feint");
});

async function installFaults(profile, host) {
  const game = await Game.inNewTab(profile, host);
  await game.visit();
  await untilKept(game);
  const session = await profile.newCDPSession(game.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  await game.page.close();
  return installabilityErrors.map(({ errorId }) => errorId);
}

test("Chromium finds it fit to install as an app, and unfit without its icons", async (t) => {
  const profile = await newPlainProfile(t);
  assert.deepEqual(await installFaults(profile, await startHost(t)), []);

  // A second host, because Chromium may answer for an open page from the manifest it has already read.
  const host = await startHost(t);
  host.files.set("manifest.json", JSON.stringify({ ...JSON.parse(host.files.get("manifest.json")), icons: [] }));
  const faults = await installFaults(profile, host);
  assert.ok(faults.includes("manifest-missing-suitable-icon"), `faults: ${faults}`);
});

test("a host that accepts and never answers gives way to the offline copy", async (t) => {
  const game = await openGame(t);
  await untilKept(game);
  for (const path of game.host.files.keys()) game.host.files.set(path, () => {});
  assert.equal((await game.visit()).screen, "title");
});

test("a cache that never answers gives way to the host, and a slow one still plays offline", async (t) => {
  const tricks = {
    stuck: "caches.match = () => new Promise(() => {});",
    slow: `const match = caches.match.bind(caches);
      caches.match = (...args) => new Promise((done) => setTimeout(() => done(match(...args)), 2200));`,
  };
  for (const [cache, trick] of Object.entries(tricks)) {
    await t.test(cache, async (t) => {
      const worker = `${trick}\n${readDist().get("service-worker.js")}`;
      const game = await openGame(t, "", { files: { "service-worker.js": worker } });
      await untilKept(game);
      game.host.online = cache === "stuck";
      assert.equal((await game.visit()).screen, "title");
      assert.ok(await game.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
    });
  }
});
