"""Checks right solutions, usual slips and untouched skeletons, as their students would.

Usage: assignments_test.py PARLOR LANGUAGE [--all] [ASSIGNMENT...]

LANGUAGE/ASSIGNMENT/ holds two right solutions, in the folders plain and other. LANGUAGE/slips.toml
lists edits that each put one slip into the plain one, with words that the advice must have. Without
--all, only the first slip of each assignment is tried, and only the plain solution of a bot.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path

GAMES = ["fermi-game", "roshambo-game", "casino-dialogue"]
BOTS = ["three-minds", "every-code", "ladder"]
PARLOR, LANGUAGE, *REST = sys.argv[1:]
HERE = Path(__file__).parent / LANGUAGE


def check(assignment, folder):
    """The result of a check, whose status must agree with it."""
    start = time.perf_counter()
    run = subprocess.run([PARLOR, "class", "check", assignment, folder, "--json"],
                         capture_output=True, text=True)
    assert run.returncode in (0, 1) and "Sanitizer" not in run.stderr, run.stderr
    result = json.loads(run.stdout)
    assert (run.returncode == 0) == (result["points"] >= result["out_of"]), run.stdout
    result["advice"] = "\n".join(test["advice"] for test in result["tests"] if not test["passed"])
    result["seconds"] = time.perf_counter() - start
    return result


def cases(assignment, scratch):
    """Each case's name, its result, and whether that is as it should be."""
    subprocess.run([PARLOR, "class", "handout", assignment, scratch / "skeleton", "--language",
                    LANGUAGE], check=True, stdout=subprocess.DEVNULL)
    result = check(assignment, scratch / "skeleton")
    yield "skeleton", result, result["points"] <= 1 and "not compile" not in result["advice"]
    for style in ["plain", "other"][:2 if "--all" in REST or assignment in GAMES else 1]:
        result = check(assignment, HERE / assignment / style)
        yield style, result, result["points"] >= result["out_of"] and not result["advice"]
    slips = tomllib.loads((HERE / "slips.toml").read_text(encoding="utf-8"))[assignment]
    assert len(slips) >= 8
    for number, slip in enumerate(slips[:None if "--all" in REST else 1]):
        folder = shutil.copytree(HERE / assignment / "plain", scratch / str(number))
        [file] = [each for each in folder.iterdir() if slip["old"] in each.read_text("utf-8")]
        file.write_text(file.read_text("utf-8").replace(slip["old"], slip["new"]), "utf-8")
        result = check(assignment, folder)
        yield slip["name"], result, (slip.get("least", 0) <= result["points"] < result["out_of"]
                                     and slip["advice"] in result["advice"])


def main():
    failures = 0
    for assignment in [each for each in REST if each != "--all"] or GAMES + BOTS:
        with tempfile.TemporaryDirectory() as scratch:
            for name, result, right in cases(assignment, Path(scratch)):
                print(f"{'ok    ' if right else 'FAILED'} {assignment}, {name}:",
                      f"{result['points']} points in {result['seconds']:.1f} s", flush=True)
                if not right:
                    failures += 1
                    print(result["advice"])
    sys.exit(failures > 0)


main()
