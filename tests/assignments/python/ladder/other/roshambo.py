"""A generator keeps the state, and follows the predictor that has done best lately."""

from operator import attrgetter

from minds.predictor import Predictor


def play(mine, theirs):
    panel = [Predictor(ours, others) for ours in range(3) for others in range(3)]
    while True:
        for predictor in panel:
            predictor.advise(mine, theirs)
        mine, theirs = yield max(panel, key=attrgetter("score")).move


def choose(mine, theirs):
    if not mine:
        choose.game = play(mine, theirs)
        return next(choose.game)
    return choose.game.send((mine, theirs))
