#!/usr/bin/env python3
"""Times `parlor casino odds` on long games and lessons, and its refusal of too much work."""

import os
import time

from measure import PARLOR, Targets

ENDLESS = " --spins unlimited"
LESSONS = (
    "--bankroll 200 --goal 400 --highest 1" + ENDLESS,
    "--bankroll 200 --goal 400 --highest 1 --system martingale --limit 50" + ENDLESS,
    "--bankroll 200 --goal 400 --preset american-number" + ENDLESS,
    "--bankroll 200 --goal 400 --preset european-red --system optimal --limit 25" + ENDLESS,
    "--bankroll 1000000 --goal 2000000 --preset european-red" + ENDLESS,
    "--bankroll 1000000 --goal 1000100 --preset european-red --system martingale --wager 100"
    + ENDLESS,
    "--bankroll 1000000 --preset european-number --spins 1000 --csv /dev/null",
    "--bankroll 25 --goal 250 --highest 4 --draws 3 --spins 100 --system optimal",
)
TOO_MUCH = (
    "--bankroll 1000000 --goal 2000000 --system optimal",
    "--bankroll 1000 --goal 2000 --highest 1 --limit 50 --spins 1000000 --system optimal",
    "--bankroll 1000000 --goal 2000000 --preset european-number" + ENDLESS,
    "--bankroll 1000000 --goal 2000000 --payout 3 --system martingale" + ENDLESS,
    "--bankroll 1000000 --goal 9000000 --highest 1" + ENDLESS,
)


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
    for flags in LESSONS:
        seconds, _, status = odds(flags)
        assert status == 0, flags
        targets.at_most(flags, seconds, 0.5, " s")
    for flags in TOO_MUCH:
        seconds, _, status = odds(flags)
        assert status == 2, flags
        targets.at_most(f"refusing {flags}", seconds, 1, " s")
    targets.finish()


if __name__ == "__main__":
    main()
