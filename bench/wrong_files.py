#!/usr/bin/env python3
"""Measures how soon, and in how much memory, an import refuses 50 MB of the wrong JSON."""

import os
import tempfile
import time
from pathlib import Path

from measure import PARLOR, Targets, environment

MOVE = '{"action":"","drawn":"","net_cents":0,"played":"2030-01-31T09:30:00Z"'

# Each file is a start, an item repeated to fill it, and an end.
SHAPES = {
    "a list of lists": ("[", "[],", "[]]"),
    "objects under a key": ('{"x":[', "{},", "{}]}"),
    "numbers in the settings": ('{"settings":{"x":[', "0,", "0]}}"),
    "objects in a move": ('{"moves":[{"x":[', "{},", "{}]}]}"),
    "one key many times": ("{", '"x":0,', '"x":0}'),
    "one string": ('{"x":"', "a", '"}'),
    "spaces": ("{", " ", "}"),
    "blank lines": ("", "\n", "{}"),
    "moves of no game": ('{"moves":[', MOVE + "},", MOVE + "}]}"),
    "such moves, with objects in each": ('{"moves":[', MOVE + ',"x":[' + "{}," * 9999 + "0]},", "")}


def main() -> None:
    """Measure, and judge against the targets."""
    targets = Targets()
    with tempfile.TemporaryDirectory() as home:
        file = Path(home, "wrong.json")
        for name, (start, item, end) in SHAPES.items():
            # In pieces, since a child's peak of memory starts from its parent's.
            with file.open("w") as out:
                out.write(start)
                out.writelines(item * (999_000 // len(item)) for _ in range(50))
                out.write(end)
            silent = [(os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)]
            began = time.perf_counter()
            pid = os.posix_spawn(PARLOR, [PARLOR, "history", "import", str(file)],
                                 environment(home), file_actions=silent)
            _, status, usage = os.wait4(pid, 0)
            assert os.waitstatus_to_exitcode(status) == 2, f"{name}: not refused"
            targets.at_most(name, time.perf_counter() - began, 1, " s")
            targets.at_most(f"{name}, memory", usage.ru_maxrss * 1024 / 1e6, 200, " MB")
    targets.finish()


if __name__ == "__main__":
    main()
