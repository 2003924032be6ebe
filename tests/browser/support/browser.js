// Finds and starts the system's Chromium. Set CHROMIUM to choose another.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

/** Only a test that has hung should reach this, even with a software renderer on a busy machine. */
export const PATIENCE = 180_000;

const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--autoplay-policy=document-user-activation-required",
];

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const names = ["google-chrome", "chromium", "chromium-browser"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!found) throw new Error("no Chromium is on the PATH: install it, or set CHROMIUM");
  return found;
}

/** A browser profile that lasts until the test `t` ends. Its window is small, for speed. */
export async function newProfile(t, { flags = [], ...options } = {}) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: [...FLAGS, ...flags] });
  t.after(() => browser.close());
  const profile = await browser.newContext({ viewport: { width: 640, height: 360 }, ...options });
  profile.setDefaultTimeout(PATIENCE);
  return profile;
}

/** An ordinary profile, whose tabs really hide. Playwright's own are private, and always in front. */
export async function newPlainProfile(t) {
  const folder = mkdtempSync(join(tmpdir(), "feint-profile-"));
  const flags = [
    ...FLAGS,
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ...["--headless", "--no-first-run", "--disable-component-update", "--disable-sync"],
    ...["--window-size=640,500", "--remote-debugging-port=0", `--user-data-dir=${folder}`],
  ];
  const child = spawn(findChromium(), [...flags, "about:blank"], { stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  t.after(async () => {
    child.kill();
    await exited;
    rmSync(folder, { recursive: true, maxRetries: 10 });
  });

  for await (const line of createInterface(child.stderr)) {
    const address = line.match(/ws:\S+/)?.[0];
    if (!address) continue;
    const [profile] = (await chromium.connectOverCDP(address, { noDefaults: true })).contexts();
    child.stderr.resume();
    profile.setDefaultTimeout(PATIENCE);
    return profile;
  }
  throw new Error("Chromium did not start");
}
