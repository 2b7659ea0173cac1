#!/usr/bin/env python3
"""Measures how long `parlor` takes to make a lock and its steps, start-up included."""

import statistics
import subprocess
import time

from measure import PARLOR, Targets


def milliseconds(flags: str, status: int = 0) -> float:
    """Return how long one run takes, which must end with a status."""
    start = time.perf_counter()
    run = subprocess.run([PARLOR, "fermi", "lock", "--json", *flags.split()], capture_output=True)
    assert run.returncode == status, run.stderr
    return (time.perf_counter() - start) * 1e3


def main() -> None:
    """Measure, and judge against the targets."""
    targets = Targets()
    for rules in ("bagels", "mastermind", "bulls-and-cows"):
        for level in ("easy", "medium", "hard"):
            times = [milliseconds(f"--rules {rules} --level {level} --seed {seed}")
                     for seed in range(51)]
            targets.at_most(f"{rules}, {level}, median", statistics.median(times), 50, " ms")
    refusals = [milliseconds(f"--level hard --seed 1 {flags}", 2)
                for flags in ("--length 2", "--symbols 5", "--rules mastermind --length 2")]
    targets.at_most("the slowest refusal", max(refusals), 1000, " ms")
    targets.finish()


if __name__ == "__main__":
    main()
