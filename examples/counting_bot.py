#!/usr/bin/env python3
"""A RoShamBo bot that expects its rival to follow a move as it usually has.

Try it: parlor roshambo arena habit watcher examples/counting_bot.py
"""

import random
import sys
from collections import Counter

BEATEN_BY = {"R": "P", "P": "S", "S": "R"}


def main() -> None:
    """Answer each line from the referee with a move."""
    followed: Counter[str] = Counter()
    last = ""
    for line in sys.stdin:
        if line.startswith("start"):
            random.seed(int(line.split()[2]))
            followed.clear()
            last = ""
        else:
            theirs = line[1]  # Our own move comes first.
            followed[last + theirs] += 1
            last = theirs
        expected = max("RPS", key=lambda move: followed[last + move] + random.random())
        # Without the flush, the answer would sit in a buffer while the referee waits.
        print(BEATEN_BY[expected], flush=True)


if __name__ == "__main__":
    main()
