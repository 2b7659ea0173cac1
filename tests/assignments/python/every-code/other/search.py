"""Positions, with codes as tuples of integers."""

from functools import cached_property
from itertools import permutations

CODES = tuple(permutations(range(1, 10), 3))


def split(secrets, guess):
    a, b, c = guess
    parts = {}
    for s in secrets:
        key = ((a in s) + (a == s[0]), (b in s) + (b == s[1]), (c in s) + (c == s[2]))
        parts.setdefault(key, []).append(s)
    return parts


class Position:
    def __init__(self, secrets=CODES):
        self.secrets = frozenset(secrets)

    @cached_property
    def guess(self):
        if len(self.secrets) in (1, 2, len(CODES)):
            return min(self.secrets)
        return max(CODES, key=lambda code: (len(split(self.secrets, code)), code in self.secrets))

    @cached_property
    def children(self):
        return {"".join("NPF"[mark] for mark in key): Position(part)
                for key, part in split(self.secrets, self.guess).items()}
