// Finds and starts the system's Chromium. Set CHROMIUM to choose another.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Only a test that has hung should reach this, even with a software renderer on a busy machine. */
export const PATIENCE = Number(process.env.FEINT_PATIENCE ?? 180) * 1000;

/** Small, for speed. */
const VIEWPORT = { width: 640, height: 360 };

export const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--autoplay-policy=document-user-activation-required",
];

export function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const names = ["google-chrome", "chromium", "chromium-browser"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!found) throw new Error("no Chromium is on the PATH: install it, or set CHROMIUM");
  return found;
}

/** A browser profile that lasts until the test `t` ends. */
export async function newProfile(t, { flags = [], ...options } = {}) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: [...FLAGS, ...flags] });
  t.after(() => browser.close());
  const profile = await browser.newContext({ viewport: VIEWPORT, ...options });
  profile.setDefaultTimeout(PATIENCE);
  return profile;
}

/** The same, but not private, for what a private window forbids. */
export async function newPlainProfile(t) {
  const profile = await chromium.launchPersistentContext("", { executablePath: findChromium(), args: FLAGS, viewport: VIEWPORT });
  t.after(() => profile.close());
  profile.setDefaultTimeout(PATIENCE);
  return profile;
}
