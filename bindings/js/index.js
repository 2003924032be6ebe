// Feint's intercept solver: a thin wrapper round its C library, built for WebAssembly.
// The model is from Christopher "Jay" Kampas's "Hitting a Moving Target: The Missile Guidance System" (2007).

const url = new URL("./feint_guidance.wasm", import.meta.url);
// Asking for `fs` in this way leaves a bundler nothing to resolve.
const fs = url.protocol === "file:" && globalThis.process?.getBuiltinModule?.("fs");
const bytes = fs ? fs.readFileSync(url) : await (await fetch(url)).arrayBuffer();
const wasm = (await WebAssembly.instantiate(bytes)).instance.exports;

// Each field's place in `FeintProblem`, in doubles.
const VECTORS = {
  "shooter.position": 1, "shooter.velocity": 4, "shooter.facing": 7, "target.position": 12, "target.velocity": 15,
  "target.acceleration": 18, "target.jerk": 21, "projectile.gravity": 29, "projectile.wind": 33, arena: 39,
};
const NUMBERS = {
  "shooter.turn_rate": 10, "shooter.delay": 11, "target.max_speed": 24, "projectile.offset": 25, "projectile.speed": 26,
  "projectile.acceleration": 27, "projectile.burn": 28, "projectile.drag": 32, "projectile.mass_ratio": 36,
  tolerance: 37, horizon: 38,
};
const GROUPS = ["shooter", "target", "projectile"];
const [HIT, INVALID] = [0, 2];
const HIT_SIZE = 6;
/** Stands for an argument that was left out, so that it is refused and does not take a default. */
const MISSING = {};

/** Doubles in the module's memory. It grows by doubling, and its view is made afresh, as memory may move. */
class Block {
  size = 0;
  constructor(size) { this.reserve(size); }
  reserve(size) {
    if (size > this.size) this.address = wasm.feint_alloc((this.size = Math.max(size, 2 * this.size))) >>> 0;
  }
  get doubles() { return new Float64Array(wasm.memory.buffer, this.address, this.size); }
  get words() { return new Uint32Array(wasm.memory.buffer, this.address, 2); }
  at(index) { return this.address + 8 * index; }
}
const [problem, path, hits, count, error] = [42, 4, 8 * HIT_SIZE, 1, 32].map((size) => new Block(size));

class Refusal extends Error {}

function number(key, value) {
  if (typeof value !== "number") throw new Refusal(`${key} must be a number`);
  return value;
}

function writeVector(doubles, place, key, parts, dimensions) {
  if (parts?.length !== dimensions) throw new Refusal(`${key} must be an array of ${dimensions} numbers, as target.position is`);
  for (let i = 0; i < dimensions; i++) doubles[place + i] = number(key, parts[i] ?? (key === "arena" ? Infinity : null));
}

function writePath(points, dimensions) {
  if (!Array.isArray(points)) throw new Refusal("target.path must be an array of { time, position }");
  path.reserve(4 * points.length);
  const doubles = path.doubles.fill(0, 0, 4 * points.length);
  points.forEach((point, index) => {
    doubles[4 * index] = number("target.path's time", point?.time);
    writeVector(doubles, 4 * index + 1, "target.path's position", point.position, dimensions);
  });
  return points.length;
}

/** Fills in the problem and its path, and gives the dimensions and the arguments that pass them. */
function write(scenario) {
  const dimensions = scenario?.target?.position?.length;
  if (![1, 2, 3].includes(dimensions)) throw new Refusal("target.position must be an array of 2 or 3 numbers");
  wasm.feint_problem_init(problem.address);
  const entries = Object.entries(scenario).flatMap(([group, value]) =>
    GROUPS.includes(group) ? Object.entries(value ?? {}).map(([key, inner]) => [`${group}.${key}`, inner]) : [[group, value]]);
  let legs = 0;
  for (const [key, value] of entries.filter(([, value]) => value != null)) {
    if (Object.hasOwn(VECTORS, key)) writeVector(problem.doubles, VECTORS[key], key, value, dimensions);
    else if (Object.hasOwn(NUMBERS, key)) problem.doubles[NUMBERS[key]] = number(key, value);
    else if (key === "target.path") legs = writePath(value, dimensions);
    else if (key !== "target.turning") throw new Refusal(`unknown key ${key}`);
    else if (typeof value === "boolean") problem.words[1] = value;
    else throw new Refusal("target.turning must be true or false");
  }
  return [dimensions, [problem.address, path.address, legs]];
}

/** Says whether there was a hit. */
function check(status) {
  if (status !== INVALID) return status === HIT;
  const message = new Uint8Array(wasm.memory.buffer, error.address, 256);
  throw new Refusal(new TextDecoder().decode(message.subarray(0, message.indexOf(0))));
}

function readHit(index, dimensions) {
  const [time, launch_time, miss, ...direction] = hits.doubles.subarray(index * HIT_SIZE, index * HIT_SIZE + 3 + dimensions);
  return time === Infinity ? { time: null, direction } : { time, kind: miss ? "glancing" : "direct", miss, direction, launch_time };
}

/** Errors are values. */
function ask(scenario, question) {
  try {
    return question(...write(scenario));
  } catch (fault) {
    if (fault instanceof Refusal) return { error: fault.message };
    throw fault;
  }
}

export function earliestHit(scenario) {
  return ask(scenario, (dimensions, given) => {
    check(wasm.feint_earliest_hit(...given, hits.address, error.address));
    return readHit(0, dimensions);
  });
}

export function solve(scenario) {
  return ask(scenario, (dimensions, given) => {
    const list = () => check(wasm.feint_intercepts(...given, hits.address, hits.size / HIT_SIZE, count.address, error.address));
    list();
    const length = count.words[0];
    if (length * HIT_SIZE > hits.size) hits.reserve(length * HIT_SIZE), list();
    const intercepts = Array.from({ length }, (_, index) => readHit(index, dimensions));
    const touches = check(wasm.feint_first_contact(...given, count.address, error.address));
    return { intercepts, first_contact: touches ? count.doubles[0] : null };
  });
}

export function steer(scenario) {
  return ask(scenario, (dimensions, [, , legs]) => {
    if (legs) throw new Refusal("steering takes no target.path: ask for the earliest hit");
    check(wasm.feint_steer(problem.address, hits.address, error.address));
    return readHit(0, dimensions);
  });
}

export function lead(position, velocity, speed) {
  return earliestHit({ target: { position, velocity }, projectile: { speed: speed ?? MISSING } });
}

export function turret(position, velocity, speed, facing, turn_rate) {
  const shooter = { facing: facing ?? MISSING, turn_rate: turn_rate ?? MISSING };
  return earliestHit({ shooter, target: { position, velocity }, projectile: { speed: speed ?? MISSING } });
}

export function lob(position, velocity, speed, gravity) {
  return ask({ target: { position, velocity }, projectile: { speed: speed ?? MISSING, gravity: gravity ?? MISSING } }, (dimensions) => {
    const [target, motion, pull] = ["target.position", "target.velocity", "projectile.gravity"].map((key) => problem.at(VECTORS[key]));
    check(wasm.feint_lob(3, target, motion, speed, pull, hits.address, hits.at(HIT_SIZE), error.address));
    return { low: readHit(0, dimensions), high: readHit(1, dimensions) };
  });
}
