#!/usr/bin/env python3
"""Measures `parlor casino odds` on a long game, and how soon it refuses too much work."""

import os
import time

from measure import PARLOR, Targets


def odds(flags: str) -> tuple[float, float, int]:
    """Return the seconds, the peak megabytes and the exit status of one run."""
    silent = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    start = time.perf_counter()
    pid = os.posix_spawn(PARLOR, [PARLOR, "casino", "odds"] + flags.split(), os.environ,
                         file_actions=silent)
    _, status, usage = os.wait4(pid, 0)
    return time.perf_counter() - start, usage.ru_maxrss / 1e3, os.waitstatus_to_exitcode(status)


def main() -> None:
    """Measure, and judge against the targets."""
    targets = Targets()
    seconds, megabytes, status = odds("--bankroll 999 --payout 3 --spins 10000")
    assert status == 0
    targets.at_most("$999 flat for 10,000 spins", seconds, 0.5, " s")
    targets.at_most("its memory (never reported below this script's own)", megabytes, 100, " MB")
    seconds, _, status = odds("--bankroll 999 --payout 3 --spins 100 --system martingale")
    assert status == 0
    targets.at_most("a $999 martingale for 100 spins", seconds, 1, " s")
    for flags in ("--payout 3", "--payout 3 --system martingale", "--wager 0.01 --payout 3",
                  "--payout 100 --highest 99 --system martingale --wager 0.01 --goal 1000000",
                  "--payout 3 --system bold --type basic --goal 9999.99"):
        seconds, _, status = odds("--bankroll 999 --spins 1000000 " + flags)
        assert status == 2
        targets.at_most(f"refusing a million spins with {flags}", seconds, 1, " s")
    targets.finish()


if __name__ == "__main__":
    main()
