import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FEINT } from "./support/files.js";
import { openGame } from "./support/game.js";

/** The earliest hit's time by the desktop's solver, as the lab would list it. */
function solvedTime(scenario) {
  const answer = JSON.parse(execFileSync(FEINT, ["solve"], { input: JSON.stringify(scenario) }));
  return `${Number(answer.intercepts[0].time.toPrecision(4))} s`;
}

async function selectRow(game, row) {
  while (game.status.lab.row !== row) {
    const from = game.status.lab.row;
    await game.keys.press("ArrowDown");
    await game.until(({ lab }) => lab.row !== from);
  }
}

test("dragging the target changes the listed time to the solver's", async (t) => {
  // At this size a pixel is one of the arena's units.
  const game = await openGame(t, "?lab", { viewport: { width: 1280, height: 720 } });
  const { lab: before } = await game.untilScreen("lab");
  assert.equal(before.solutions[0][1], solvedTime(before.scenario));

  const [x, y] = [640 + before.target[0], 360 - before.target[1]];
  await game.page.mouse.move(x, y);
  await game.page.mouse.down();
  await game.page.mouse.move(x - 120, y - 40);
  const { lab: after } = await game.until(({ lab }) => lab.scenario.target.position[0] < 350);
  await game.page.mouse.up();
  assert.notEqual(after.solutions[0][1], before.solutions[0][1]);
  assert.equal(after.solutions[0][1], solvedTime(after.scenario));
  await game.photograph("lab");
});

test("a typed number is saved as JSON and shared in the address", async (t) => {
  const game = await openGame(t, "?lab");
  await game.untilScreen("lab");
  await selectRow(game, "Muzzle speed");
  await game.keys.type("234.5");
  const { lab } = await game.until(({ lab }) => lab.scenario.projectile.speed === 234.5);

  await selectRow(game, "Save as JSON");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.keys.press("Enter")]);
  assert.deepEqual(JSON.parse(readFileSync(await download.path())), lab.scenario);

  await selectRow(game, "Share as a URL");
  await game.keys.press("Enter");
  await game.untilNotice(/address/);
  await game.visit(await game.page.evaluate(() => location.search));
  assert.deepEqual((await game.untilScreen("lab")).lab.scenario, lab.scenario);
});

test("a textbook case can be typed in, and is solved", async (t) => {
  const game = await openGame(t, "?lab");
  await game.untilScreen("lab");
  for (const [row, text] of [["Muzzle speed", "50"], ["Target at", "400, 0"], ["Target's velocity", "0 -30"]]) {
    await selectRow(game, row);
    await game.keys.type(`${text}\n`);
  }
  const { lab } = await game.until(({ lab }) => lab.scenario.target.velocity[1] === -30);
  assert.deepEqual([lab.preset, ...lab.solutions[0]], [null, "1", "10 s", "-36.9°", "direct"]);
});
