// The reference cases of up to three dimensions. Run alone, it prints them as plain numbers for C and C#:
// turning, the doubles of a FeintProblem, the path, the hits and first contact. Infinity is unlimited or none.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const cases = ["intercepts.jsonl", "encounters.jsonl"]
  .flatMap((file) => readFileSync(file, "utf8").trim().split("\n").map((line) => JSON.parse(line)))
  .filter(({ scenario }) => scenario.target.position.length <= 3);

function line({ scenario, expected }) {
  const { shooter = {}, target, projectile = {} } = scenario;
  const vector = (parts, spare = 0) => [0, 1, 2].map((i) => parts?.[i] ?? spare);
  const path = target.path ?? [];
  return [
    Number(target.turning ?? 0),
    ...[shooter.position, shooter.velocity, shooter.facing].flatMap((parts) => vector(parts)),
    shooter.turn_rate ?? Infinity, shooter.delay ?? 0,
    ...[target.position, target.velocity, target.acceleration, target.jerk].flatMap((parts) => vector(parts)),
    target.max_speed ?? Infinity,
    projectile.offset ?? 0, projectile.speed ?? 0, projectile.acceleration ?? 0, projectile.burn ?? Infinity,
    ...vector(projectile.gravity), projectile.drag ?? 0, ...vector(projectile.wind), projectile.mass_ratio ?? 1,
    scenario.tolerance ?? 0, scenario.horizon ?? Infinity, ...vector(scenario.arena, Infinity),
    path.length, ...path.flatMap((point) => [point.time, ...vector(point.position)]),
    expected.intercepts.length,
    // A direction of zero means that any will do.
    ...expected.intercepts.flatMap((hit) => [hit.time, hit.launch_time ?? 0, hit.miss, ...vector(hit.direction)]),
    expected.first_contact ?? Infinity,
  ].join(" ");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(cases.map(line).join("\n"));
