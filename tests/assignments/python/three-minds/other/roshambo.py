"""A weighted vote among predictors, each an object."""

from minds.predictor import Predictor

PANEL = [Predictor(ours, others) for ours, others in
         [(0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (0, 3), (2, 1), (2, 2)]]


def choose(mine, theirs):
    votes = dict.fromkeys("RPS", 0.0)
    for predictor in PANEL:
        move = predictor.advise(mine, theirs)
        votes[move] += 2 ** predictor.score
    return max(votes, key=votes.get)
