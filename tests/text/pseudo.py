"""Turns an English catalogue into a pseudo-language, in which no ASCII letter is left.

Usage: msgen parlor.pot | pseudo.py | msgfmt -
"""

import re
import string
import sys

LETTERS = str.maketrans(string.ascii_letters,
                        "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúʋŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚƲŴẊÝŽ")

header, *entries = sys.stdin.buffer.read().decode().split("\n\n")
converted = [header]
for entry in entries:
    english, translation = re.split(r"^(?=msgstr)", entry, maxsplit=1, flags=re.MULTILINE)
    # Keywords, escapes and the names of values stay as they are.
    converted.append(english + re.sub(r"(^msgstr|\\.|\{\w+\})|[A-Za-z]",
                                      lambda found: found[1] or found[0].translate(LETTERS),
                                      translation, flags=re.MULTILINE))
sys.stdout.buffer.write("\n\n".join(converted).encode())
