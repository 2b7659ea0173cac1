#!/usr/bin/env python3
"""Measures the champion against readers, other bots and recorded people, and for speed."""

import argparse
import json
import math
import random
import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from measure import BUILD, PARLOR, Targets

# Each recorded game is replayed on this many seeds, to average out the champion's own chance.
REPLAYS = 10


class Estimate(NamedTuple):
    """A mean and its standard error."""

    mean: float
    error: float


def estimate(values: Sequence[float]) -> Estimate:
    """Return the mean of independent values."""
    return Estimate(statistics.mean(values), statistics.stdev(values) / math.sqrt(len(values)))


def average(parts: Sequence[Estimate]) -> Estimate:
    """Return the mean of independent estimates."""
    return Estimate(statistics.mean(part.mean for part in parts),
                    math.hypot(*(part.error for part in parts)) / len(parts))


def beside(figures: Sequence[Estimate], places: int = 1) -> str:
    """Return this build's figure, and then the release's if there is one."""
    return "; release ".join(f"{mean:.{places}f} ± {error:.{places}f}" for mean, error in figures)


def champion(parlor: str) -> list[str]:
    """Return the command that serves a program's champion."""
    return [parlor, "roshambo", "bot", "champion"]


class Arena:
    """Plays 1000-throw games, each in a fresh process, since some bots remember earlier games."""

    def __init__(self, seed: int, jobs: int) -> None:
        """Play so many games at once."""
        self.seed, self.pool = seed, ThreadPoolExecutor(jobs)

    def duel(self, parlor: str, command: str, games: int, series: int) -> Estimate:
        """Return a champion's wins less losses against a bot; each series has its own seeds."""
        def play(game: int) -> float:
            """Return the score of one game."""
            arena = [parlor, "roshambo", "arena", "--json", "--games=1", "--timeout=30",
                     f"--seed={self.seed + series * 10**6 + game}", "champion", "exec:" + command]
            output = subprocess.run(arena, capture_output=True, check=True).stdout
            ours, theirs = json.loads(output)["bots"]
            assert not theirs["forfeits"], theirs
            return float(ours["return"])
        return estimate(list(self.pool.map(play, range(games))))


def against_readers(parlors: list[str], arena: Arena, games: int, targets: Targets) -> None:
    """Play each champion against a real copy of itself, and this one against every reader."""
    bot = [sys.executable, str(Path(__file__).with_name("copy_bot.py"))]
    scores = [arena.duel(each, shlex.join([*bot, each]), games, 0) for each in parlors]
    gains = [Estimate(-mean, error) for mean, error in scores]
    targets.at_most(f"the copy bot gains ({beside(gains)})", gains[0].mean, 10, "")
    output = subprocess.run(BUILD / "parlor-readers", capture_output=True, text=True, check=True)
    for name, *each_game in map(str.split, output.stdout.splitlines()):
        gain = estimate([float(value) for value in each_game])
        targets.at_most(f"reader '{name}' expects to gain ({beside([gain], 2)})", gain.mean, 10, "")


def against_field(parlors: list[str], arena: Arena, field: list[str], held_out: list[str],
                  games: int, targets: Targets) -> None:
    """Judge the aggregate, and show the return on the held-out bots apart from the rest."""
    results = [{bot: arena.duel(each, bot, games, series) for series, bot in enumerate(field, 1)}
               for each in parlors]
    rest = [bot for bot in field if bot not in held_out]
    for which, bots in (("all", field), ("held-out", held_out), ("other", rest)):
        if bots:
            returns = [average([result[bot] for bot in bots]) for result in results]
            print(f"       return on {which} bots, {len(bots)}: {beside(returns)}")
    worst = [min(result.values()) for result in results]
    print(f"       exploitability: {beside([Estimate(-mean, error) for mean, error in worst])}")
    returns = [average(list(result.values())) for result in results]
    aggregates = [Estimate(whole.mean + least.mean, math.hypot(whole.error, least.error))
                  for whole, least in zip(returns, worst)]
    targets.at_least(f"aggregate ({beside(aggregates)})", aggregates[0].mean, 350, "")


def replay(command: list[str], games: list[list[str]]) -> tuple[float, list[str]]:
    """Return the seconds that a bot takes over recorded pairs, and its answers to each game."""
    script = "".join(f"start {len(game)} {seed}\n" + "".join(pair + "\n" for pair in game)
                     for seed, game in enumerate(games))
    start = time.perf_counter()
    output = subprocess.run(command, input=script, capture_output=True, text=True, check=True)
    seconds, answers = time.perf_counter() - start, iter(output.stdout.split())
    return seconds, ["".join(next(answers) for _ in range(len(game) + 1)) for game in games]


