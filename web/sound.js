// Plays the clips that the game has rendered. See src/app/audio/web.rs.

/** The time constant, in seconds, of any change of level or pitch, since a jump would click. */
const GLIDE = 0.03;

export function createSound() {
  // Made now, because opening the device can take longer than a frame. It waits for a press.
  const context = new AudioContext();
  const output = createLimiter(context);
  const buses = [0, 1].map(() => new GainNode(context, { gain: 0 }));
  buses.forEach((bus) => bus.connect(output));
  const [effectsBus] = buses;
  const clips = [];
  const hums = [];
  const goals = new WeakMap();

  let waking = false;
  /** Says whether there is sound, or soon will be. */
  function wake() {
    if (context.state === "running" || context.state === "closed") return true;
    // The press's own sound is queued while the device starts, if the browser will allow it to.
    waking = navigator.userActivation?.hasBeenActive ?? false;
    context.resume().finally(() => (waking = false));
    return waking;
  }
  for (const press of ["keydown", "pointerdown", "pointerup"]) {
    addEventListener(press, wake, { capture: true });
  }
  // A hidden page gets no frames, so nothing would ever end its hums.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) wake();
    else if (context.state !== "closed") context.suspend();
  });

  function voice(clip, gain, pan, rate, bus) {
    const source = new AudioBufferSourceNode(context, { buffer: clips[clip], playbackRate: rate });
    const level = new GainNode(context, { gain });
    const panner = new StereoPannerNode(context, { pan });
    source.connect(level).connect(panner).connect(bus);
    source.onended = () => panner.disconnect();
    return { source, level, panner };
  }

  function glide(parameter, goal) {
    if (goals.get(parameter) === goal) return;
    goals.set(parameter, goal);
    parameter.setTargetAtTime(goal, context.currentTime, GLIDE);
  }

  return {
    wake,
    load(clip, samples, sampleRate) {
      clips[clip] = new AudioBuffer({ length: samples.length, sampleRate });
      clips[clip].copyToChannel(samples, 0);
    },
    clock: () => (context.state === "running" || waking ? context.currentTime : undefined),
    seconds: (clip) => clips[clip]?.duration ?? 0,
    play(clip, gain, pan, rate, bus, start, hold) {
      if (!clips[clip]) return;
      const { source, level } = voice(clip, gain, pan, rate, buses[bus]);
      level.gain.setTargetAtTime(0, start + hold, GLIDE);
      source.start(start);
      source.stop(start + hold + 7 * GLIDE);
    },
    hum(clip, gain, pan, rate, slot) {
      if (!clips[clip]) return;
      if (!hums[slot]) {
        hums[slot] = voice(clip, 0, pan, rate, effectsBus);
        hums[slot].source.loop = true;
        hums[slot].source.start();
      }
      // Changes to a stopped clock would queue up for ever.
      if (context.state !== "running") return;
      const { source, level, panner } = hums[slot];
      glide(level.gain, gain);
      // One that is fading out keeps its pitch, or it would chirp.
      if (gain === 0) return;
      glide(panner.pan, pan);
      glide(source.playbackRate, rate);
    },
    setVolume: (bus, volume) => glide(buses[bus].gain, volume),
    close: () => context.state !== "closed" && context.close(),
  };
}

/** Returns the node to play into. */
function createLimiter(context) {
  const squeeze = { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.25 };
  const compressor = new DynamicsCompressorNode(context, squeeze);
  // A compressor adds gain of its own, which this takes away again.
  compressor.connect(new GainNode(context, { gain: 0.72 })).connect(context.destination);
  return compressor;
}
