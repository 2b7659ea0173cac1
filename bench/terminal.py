#!/usr/bin/env python3
"""Measures how soon `parlor` prompts, beside /bin/true, and its memory in a long game."""

import contextlib
import itertools
import os
import signal
import statistics
import subprocess
import tempfile
import threading
import time

from measure import PARLOR, Targets, environment, peak_megabytes

RUNS = 300


def first_prompt(command: list[str], env: dict[str, str],
                 typed: bool = False) -> tuple[float, float]:
    """Return the seconds until a command prompts or ends, and its megabytes at a prompt."""
    master, slave = os.openpty() if typed else (0, 0)
    keys = (os.dup(slave), os.dup(master)) if typed else os.pipe()
    screen = (master, slave) if typed else os.pipe()
    streams = [(os.POSIX_SPAWN_DUP2, keys[0], 0), (os.POSIX_SPAWN_DUP2, screen[1], 1)]
    start = time.perf_counter()
    # Not subprocess, whose own cost would be most of /bin/true's time and flatter the ratio.
    pid = os.posix_spawn(command[0], command, env, file_actions=streams)
    os.close(screen[1])
    os.close(keys[0])
    text = b""
    # A terminal whose program has ended gives an error, where a pipe gives nothing.
    with contextlib.suppress(OSError):
        while (text := os.read(screen[0], 4096)) and not text.endswith((b": ", b"? ")):
            pass
    seconds = time.perf_counter() - start
    assert text or command[0] != PARLOR, "parlor ended without a prompt"
    megabytes = peak_megabytes(pid) if text else 0
    os.kill(pid, signal.SIGTERM)
    os.waitpid(pid, 0)
    os.close(keys[1])
    os.close(screen[0])
    return seconds, megabytes


def megabytes_after(batches: list[int], env: dict[str, str]) -> list[float]:
    """Return the peak memory of one piped game of RoShamBo after each batch of matches."""
    peaks = []
    command = [PARLOR, "roshambo", "--bet", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env) as game:
        assert game.stdin is not None and game.stdout is not None
        for matches in batches:
            threading.Thread(target=os.write, args=(game.stdin.fileno(), b"r\n" * matches)).start()
            while matches > 0:
                line = game.stdout.readline()
                assert line, "parlor ended early"
                matches -= line.startswith(b"Balance")
            peaks.append(peak_megabytes(game.pid))
        game.communicate()
    return peaks


def main() -> None:
    """Measure, and judge against the targets."""
    targets = Targets()
    with tempfile.TemporaryDirectory() as home:
        env = environment(home) | {"TERM": "xterm"}
        games = map(str.split, ("", "fermi", "roshambo", "casino"))
        for game, typed in itertools.product(games, (False, True)):
            runs = [first_prompt(["/bin/true"], env, typed)
                    + first_prompt([PARLOR] + game, env, typed) for _ in range(RUNS)]
            true, _, ours, megabytes = (statistics.median(column) for column in zip(*runs))
            name = " ".join(["parlor"] + game + ["on a terminal" if typed else "in a pipe"])
            targets.at_most(f"{name}, {ours * 1e3:.1f} ms to prompt", ours / true, 5, "× true")
            targets.at_most(f"{name}, memory", megabytes, 10, " MB")
        few, many = megabytes_after([1000, 999_000], env)
        # Compared to the nearest 0.1 MB: printing longer tallies can touch one more 4 kB page.
        targets.at_most(f"1,000 to 1,000,000 matches, {few:.3f} to {many:.3f} MB; growth",
                        round(many - few, 1), 0, " MB")
    targets.finish()


if __name__ == "__main__":
    main()