def gains_from(parlor: str, games: list[list[str]]) -> list[list[float]]:
    """Return a champion's mean pay at each throw of each recorded game."""
    answers = replay(champion(parlor), games * REPLAYS)[1]
    return [[sum((0, 1, -1)["RPS".index(move) - "RPS".index(pair[1])] for move in moves) / REPLAYS
             for pair, *moves in zip(game, *answers[index::len(games)])]
            for index, game in enumerate(games)]


def against_people(parlors: list[str], path: Path, targets: Targets) -> None:
    """Score each champion's answers against what people really played next."""
    games = [[pair[::-1] for pair in line.split()] for line in path.read_text().splitlines()]
    gains = [gains_from(each, games) for each in parlors]
    for which, chosen in (("all games", slice(None)), ("held-out games", slice(1, None, 2))):
        for throws, target in ((1000, 0.30), (30, 0.15)):
            what = f"people, {which}, up to {throws} throws"
            means = [[statistics.mean(game[:throws]) for game in each[chosen]] for each in gains]
            figures = [estimate(each) for each in means]
            targets.at_least(f"{what} ({beside(figures, 3)})", figures[0].mean, target, "")
            for before in means[1:]:
                change = estimate([new - old for new, old in zip(means[0], before)])
                targets.at_least(f"{what}, over the release (± {change.error:.3f})",
                                 change.mean, 0, "")


def speed(parlors: list[str], greenberg: list[str], targets: Targets) -> None:
    """Time both bots over the same random pairs, the protocol's own cost included."""
    chance = random.Random(1)
    pairs = ["".join(chance.choices("RPS", k=2)) for _ in range(100_000)]
    games = [pairs[start:start + 1000] for start in range(0, len(pairs), 1000)]
    bot = champion(PARLOR)
    runs = [(replay(greenberg, games)[0], replay(bot, games)[0], replay(bot, [pairs])[0])
            for _ in range(3)]
    theirs, ours, long = (statistics.median(column) * 10 for column in zip(*runs))
    before = "".join(
        f"; release {statistics.median(replay(champion(each), games)[0] for _ in runs) * 10:.1f}"
        for each in parlors[1:])
    targets.at_most(f"{ours:.1f} µs a throw against {theirs:.1f}{before}", ours / theirs, 0.3, "×")
    targets.at_most(f"{long:.1f} µs a throw in a game of 100,000", long / ours, 2, "×")


def main() -> None:
    """Measure what the arguments allow, and judge against the targets."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", help="an earlier parlor, to measure beside this one")
    parser.add_argument("--field", type=Path, help="a file with a command for each of the 43 bots")
    parser.add_argument("--held-out", type=Path, help="those of its lines that were not tuned on")
    parser.add_argument("--games", type=int, default=200, help="games against each of those")
    parser.add_argument("--rivals", type=Path, help="a file with a command for each later bot")
    parser.add_argument("--rival", action="append", default=[], help="one later bot's command")
    parser.add_argument("--rival-games", type=int, default=100, help="games against each of those")
    parser.add_argument("--people", type=Path, help="a file of recorded games")
    parser.add_argument("--greenberg", help="Greenberg's command")
    parser.add_argument("--seed", type=int, default=20261225)
    parser.add_argument("--jobs", type=int, default=2, help="games to play at once")
    given = parser.parse_args()
    field, held_out, rivals = (path.read_text().splitlines() if path else []
                               for path in (given.field, given.held_out, given.rivals))
    if not set(held_out) <= set(field):
        parser.error("each line of --held-out must be in --field")
    if not (BUILD / "parlor-readers").exists():
        parser.error(f"first run: cmake --build {BUILD} --target parlor-readers")
    parlors = [PARLOR, given.release] if given.release else [PARLOR]
    arena, targets = Arena(given.seed, given.jobs), Targets()
    if given.greenberg:
        speed(parlors, shlex.split(given.greenberg), targets)
    if given.people:
        against_people(parlors, given.people, targets)
    against_readers(parlors, arena, 2 * given.games, targets)
    if field:
        against_field(parlors, arena, field, held_out, given.games, targets)
    for series, rival in enumerate(rivals + given.rival, len(field) + 1):
        scores = [arena.duel(each, rival, given.rival_games, series) for each in parlors]
        targets.at_least(f"against {Path(rival).name} ({beside(scores)})", scores[0].mean, -5, "")
    targets.finish()


if __name__ == "__main__":
    main()
