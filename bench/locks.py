#!/usr/bin/env python3
"""Measures how long `parlor` takes to make a lock with its steps, and to give a hint."""

import statistics
import subprocess
import time
from subprocess import PIPE
from typing import IO

from measure import PARLOR, Targets


def milliseconds(flags: str, status: int = 0) -> float:
    """Return how long one run takes, which must end with a status."""
    start = time.perf_counter()
    run = subprocess.run([PARLOR, "fermi", "lock", "--json", *flags.split()], capture_output=True)
    assert run.returncode == status, run.stderr
    return (time.perf_counter() - start) * 1e3


def hint_milliseconds(grade: int, seed: int) -> list[float]:
    """Return the time of each hint that starts afresh from the notes, until the lock is solved."""
    command = [PARLOR, *f"fermi lock --climb {grade} --seed {seed} --no-save --lang en".split()]
    times = []
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, bufsize=0) as game:
        assert game.stdin is not None and game.stdout is not None
        said = read_to_prompt(game.stdout)
        while b"Try the code" not in said:
            start = time.perf_counter()
            game.stdin.write(b"hint\n")
            said = read_to_prompt(game.stdout)
            if b"Look at" in said:
                times.append((time.perf_counter() - start) * 1e3)
        game.communicate()
    return times


def read_to_prompt(output: IO[bytes]) -> bytes:
    """Return all that a game says before it next asks for the code."""
    said = b""
    while not said.endswith(b"Code: "):
        more = output.read(4096)
        assert more, said
        said += more
    return said


def main() -> None:
    """Measure, and judge against the targets."""
    targets = Targets()
    for rules in ("bagels", "mastermind", "bulls-and-cows"):
        for level in ("easy", "medium", "hard"):
            times = [milliseconds(f"--rules {rules} --level {level} --seed {seed}")
                     for seed in range(51)]
            targets.at_most(f"{rules}, {level}, median", statistics.median(times), 50, " ms")
    for grade in range(1, 11):
        made = [milliseconds(f"--climb {grade} --seed {seed}") for seed in range(51)]
        targets.at_most(f"grade {grade}, median", statistics.median(made), 100, " ms")
    for grade in (8, 9, 10):
        hints = [each for seed in range(15) for each in hint_milliseconds(grade, seed)]
        targets.at_most(f"a hint at grade {grade}, median", statistics.median(hints), 100, " ms")
        targets.at_most(f"a hint at grade {grade}, slowest", max(hints), 100, " ms")
    refusals = [milliseconds(f"--level hard --seed 1 {flags}", 2)
                for flags in ("--length 2", "--symbols 5", "--rules mastermind --length 2")]
    targets.at_most("the slowest refusal", max(refusals), 1000, " ms")
    targets.finish()


if __name__ == "__main__":
    main()
