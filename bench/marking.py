#!/usr/bin/env python3
"""Measures marking a class, from Canvas's zip to the filled gradebook, and what confinement costs.

Usage: bench/marking.py [--large], where --large also marks a class of ten times the size.
"""

import csv
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from measure import PARLOR, Targets

STARTERS = Path(__file__).resolve().parent.parent / "examples/starters"

# For each language: its starter, the line that opens choose(), and faults to put after that line.
LANGUAGES = [
    ("{lower}.py", "def choose(", ["    while True: pass", "    [][0]", "    return None", "  ("]),
    ("{upper}.java", " choose(List", ["if (true) throw new Error();", 'System.out.println("x");']),
    ("{lower}.cpp", " choose(", ["std::abort();", "std::cout << 1 << std::endl;", "}"])]
IN_EACH_LANGUAGE = 30


def make_class(folder: Path, game: str, size: int) -> None:
    """Write a download and a gradebook. One student in ten adds a fault to the starter."""
    with zipfile.ZipFile(folder / "class.zip", "w") as download:
        for number in range(size):
            pattern, opening, faults = LANGUAGES[number % 3]
            file = pattern.format(lower=game.lower(), upper=game)
            lines = (STARTERS / file).read_text(encoding="utf-8").splitlines()
            at = next(index for index, line in enumerate(lines) if opening in line)
            lines[at + 1:at + 1] = faults[number // 3 % IN_EACH_LANGUAGE:][:1]
            download.writestr(f"s{number}_{1000 + number}_{5000 + number}_{file}", "\n".join(lines))
    rows = [f'"S, {number}",{1000 + number},A,\n' for number in range(size)]
    (folder / "export.csv").write_text("Student,ID,Section,Bots (1)\n" + "".join(rows))


def megabytes(pid: int, with_descendants: bool) -> float:
    """Return a process's share of memory now, or nothing if it has gone."""
    try:
        words = Path(f"/proc/{pid}/smaps_rollup").read_text().split()
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        own = int(words[words.index("Pss:") + 1]) * 1024 / 1e6
    except (OSError, ValueError):
        return 0
    return own + sum(megabytes(int(child), True) for child in children if with_descendants)


def mark(game: str, size: int) -> tuple[float, float, float]:
    """Return the seconds that a class takes, and the peak memory of all processes and of Parlor."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        make_class(folder, game, size)
        start = time.perf_counter()
        run = subprocess.Popen(
            [PARLOR, game, "grade", "class.zip", "--seed", "1", "--scale", "0=0,2000=10",
             "--gradebook", "export.csv", "--column", "Bots", "--csv", "filled.csv",
             "--feedback", "pages", "--report", "class.html"],
            cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        whole = own = 0.0
        while run.poll() is None:
            whole, own = max(whole, megabytes(run.pid, True)), max(own, megabytes(run.pid, False))
            time.sleep(0.1)
        seconds = time.perf_counter() - start
        marks = [row[3] for row in csv.reader((folder / "filled.csv").read_text().splitlines())]
        # Two in ninety do not compile.
        assert run.returncode == 0 and marks.count("") == size // 45, marks
        return seconds, whole, own


def confinements_cost() -> float:
    """Return the median ratio of the Python starter's time to its time when trusted."""
    def seconds(*flags: str) -> float:
        start = time.perf_counter()
        subprocess.run([PARLOR, "roshambo", "grade", STARTERS / "roshambo.py", "--seed", "1",
                        *flags], stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start

    return statistics.median(seconds() / seconds("--trust") for _ in range(15))


def main() -> None:
    """Measure, and judge against the targets."""
    targets = Targets()
    targets.at_most("Confinement, on a Python bot", confinements_cost(), 1.1, "×")
    targets.at_most("Fermi, 90 students", mark("Fermi", 90)[0], 120, " s")
    small = mark("RoShamBo", 90)
    targets.at_most("RoShamBo, 90 students", small[0], 120, " s")
    if sys.argv[1:] == ["--large"]:
        large = mark("RoShamBo", 900)
        targets.at_most("900 students, against 90", large[0] / small[0], 11, "×")
        targets.at_most("Their memory, against that of 90", large[1] / small[1], 1.1, "×")
        print(f"       All processes: {small[1]:.0f} and {large[1]:.0f} MB;",
              f"Parlor's own: {small[2]:.0f} and {large[2]:.0f} MB")
    targets.finish()


if __name__ == "__main__":
    main()
