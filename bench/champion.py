#!/usr/bin/env python3
"""Measures the champion against other bots, against recorded people, and for speed."""

import argparse
import json
import math
import random
import shlex
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from measure import PARLOR, Targets

CHAMPION = [PARLOR, "roshambo", "bot", "champion"]


def duel(command: str, games: int, seed: int) -> tuple[float, float]:
    """Return the champion's mean and standard error in 1000-throw games against a program."""
    arena = [PARLOR, "roshambo", "arena", "--json", f"--games={games}", f"--seed={seed}",
             "--timeout=30", "champion", "exec:" + command]
    ours, theirs = json.loads(subprocess.run(arena, capture_output=True, check=True).stdout)["bots"]
    assert not theirs["forfeits"], theirs
    return ours["return"], ours["return_error"]


def replay(command: list[str], games: list[list[str]]) -> tuple[float, list[str]]:
    """Return the seconds that a bot takes over recorded pairs, and its answers to each game."""
    script = "".join(f"start {len(game)} {seed}\n" + "".join(pair + "\n" for pair in game)
                     for seed, game in enumerate(games))
    start = time.perf_counter()
    output = subprocess.run(command, input=script, capture_output=True, text=True, check=True)
    seconds, answers = time.perf_counter() - start, iter(output.stdout.split())
    return seconds, ["".join(next(answers) for _ in range(len(game) + 1)) for game in games]


def against_people(path: Path, targets: Targets) -> None:
    """Score the champion's answers against what people really played next."""
    games = [[pair[::-1] for pair in line.split()] for line in path.read_text().splitlines()]
    gains = [[(0, 1, -1)["RPS".index(move) - "RPS".index(pair[1])]
              for move, pair in zip(answers, game)]
             for answers, game in zip(replay(CHAMPION, games)[1], games)]
    for which, chosen in (("all games", gains), ("every second game", gains[1::2])):
        for throws, target in ((1000, 0.30), (30, 0.15)):
            means = [statistics.mean(game[:throws]) for game in chosen]
            error = statistics.stdev(means) / math.sqrt(len(means))
            targets.at_least(f"people, {which}, up to {throws} throws (± {error:.3f})",
                             statistics.mean(means), target, "")


def speed(greenberg: list[str], targets: Targets) -> None:
    """Time both bots over the same random pairs, the protocol's own cost included."""
    chance = random.Random(1)
    pairs = ["".join(chance.choices("RPS", k=2)) for _ in range(100_000)]
    games = [pairs[start:start + 1000] for start in range(0, len(pairs), 1000)]
    runs = [(replay(greenberg, games)[0], replay(CHAMPION, games)[0], replay(CHAMPION, [pairs])[0])
            for _ in range(3)]
    theirs, ours, long = (statistics.median(column) * 10 for column in zip(*runs))
    targets.at_most(f"{ours:.1f} µs a throw against {theirs:.1f}", ours / theirs, 0.3, "×")
    targets.at_most(f"{long:.1f} µs a throw in a game of 100,000", long / ours, 2, "×")


def main() -> None:
    """Measure what the arguments allow, and judge against the targets."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--field", type=Path, help="a file with a command for each of the 43 bots")
    parser.add_argument("--games", type=int, default=200, help="games against each of those")
    parser.add_argument("--rival", action="append", default=[], help="a later bot's command")
    parser.add_argument("--people", type=Path, help="a file of recorded games")
    parser.add_argument("--greenberg", help="Greenberg's command")
    parser.add_argument("--seed", type=int, default=20261225)
    given = parser.parse_args()
    targets = Targets()
    if given.greenberg:
        speed(shlex.split(given.greenberg), targets)
    if given.people:
        against_people(given.people, targets)
    with ThreadPoolExecutor(2) as pool:
        for rival, (mean, error) in zip(
                given.rival, pool.map(lambda bot: duel(bot, 100, given.seed), given.rival)):
            targets.at_least(f"against {Path(rival).name} (± {error:.1f})", mean, -5, "")
        if given.field:
            field = given.field.read_text().splitlines()
            results = list(pool.map(duel, field, [given.games] * len(field),
                                    range(given.seed, given.seed + len(field))))
            mean = statistics.mean(mean for mean, _ in results)
            error = math.hypot(*(error for _, error in results)) / len(results)
            worst, spread = min(results)
            targets.at_least(f"return {mean:.1f} ± {error:.1f}, exploitability {-worst:.1f} ± "
                             f"{spread:.1f}, aggregate", mean + worst, 345, "")
    targets.finish()


if __name__ == "__main__":
    main()
