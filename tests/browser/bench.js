// What a tick and a frame cost the page's own thread in Chromium, and how long a seek takes. See docs/performance.md.

import { readFileSync } from "node:fs";
import { newProfile } from "./support/browser.js";
import { livesConfig } from "./support/files.js";
import { Game } from "./support/game.js";
import { startHost } from "./support/host.js";

/** In seconds of play. The next place may still be being painted after the warm-up. */
const [WARM_UP, TIMED] = [15, 20];
const TICKS_A_FRAME = 2;
/** A software renderer shares the cores with the page, so it gets little to fill. */
const viewport = { width: 320, height: 180 };

// `circle` does no thinking, so the time is what a player's game would take.
const SCENES = {
  "Duel, wave 14": "?mode=duel&stage=14&seed=1&pilot=circle",
  "The Weir, last phase": "?mode=bullet-hell&stage=2&phase=3&seed=1&pilot=circle",
  "The Oracle, last phase, lunatic": "?mode=bullet-hell&stage=5&phase=4&difficulty=lunatic&seed=1&pilot=circle",
};

async function measure(owner, query) {
  const host = await startHost(owner, { "config.toml": livesConfig(99) });
  const game = await Game.inNewTab(await newProfile(owner, { viewport }), host, { draws: true });
  await game.page.addInitScript(() => {
    window.framesDrawn = 0;
    const count = () => requestAnimationFrame(() => (window.framesDrawn++, count()));
    count();
    // A player's page sends no statuses, and each costs about half a millisecond.
    const send = console.debug;
    console.debug = (line) => framesDrawn % 8 || send(line);
  });
  await game.visit(query);
  const session = await game.page.context().newCDPSession(game.page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const after = async (seconds) => {
    await game.pass(seconds);
    const { metrics } = await session.send("Performance.getMetrics");
    const script = metrics.find(({ name }) => name === "ScriptDuration").value;
    return { script, frames: await game.page.evaluate(() => framesDrawn), ...game.status };
  };
  const [first, last] = [await after(WARM_UP), await after(TIMED)];
  const [script, frames, ticks, tickSeconds] = ["script", "frames", "tick", "tick_seconds"].map((key) => last[key] - first[key]);
  const [tick, rest] = [(1e3 * tickSeconds) / ticks, (1e3 * (script - tickSeconds)) / frames];
  return { tick: tick.toFixed(2), "rest of a frame": rest.toFixed(1), "frame at 60 Hz": (rest + TICKS_A_FRAME * tick).toFixed(1), frames };
}

/** From the key to the frame that shows its tick, by the clock on the wall. */
async function measureSeeks(owner, file) {
  const game = await Game.inNewTab(await newProfile(owner, { viewport }), await startHost(owner), { draws: true });
  await game.visit(readFileSync(file, "utf8"));
  const opened = performance.now();
  await game.choose("Watch", "watching");
  await game.keys.press("Space");
  while (game.status.viewer.loaded < game.status.viewer.length) await game.page.waitForTimeout(100);
  const [load, seeks] = [performance.now() - opened, []];
  for (const tenth of [9, 8, 7, 6, 5, 4, 3, 2, 1]) {
    // A tenth may fall on a checkpoint, and then the tick before it is the farthest from one.
    for (const key of [`Digit${tenth}`, "Comma"]) {
      const [pressed, before] = [performance.now(), game.status.tick];
      await game.keys.press(key);
      await game.until(({ tick }) => tick !== before);
      seeks.push(Math.round(performance.now() - pressed));
    }
  }
  seeks.sort((a, b) => a - b);
  return { ticks: game.status.viewer.length, load: Math.round(load), "median seek": seeks[9], "slowest seek": seeks.at(-1) };
}

/** At full size and default settings, once Auto has settled. */
async function measureFrameRate(owner, query) {
  const profile = await newProfile(owner, { viewport: { width: 1280, height: 720 } });
  const page = await profile.newPage();
  const host = await startHost(owner, { "config.toml": livesConfig(99) });
  await page.goto(`${host.url}index.html${query}`, { waitUntil: "commit" });
  await page.locator("#cover").waitFor({ state: "attached" });
  await page.locator("#cover").waitFor({ state: "hidden" });
  const started = await page.evaluate(() => Math.round(performance.now()));
  await page.waitForTimeout(1e3 * WARM_UP);
  const frames = await page.evaluate(async (seconds) => {
    let frames = 0;
    for (const began = performance.now(); performance.now() - began < 1e3 * seconds; frames++) await new Promise(requestAnimationFrame);
    return frames;
  }, TIMED);
  return { "first frame": started, "frames a second": (frames / TIMED).toFixed(1), canvas: await page.$eval("#game", ({ width }) => width) };
}

/** From the last key of an edit to the frame that shows it, by the clock on the wall. */
async function measureEdits(owner, { start, wave, pausedAt, pilot }) {
  const profile = await newProfile(owner, { viewport: { width: 1280, height: 720 } });
  const game = await Game.inNewTab(profile, await startHost(owner), { draws: true });
  const tool = (id) => game.page.locator(`#workshop-${id}`);
  await game.visit("?workshop");
  await game.untilScreen("workshop");
  await tool("starts").selectOption({ label: start });
  if (pilot) await tool("pilot").selectOption(pilot);
  await game.page.locator(".cm-line", { hasText: /^name = "/ }).first().click();
  await game.keys.press("End");
  await game.keys.press("ArrowLeft");
  await game.page.waitForTimeout(3000);
  await tool("start").selectOption({ index: wave });
  await game.page.waitForTimeout(3000);
  if (pausedAt) await tool("time").fill(`${120 * pausedAt}`);
  await game.page.waitForTimeout(5000);
  await game.page.locator(".cm-content").focus();
  const waits = [];
  for (let edit = 0; edit < 9; edit++) {
    const [pressed, before] = [performance.now(), game.status.stage];
    await game.keys.press("x");
    await game.until(({ stage }) => stage !== before);
    waits.push(Math.round(performance.now() - pressed));
    await game.page.waitForTimeout(500);
  }
  waits.sort((a, b) => a - b);
  return { place: game.status.workshop.place, "median edit": waits[4], "slowest edit": waits.at(-1) };
}

async function tabulate(measure, cases) {
  const milliseconds = {};
  for (const [name, what] of Object.entries(cases)) {
    const cleanUps = [];
    try {
      milliseconds[name] = await measure({ after: (cleanUp) => cleanUps.push(cleanUp) }, what);
    } finally {
      for (const cleanUp of cleanUps) await cleanUp();
    }
  }
  console.table(milliseconds);
}

// Replay files that are named on the command line are measured in place of everything else.
const named = process.argv.slice(2);
const replays = named.length ? named : ["duel-knave", "bullet-hell-wisp"].map((name) => `../data/replays/rules-1/${name}.feint`);
if (!named.length) await tabulate(measure, SCENES);
if (!named.length) await tabulate(measureFrameRate, { "Duel, wave 14": SCENES["Duel, wave 14"] });
await tabulate(measureSeeks, Object.fromEntries(replays.map((file) => [file, file])));
const EDITS = {
  "A short boss": { start: "My Boss", wave: 1 },
  "The same, flown by a bot": { start: "My Boss", wave: 1, pilot: "expert" },
  "The same, paused at 0:20": { start: "My Boss", wave: 1, pausedAt: 20 },
  "Duel's file, of 42 kB": { start: "Duel", wave: 30 },
};
if (!named.length) await tabulate(measureEdits, EDITS);
