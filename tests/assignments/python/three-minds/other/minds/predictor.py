"""One way to predict the rival."""

from collections import Counter, defaultdict
from random import choice

BEATER = dict(zip("RPS", "PSR"))


class Predictor:
    """Counts what follows the last few moves of each side."""

    def __init__(self, ours, others):
        self.ours, self.others = ours, others
        self.table = defaultdict(Counter)
        self.score, self.seen, self.move = 0.0, None, None

    def advise(self, mine, theirs):
        if theirs:
            last = theirs[-1]
            self.seen[last] += 1
            self.score *= 0.96
            self.score += (self.move == BEATER[last]) - (last == BEATER[self.move])
        now = len(mine)
        self.seen = self.table[(*mine[now - self.ours:], *theirs[now - self.others:])]
        self.move = BEATER[max(self.seen, key=self.seen.get)] if self.seen else choice("RPS")
        return self.move
