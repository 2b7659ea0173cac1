"""Walks a tree of positions that grows as it is needed."""

from search import Position

ROOT = Position()


def choose(guesses, answers):
    position = ROOT
    for heard in answers:
        position = position.children[heard]
    return "%d%d%d" % position.guess
