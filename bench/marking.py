#!/usr/bin/env python3
"""Measures how long a class of thirty bots takes to mark, in each game.

Usage: bench/marking.py [FOLDER], which keeps the bots and their reports there.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import PARLOR, Targets

STARTERS = Path(__file__).resolve().parent.parent / "examples/starters"

# For each language: its starter's name, the line that answers, and statements to put before it.
LANGUAGES = {
    "py": ("{lower}.py", "    print(", {
        "hangs": "    __import__('time').sleep(600)\n",
        "hangs later": "    while not line.startswith('start'): pass\n",
        "crashes": "    line.split()[1]\n",
        "floods": "    print('debug', line)\n",
        "chatters": "    print('debug', line, file=sys.stderr)\n"}),
    "java": ("{upper}.java", "            System.out.println(", {
        "crashes": "if (line.length() < 4) throw new IllegalStateException(line);\n",
        "floods": "while (line != null) System.out.println(line);\n"}),
    "cpp": ("{lower}.cpp", "        std::cout <<", {
        "crashes": "line.at(5);\n",
        "hangs": "while (line.size() < 4) std::cerr << line;\n"}),
}
NAMES = ["{} bot", "={}", "{}=1+1", "<b>{}", "бот {}", "{}, \"the second\"", "{}_2", "{}.v3"]


def make_class(folder: Path, game: str) -> None:
    """Write ten bots in each language: each kind of fault once, and the starter for the rest."""
    folder.mkdir(parents=True, exist_ok=True)
    for language, (pattern, answers, faults) in LANGUAGES.items():
        file = pattern.format(lower=game.lower(), upper=game)
        starter = (STARTERS / file).read_text(encoding="utf-8")
        bots = {f"{language} {name}": fault for name, fault in faults.items()}
        bots |= {name.format(language): "" for name in NAMES[:10 - len(faults)]}
        for name, fault in bots.items():
            source = starter.replace("\n" + answers, "\n" + fault + answers)
            assert (source != starter) == bool(fault)
            if language == "cpp":
                subprocess.run(["g++", "-std=c++20", "-O2", "-xc++", "-", "-o", folder / name],
                               input=source, text=True, check=True)
            else:
                (folder / f"{name}.{language}").write_text(source, encoding="utf-8")


def main() -> None:
    """Measure, and judge against the target."""
    targets = Targets()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(sys.argv[1] if sys.argv[1:] else scratch)
        for game in ("RoShamBo", "Fermi"):
            folder = root / game
            make_class(folder, game)
            start = time.perf_counter()
            run = subprocess.run(
                [PARLOR, game, "grade", folder, "--seed", "1", "--json", "--report",
                 f"{folder}.html", "--csv", f"{folder}.csv", "--log", f"{folder}-log"],
                capture_output=True, check=True)
            seconds = time.perf_counter() - start
            bots = json.loads(run.stdout)["bots"]
            assert len(bots) == 30 and sum(bool(bot["forfeits"]) for bot in bots) == 8
            targets.at_most(f"{game}, thirty bots", seconds, 60, " s")
    targets.finish()


if __name__ == "__main__":
    main()
