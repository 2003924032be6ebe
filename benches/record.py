#!/usr/bin/env python3
"""Turns the game's traces into the benchmark's scenarios, in the format of `feint solve`.

    for pilot in expert novice circle wiggle straight; do for seed in 1 2 3 4 5 6; do
        feint autoplay --mode duel --stage 6 --pilot $pilot --seed $seed --seconds 60 --trace
    done; done | benches/record.py > benches/recorded.jsonl

A launch is an enemy taking aim from within missile range. A trace does not carry the rules, so the
missile's numbers are repeated here.
"""
import json
import math
import random
import sys

TICK = 1 / 120
MISSILE = {"offset": 20, "speed": 80, "acceleration": 300, "burn": 1.8}
LIFETIME = 3
LAUNCH_RANGE = (250, 600)
KEPT_OF_EACH = 450


def rounded(value):
    if isinstance(value, dict):
        return {key: rounded(part) for key, part in value.items()}
    return [rounded(part) for part in value] if isinstance(value, list) else round(value, 3)


def scenario(shooter, target, projectile, horizon, arena):
    shooter = {key: shooter[key] for key in ("position", "velocity")}
    return rounded(dict(shooter=shooter, target=target, projectile=projectile, horizon=horizon, arena=arena))


launches, flights, born, before = [], [], {}, None
for line in sys.stdin:
    now = json.loads(line)
    if not now.get("player"):
        born, before = {}, None
        continue
    player, arena = now["player"], now["arena"]
    acceleration = [(new - old) / TICK for new, old in zip(player["velocity"], before or player["velocity"])]
    before = player["velocity"]
    target = {key: player[key] for key in ("position", "velocity", "max_speed")} | {"acceleration": acceleration}
    for enemy in now["enemies"]:
        apart = [math.remainder(a - b, side) for a, b, side in zip(enemy["position"], player["position"], arena)]
        if LAUNCH_RANGE[0] <= math.hypot(*apart) <= LAUNCH_RANGE[1]:
            launches.append((enemy, target, MISSILE, LIFETIME, arena))
    for missile in now["missiles"]:
        age = (now["tick"] - born.setdefault(missile["id"], now["tick"])) * TICK
        if missile["fuel"] > 0 and age < LIFETIME:
            motor = {"acceleration": math.hypot(*missile["acceleration"]), "burn": missile["fuel"]}
            flights.append((missile, target, motor, LIFETIME - age, arena))

random.seed(1)
for kind in (launches, flights):
    for parts in random.sample(kind, min(KEPT_OF_EACH, len(kind))):
        print(json.dumps(scenario(*parts), separators=(",", ":")))
