#!/usr/bin/env python3
"""Checks every known optimum, and times the solver beside whatever else is named."""

import argparse
import csv
import json
import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from measure import BUILD, PARLOR, Targets

OPTIMA = Path(__file__).resolve().parent.parent / "tests/fermi/solver/optima.tsv"

# A game with up to so many secrets is solved again, with a width that covers every guess.
MOST_REPEATED = 10000


def timed(command: list[str]) -> tuple[float, str]:
    """Return a command's seconds and its output."""
    start = time.perf_counter()
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return time.perf_counter() - start, output


def solve(case: str, threads: int = 1, parlor: str = PARLOR,
          more: tuple[str, ...] = ()) -> tuple[float, int]:
    """Return the seconds and the total of a case such as `mastermind 4 6`."""
    flags = zip(("--rules", "--length", "--symbols", "--max-guesses"), case.split())
    seconds, output = timed([parlor, "fermi", "solve", "--json", f"--threads={threads}",
                             *map("=".join, flags), *more])
    return seconds, json.loads(output)["total"]


def search(case: str, command: list[str]) -> tuple[float, tuple[str, str]]:
    """Return the seconds that a build of parlor-solve reports, and its total and work."""
    total, seconds, work = timed(command + case.split())[1].split()
    return float(seconds), (total, work)


def in_turns(*solvers: Callable[[], tuple[float, object]], rounds: int = 11) -> list[float]:
    """Return each solver's median seconds, run in turns so that any drift falls on all alike."""
    runs = [[solver() for solver in solvers] for _ in range(rounds)]
    results = {result for run in runs for _, result in run}
    assert len(results) == 1, f"the results differ: {results}"
    return [statistics.median(seconds for seconds, _ in column) for column in zip(*runs)]


def main() -> None:
    """Measure, and judge against the targets."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mmstrat", help="the path of mmstrat")
    parser.add_argument("--wordle", help="a command that solves fermi 4 of 10 with that peer")
    parser.add_argument("--release", help="the parlor of release 6d76ca5")
    parser.add_argument("--wasm", help="a command that runs parlor-solve as WebAssembly")
    peers = parser.parse_args()
    targets = Targets()
    for row in csv.DictReader(OPTIMA.read_text().splitlines(), delimiter="\t"):
        case = " ".join(row[key] for key in ("rules", "length", "symbols", "max_guesses"))
        error = abs(solve(case, 2)[1] - int(row["total"]))
        if int(row["secrets"]) <= MOST_REPEATED:
            error += abs(solve(case, 2, more=("--width=100000",))[1] - int(row["total"]))
        targets.at_most(f"{case.strip()}: difference from {row['total']}", error, 0, "")
    for case in ("mastermind 4 7", "mastermind 4 8", "bulls-and-cows 4 10"):
        one, two = in_turns(partial(solve, case), partial(solve, case, 2))
        targets.at_least(f"{case}: {one:.3f} s, {two:.3f} s on two threads", one / two, 1.7, "×")
        if peers.release:
            now, then = in_turns(partial(solve, case), partial(solve, case, 1, peers.release))
            targets.at_least(f"{case}: {now:.3f} s, the release {then:.3f} s", then / now, 4, "×")
        if peers.wasm:
            here, there = in_turns(partial(search, case, [str(BUILD / "parlor-solve")]),
                                   partial(search, case, peers.wasm.split()))
            targets.at_most(f"{case}: {here:.3f} s, as WebAssembly {there:.3f} s",
                            there / here, 3, "×")

    races = [("fermi 4 10", peers.wordle.split(), 10)] if peers.wordle else []
    if peers.mmstrat:
        races += [(case, [peers.mmstrat, "-r", rules, "-s", "optimal", "-S", "-q"], factor)
                  for case, rules, factor in (("mastermind 4 6", "p4c6r", 1),
                                              ("mastermind 4 7", "p4c7r", 10),
                                              ("bulls-and-cows 4 10", "p4c10n", 10))]
    for case, command, factor in races:
        (ours, total), (theirs, output) = sorted(solve(case) for _ in range(5))[2], timed(command)
        assert str(total) in output, f"the peer disagrees: {output}"
        targets.at_least(f"{case}: {ours:.3f} s against {theirs:.2f} s", theirs / ours, factor, "×")
    targets.finish()


if __name__ == "__main__":
    main()
