#!/usr/bin/env python3
"""Measures `parlor-gui` beside Guess, from Simon Tatham's puzzles. Run it under xvfb-run."""

import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from measure import PARLOR_GUI, Targets, environment, peak_megabytes

GUESS = "/usr/games/sgt-guess"
RUNS = 15


def seconds_to_window(command: list[str], env: dict[str, str]) -> float:
    """Return the time from starting a program until the X server maps its window."""
    watch = ["stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    with subprocess.Popen(watch, stdout=subprocess.PIPE, text=True) as events:
        assert events.stdout is not None
        time.sleep(0.1)
        start = time.perf_counter()
        with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as program:
            next(line for line in events.stdout if line.startswith("MapNotify"))
            seconds = time.perf_counter() - start
            program.terminate()
        events.terminate()
    return seconds


def at_rest(command: list[str], env: dict[str, str]) -> tuple[float, float]:
    """Return a focused window's megabytes, and its milliseconds of CPU in five idle seconds."""
    with subprocess.Popen(command, env=env) as program:
        def busy() -> float:
            """Return the milliseconds for which all its threads have run."""
            threads = Path(f"/proc/{program.pid}/task").glob("*/schedstat")
            return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6

        subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(program.pid),
                        "--name", "Parlor", "windowfocus", "%1"], check=True, capture_output=True)
        time.sleep(2)
        before = busy()
        time.sleep(5)
        figures = peak_megabytes(program.pid), busy() - before
        program.terminate()
    return figures


def main() -> None:
    """Measure, and judge against the targets."""
    targets = Targets()
    with tempfile.TemporaryDirectory() as home:
        env = environment(home)
        for game in map(str.split, ("", "fermi", "roshambo", "casino")):
            command, name = [PARLOR_GUI] + game, " ".join(["parlor-gui"] + game)
            runs = [(seconds_to_window([GUESS], env), seconds_to_window(command, env))
                    for _ in range(RUNS)]
            guess, ours = (statistics.median(column) for column in zip(*runs))
            targets.at_most(f"{name}, window in {ours * 1e3:.0f} ms", ours / guess, 1, "× Guess")
            megabytes, milliseconds = at_rest(command, env)
            targets.at_most(f"{name}, memory", megabytes, 50, " MB")
            targets.at_most(f"{name}, CPU while idle", milliseconds, 0, " ms")
    targets.finish()


if __name__ == "__main__":
    main()
