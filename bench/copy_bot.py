#!/usr/bin/env python3
"""A bot that runs the champion of the given `parlor` on its own seed, and beats its move."""

import subprocess
import sys

with subprocess.Popen([sys.argv[1], "roshambo", "bot", "champion"], text=True, bufsize=1,
                      stdin=subprocess.PIPE, stdout=subprocess.PIPE) as copy:
    assert copy.stdin and copy.stdout
    for line in sys.stdin:
        # The copy sits in the champion's seat, so it sees each pair the other way round.
        copy.stdin.write(line if line.startswith("start") else line[1] + line[0] + "\n")
        print("PSR"["RPS".index(copy.stdout.readline()[0])], flush=True)
