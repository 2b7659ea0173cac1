#!/usr/bin/env python3
"""Measures the cost of saving a move, and of a history of a million moves."""

import os
import sqlite3
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from measure import PARLOR, Targets, environment
from terminal import first_prompt


def play(game: str, answers: str, env: dict[str, str]) -> None:
    """Pipe answers into a game."""
    subprocess.run([PARLOR] + game.split(), input=answers.encode(), env=env, check=True,
                   stdout=subprocess.DEVNULL)


def fill(home: str, env: dict[str, str]) -> int:
    """Play a game of each kind, copy them until there are a million moves, and count those."""
    play("fermi --seed 1", "123\n456\n789\n684\n", env)
    play("roshambo", "r\n" * 4 + "quit\n", env)
    play("casino", "Al\n9\nBASIC\n0\n1\nyes\n0\n1\nno\n", env)
    database = sqlite3.connect(Path(home, ".local/share/parlor/history.db"))
    database.executescript("""
        CREATE TEMP TABLE copies AS WITH RECURSIVE c(n) AS
            (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < 99999) SELECT n FROM c;
        INSERT INTO games SELECT 3 * n + id, kind, variant, status, 0, overtaken, daily, moves,
            plays, wins, losses, ties, net_cents, started, played, settings, skill,
            played_on, place
            FROM copies, games ORDER BY 1;
        INSERT INTO moves SELECT 3 * n + game, number, action, drawn, net_cents, played
            FROM copies, moves ORDER BY 1, 2;""")
    moves: int = database.execute("SELECT count(*) FROM moves").fetchone()[0]
    database.close()
    return moves


def move_milliseconds(env: dict[str, str], typed: bool) -> list[float]:
    """Return the time from typing each of 5,000 moves until its result is shown, least first."""
    times = []
    # Only a move that comes from a terminal is synced before it is shown.
    keys, stdin = os.openpty() if typed else reversed(os.pipe())
    with subprocess.Popen([PARLOR, "roshambo"], stdin=stdin, stdout=subprocess.PIPE,
                          env=env) as game:
        assert game.stdout is not None
        os.read(game.stdout.fileno(), 4096)
        for _ in range(5000):
            start = time.perf_counter()
            os.write(keys, b"r\n")
            assert b"Wins" in os.read(game.stdout.fileno(), 4096)
            times.append((time.perf_counter() - start) * 1e3)
        os.write(keys, b"quit\n")
        game.communicate()
    os.close(keys)
    os.close(stdin)
    return sorted(times)


def main() -> None:
    """Measure, and judge against the targets."""
    targets = Targets()
    with tempfile.TemporaryDirectory() as full, tempfile.TemporaryDirectory() as empty:
        env = environment(full)
        print(f"{fill(full, env):,} moves stored")
        runs = [(first_prompt([PARLOR, "fermi"], env)[0],
                 first_prompt([PARLOR, "fermi"], environment(empty))[0]) for _ in range(500)]
        with_many, with_none = (statistics.median(column) for column in zip(*runs))
        # To one decimal place, since two runs of the same command differ by more than 1%.
        targets.at_most("start-up", round(with_many / with_none, 1), 1, "× that with no history")
        seconds = []
        for _ in range(9):
            start = time.perf_counter()
            play("stats", "", env)
            seconds.append(time.perf_counter() - start)
        targets.at_most("parlor stats", statistics.median(seconds), 0.3, " s")
        for name, typed in (("piped", False), ("typed", True)):
            times = move_milliseconds(env, typed)
            targets.at_most(f"a {name} move (median {times[2500]:.2f}, slowest {times[-1]:.1f} "
                            "ms), 99th percentile", times[4950], 5, " ms")
    targets.finish()


if __name__ == "__main__":
    main()
