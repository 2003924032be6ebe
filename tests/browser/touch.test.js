import assert from "node:assert/strict";
import { test } from "node:test";
import { livesConfig } from "./support/files.js";
import { openGame } from "./support/game.js";

const PHONE = { width: 844, height: 390 };

/** Where a point of the arena, measured from its centre, is on the phone. */
function onScreen(x, y) {
  const scale = PHONE.height / 720;
  return { x: PHONE.width / 2 + x * scale, y: PHONE.height / 2 - y * scale };
}

test("a phone plays by touch alone, and is asked to turn when upright", async (t) => {
  const files = { "config.toml": livesConfig(99) };
  const game = await openGame(t, "?mode=bullet-hell&seed=1", { files, viewport: PHONE, hasTouch: true, isMobile: true });
  const { page } = game;
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const tap = ({ x, y }) => page.touchscreen.tap(x, y);
  const start = await game.untilScreen("playing");
  assert.equal(start.touch, false);

  await touch("touchStart", { id: 0, ...onScreen(-450, -200) });
  await game.until((status) => status.touch);
  const stick = { id: 0, ...onScreen(-370, -200) };
  await touch("touchMove", stick);
  await game.until(({ steering, position, shots }) => steering.join() === "1,0" && position[0] > 20 && shots > 0);
  await touch("touchStart", stick, { id: 1, ...onScreen(410, -275) });
  await game.until(({ steering, focus }) => focus && steering[0] === 1);
  await game.photograph("phone");
  await touch("touchEnd");
  await game.until(({ steering, focus }) => !focus && steering[0] === 0);

  await tap(onScreen(560, -100));
  await game.until(({ specials }) => specials === start.specials - 1);
  await tap(onScreen(575, 210));
  await game.untilScreen("paused");
  await game.photograph("phone-paused");
  const resume = onScreen(-480, 39);
  await tap(resume);
  await game.untilScreen("playing");

  assert.equal(await page.isVisible("#turn"), false);
  await page.setViewportSize({ width: PHONE.height, height: PHONE.width });
  await page.getByText("Turn your phone").waitFor();
  await game.photograph("phone-upright");
});
