// A browser with a real window on a display of its own, and keys pressed by xdotool. Playwright
// would keep every tab visible and focused, and cannot drive the system's Firefox.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { EventEmitter, on, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { PATIENCE } from "./browser.js";
import { readDist, startHost } from "./host.js";

/** Runs in the page, and posts to the host what Playwright would read from the console. */
function relay() {
  // Synchronous, to keep the order without waiting for a turn: when frames fill all of a page's
  // time, Chromium can hold back the answer to a `fetch` for a minute while the game plays on.
  const post = (body) => {
    const request = new XMLHttpRequest();
    request.open("POST", "news", false);
    request.send(body);
  };
  console.log = (line) => line.includes?.('"state_hash"') && post(`{"result":${line}}`);
  document.addEventListener("visibilitychange", () => post(`{"hidden":${document.hidden}}`));
  let host;
  Object.defineProperty(window, "feintHost", {
    get: () => host,
    set: (given) => (host = Object.assign(given, { report: post })),
  });
}

/**
 * `launch` is given a profile's folder and the page's address, and returns the command to run.
 * `files` changes what is served.
 */
export async function openWindow(t, query, launch, files = {}) {
  const news = new EventEmitter();
  const all = on(news, "news", { signal: AbortSignal.timeout(PATIENCE) });
  const host = await startHost(t, {
    ...files,
    "index.html": readDist().get("index.html").toString().replace("<head>", `<head><script>(${relay})()</script>`),
    news: async (response) => {
      const body = await text(response.req).catch(() => "{}");
      news.emit("news", JSON.parse(body));
      response.end();
    },
  });

  // Keys do not repeat (-r). Chromium ignores a shortcut if a held key repeats in the middle of it.
  const display = ["-displayfd", "1", "-screen", "0", "640x480x24", "-r"];
  const server = spawn("Xvfb", display, { stdio: ["ignore", "pipe", "ignore"] });
  const profile = mkdtempSync(join(tmpdir(), "feint-profile-"));
  const env = { ...process.env, HOME: profile, DISPLAY: `:${parseInt(await once(server.stdout, "data"))}` };
  const [program, ...args] = launch(profile, host.url + query);
  const browser = spawn(program, args, { env, stdio: "ignore", detached: true });
  t.after(async () => {
    const closed = once(server, "exit");
    process.kill(-browser.pid, "SIGKILL");
    server.kill();
    await closed;
    rmSync(profile, { recursive: true, maxRetries: 5 });
  });

  return {
    xdotool: (words) => execFileSync("xdotool", words.split(" "), { env }),
    /** The next status or other news that `wanted` accepts. */
    async until(wanted) {
      let latest;
      const giveUp = () => assert.fail(`waited in vain for ${wanted}; the last news was ${JSON.stringify(latest)}`);
      do [latest] = (await all.next().catch(giveUp)).value;
      while (!wanted(latest));
      return latest;
    },
  };
}
