#!/usr/bin/env python3
"""Fails if an include points up or across, or brings the operating system below the line.

Usage: scripts/layers.py [FOLDER], by default src/parlor.
"""

import re
import sys
from pathlib import Path

GAMES = {"fermi", "roshambo", "casino"}
LAYERS = [{"core"}, GAMES, {"records", "text"}, {"classroom"}, {"app"}, {"lab"}, {"process"},
          {"disk", "hand_in"}, {"arena", "cli", "sqlite", "threads"}, {"console", "desktop", "web"}]
RANK = {folder: rank for rank, layer in enumerate(LAYERS) for folder in layer}

# The rooms of app/ that all may use, and the others that some may.
SHARED = {"kit", "saving", "links"}
NEIGHBOURS = {"locks": {"fermi"}, "home": {"fermi", "locks"}}

# The standard library, less its files, signals and calendar, and libraries that are all headers.
PORTABLE = re.compile(r"(?!(filesystem|fstream|csignal|ctime)$)[a-z_]+"
                      r"|(fmt|nlohmann|hwy)/.*|.*\.inc")


def fault(source: tuple[str, ...], header: str) -> str | None:
    """Say what is wrong, if anything, with including a header from a folder such as app/fermi."""
    if not header.startswith("parlor/"):
        below = RANK[source[0]] <= RANK["lab"] or source[0] == "web"
        return "needs an operating system" if below and not PORTABLE.fullmatch(header) else None
    target = tuple(header.split("/")[1:-1])
    if source[0] == "web" != target[0] and RANK[target[0]] > RANK["lab"]:
        return "needs an operating system"
    if RANK[target[0]] > RANK[source[0]]:
        return "points up"
    if RANK[target[0]] == RANK[source[0]] and target[0] != source[0]:
        return "points across"
    if len(GAMES.intersection(source + target)) > 1:
        return "points across, to another game"
    if source[0] in GAMES and len(source) < len(target):
        return "points up, from the rules to their engine"
    return room_fault(source[1], target) if source[0] == "app" and source[1:] else None


def room_fault(room: str, target: tuple[str, ...]) -> str | None:
    """Say the same of a folder that one of app's rooms includes from."""
    if room in SHARED and target[0] in GAMES:
        return "names a game, in what all games share"
    if target == ("app",):
        return "points up, from a room to the tables"
    if target[0] == "app" and target[1] not in SHARED | {room} | NEIGHBOURS.get(room, set()):
        return "points across, to another room"
    return None


def main() -> None:
    """Print each fault, and exit with status 1 if there is any."""
    root = Path(sys.argv[1] if sys.argv[1:] else Path(__file__).parent.parent / "src/parlor")
    faults = [f"{file}: <{header}> {problem}"
              for file in sorted(root.rglob("*.[ch]pp"))
              for header in re.findall(r'^\s*#\s*include\s*[<"](.*?)[>"]',
                                       file.read_text(encoding="utf-8"), re.MULTILINE)
              if (problem := fault(file.relative_to(root).parent.parts, header))]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
