"""A RoShamBo bot to start from: it plays what beats its rival's favourite move.

Check it:  parlor roshambo check roshambo.py
Mark it:   parlor roshambo grade roshambo.py
"""

import random
import sys

BEATER = {"R": "P", "P": "S", "S": "R"}


def choose(theirs: list[str]) -> str:
    """Return R, P or S, given the rival's moves so far. Change this."""
    if not theirs:
        return random.choice("RPS")
    favourite = max("RPS", key=theirs.count)
    return BEATER[favourite]


theirs: list[str] = []
for line in sys.stdin:
    if line.startswith("start"):  # Such as "start 1000 42": the throws, and a seed.
        random.seed(int(line.split()[2]))
        theirs = []
    else:  # Such as "RP": our last move, and then theirs.
        theirs.append(line[1])
    # Without the flush, the answer would sit in a buffer while the referee waits.
    print(choose(theirs), flush=True)
