#!/usr/bin/env python3
"""Measures the solver on its largest games, and the coach at Super Mastermind."""

import argparse
import csv
import json
import os
import resource
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from hints import HARD_GAMES, hints, review
from measure import BUILD, PARLOR, Targets
from solver import in_turns, solve, timed

SUPER_GAMES = Path(__file__).with_name("super_games.tsv")
STRATEGY = Path(__file__).resolve().parent.parent / "tests/fermi/solver/mastermind-5-of-8.txt"

# Where the coach is followed from: after poor guesses, and at other sizes that it cannot prove.
DETOURS = ["mastermind 5 8 45678 11111 22222", "mastermind 5 8 45678 12345 12354",
           "mastermind 4 9", "bagels 4 10", "bulls-and-cows 5 8", "fermi 5 10 23456 11122"]


def slowest(games: Path, rules: str, parlor: str) -> tuple[float, float]:
    """Return the seconds of the slowest hint and of the slowest review in a file's games."""
    hinted, reviewed = [], []
    for row in csv.DictReader(games.read_text().splitlines(), delimiter="\t"):
        game = f"--rules {rules} --secret {row['secret']}"
        limited = f"{game} --max-guesses {row['limit']}"
        guesses = row["guesses"].split()
        hinted += hints(limited, guesses, parlor)
        # The release reviews no game under a limit.
        reviewed.append(
            review(limited if parlor == PARLOR else game, guesses + [row["secret"]], parlor))
    return max(hinted)[0], max(reviewed)[0]


def waiting(release: str, targets: Targets) -> None:
    """Set the coach's slowest work beside the release's. No other program may have run before."""
    ours = slowest(SUPER_GAMES, "super-mastermind", PARLOR)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024 / 1e6
    targets.at_most("memory of a hint or a review", peak, 300, " MB")
    theirs = slowest(HARD_GAMES, "bulls-and-cows", release)
    for what, now, then in zip(("hint", "review"), ours, theirs):
        targets.at_most(f"slowest {what}: {now:.2f} s, the release's {then:.2f} s",
                        now / then, 1, "×")


def following(targets: Targets) -> None:
    """Follow the hints to every secret, and compare each one's estimate with what it took."""
    for case in ["mastermind 5 8"] + DETOURS:
        output = timed([str(BUILD / "parlor-follow"), *case.split()])[1]
        average, estimate, error, _ = map(float, output.split())
        if case not in DETOURS:
            targets.at_most(f"following the hints, {average:.4f} guesses", average, 5.5, "")
        targets.at_most(f"{case}: takes {average:.3f}, estimated {estimate:.3f}; worst estimate",
                        error, 0.1, " out")


def two_at_once(case: str) -> tuple[float, int]:
    """Return the seconds and the total of two separate proofs side by side, on a thread each."""
    with ThreadPoolExecutor(2) as pool:
        return max(pool.map(solve, [case, case]))


def proofs(release: str, targets: Targets) -> None:
    """Prove two large games on two threads, on one, and with the release.

    Two proofs side by side share no work, so they show the most that a second core can give.
    """
    for case in ("mastermind 4 10", "mastermind 5 6"):
        two, one, pair, then = in_turns(
            partial(solve, case, 2), partial(solve, case), partial(two_at_once, case),
            partial(solve, case, 2, release), rounds=3)
        targets.at_least(f"{case}: {two:.1f} s, the release {then:.1f} s", then / two, 2, "×")
        targets.at_least(f"{case}: {one:.1f} s on one thread; two cores give {2 * one / pair:.2f}×",
                         one / two, 1.8, "×")


def five_of_seven(targets: Targets) -> None:
    """Prove the next game up, which takes some minutes."""
    seconds, output = timed([PARLOR, "fermi", "solve", "--rules=mastermind", "--length=5",
                             "--symbols=7", "--threads=2", "--json"])
    found = json.loads(output)
    assert found["proven"]
    targets.at_most(f"mastermind 5 7: proving {found['total']}", seconds, 3600, " s")


def main() -> None:
    """Measure, and judge against the targets."""
    parts = ["waiting", "following", "proofs", "seven"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", help="the parlor of release 32a22b8")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    wanted = parser.parse_args()
    release = os.path.abspath(wanted.release)
    targets = Targets()
    targets.at_most("the kept strategy's total", len(STRATEGY.read_text().split()), 179273, "")
    if "waiting" in wanted.only:
        waiting(release, targets)
    if "following" in wanted.only:
        subprocess.run(["cmake", "--build", BUILD, "--target", "parlor-follow"], check=True,
                       stdout=subprocess.DEVNULL)
        following(targets)
    if "proofs" in wanted.only:
        proofs(release, targets)
    if "seven" in wanted.only:
        five_of_seven(targets)
    targets.finish()


if __name__ == "__main__":
    main()
