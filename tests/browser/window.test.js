import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { findChromium, FLAGS } from "./support/browser.js";
import { FEINT, livesConfig, scratchFile } from "./support/files.js";
import { openWindow } from "./support/window.js";

function chromium(profile, url) {
  const flags = ["--no-sandbox", "--no-first-run", "--window-position=0,0", "--window-size=640,480"];
  return [findChromium(), ...FLAGS, ...flags, `--user-data-dir=${profile}`, url, "about:blank"];
}

function firefox(profile, url) {
  const prefs = {
    "webgl.force-enabled": true,
    "datareporting.policy.dataSubmissionEnabled": false,
    "termsofuse.bypassNotification": true,
    "browser.aboutwelcome.enabled": false,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
  };
  const lines = Object.entries(prefs).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  return [process.env.FIREFOX ?? "firefox", "--no-remote", "--profile", profile, url];
}

test("a key that comes up while the tab is really hidden is not held on return", async (t) => {
  const { xdotool, until } = await openWindow(t, "?mode=bullet-hell&seed=1", chromium, { "config.toml": livesConfig(99) });
  await until(({ screen }) => screen === "playing");
  xdotool("search --onlyvisible --name Feint windowfocus --sync mousemove 320 300 click 1 keydown Left");
  await until(({ steering }) => steering?.[0] === -1);

  xdotool("key ctrl+2");
  // The pause may be reported before the tab is hidden or after it is back, and is reported once.
  let paused, hidden;
  const follow = (news) => {
    if (news.screen === "paused" && !news.guarded) paused = news;
    hidden = news.hidden ?? hidden;
  };
  await until((news) => (follow(news), hidden));
  xdotool("keyup Left key ctrl+1");
  await until((news) => (follow(news), paused && !hidden));
  // The browser may not have given the tab the keyboard yet, and Enter does nothing in play.
  const resume = setInterval(() => xdotool("key Return"), 500);
  const { steering } = await until(({ tick }) => tick > paused.tick + 30).finally(() => clearInterval(resume));
  assert.deepEqual(steering, [0, 0]);
});

test("Firefox ends a run in the same state as the desktop", async (t) => {
  const options = { mode: "duel", seed: 7, stage: 14, pilot: "expert", seconds: 6 };
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const { until } = await openWindow(t, `?${new URLSearchParams(options)}`, firefox);
  const { result } = await until(({ result }) => result);
  assert.deepEqual(result, JSON.parse(execFileSync(FEINT, ["autoplay", ...flags])));
});

test("Firefox checks the desktop's replay, and reaches its result", async (t) => {
  const path = scratchFile(t, "run.feint", "");
  const played = execFileSync(FEINT, ["autoplay", "--daily=2027-01-01", "--pilot=expert", "--seconds=10", `--record=${path}`]);
  const link = execFileSync(FEINT, ["share", path], { encoding: "utf8" }).trim();
  const { until } = await openWindow(t, `?verify${link}`, firefox);
  const { result } = await until(({ result }) => result);
  assert.deepEqual(result, JSON.parse(played));
});
