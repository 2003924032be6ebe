import assert from "node:assert/strict";
import { test } from "node:test";
import { newProfile } from "./support/browser.js";
import { Game } from "./support/game.js";
import { startHost } from "./support/host.js";

/** On the audio thread: sends the peak of every block that goes to the speakers. */
const METER = `registerProcessor("meter", class extends AudioWorkletProcessor {
  process([channels]) {
    this.port.postMessage(Math.max(0, ...channels.flatMap((samples) => [...samples].map(Math.abs))));
    return true;
  }
});`;

/** In the page: puts the meter on whatever is connected to the speakers. */
function tapSpeakers() {
  window.peaks = [];
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      window.audio = this.context;
      audio.audioWorklet.addModule("meter.js").then(() => {
        const meter = new AudioWorkletNode(audio, "meter", { numberOfOutputs: 0 });
        meter.port.onmessage = ({ data }) => peaks.push(data);
        this.connect(meter);
      });
    }
    return connect.call(this, target);
  };
}

test("sound starts with the first key, outlasts a long frame, and never clips", async (t) => {
  const game = await Game.inNewTab(await newProfile(t), await startHost(t, { "meter.js": METER }));
  const { page } = game;
  await page.addInitScript(tapSpeakers);
  await game.visit();
  await game.until(({ tick }) => tick > 60);
  assert.equal(await page.evaluate(() => audio.state), "suspended", "autoplay rules should be on");

  await game.keys.press("ArrowDown");
  await page.waitForFunction(() => peaks.some((peak) => peak > 0.05));

  await page.waitForFunction(() => feintHost.sound.seconds(39) > 0);

  // No frame runs while the audio thread plays a quarter of a second of every clip at once.
  const din = await page.evaluate(async () => {
    const { sound } = feintHost;
    const start = sound.clock();
    const first = peaks.length;
    for (let clip = 0; clip < 40; clip++) sound.play(clip, 1, 0, 1, 0, start, 1);
    while (sound.clock() < start + 0.25);
    while (peaks.length < first + 80) await new Promise(requestAnimationFrame);
    return peaks.slice(first);
  });
  const loudest = Math.max(...din);
  assert.ok(loudest > 0.4 && loudest < 1, `the peak was ${loudest}`);
  const onset = din.findIndex((peak) => peak > 0.4);
  assert.ok(din.slice(onset, onset + 60).every((peak) => peak > 0.01), "a block was silent");
});
