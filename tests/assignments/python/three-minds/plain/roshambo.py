"""Counts what the rival plays in several situations, and follows the best count."""

import random

BEATER = {"R": "P", "P": "S", "S": "R"}
counts = {}
scores = [0] * 8
guesses = []
situations = []


def learn(move):
    for i in range(len(guesses)):
        scores[i] *= 0.95
        if guesses[i] == move:
            scores[i] += 1
        elif BEATER[BEATER[guesses[i]]] == move:
            scores[i] -= 1
        counts[i, situations[i]][move] += 1


def choose(mine, theirs):
    global guesses, situations
    if len(theirs) == 0:
        return random.choice("RPS")
    learn(theirs[-1])
    me = "".join(mine[-2:])
    you = "".join(theirs[-2:])
    turn = len(theirs)
    situations = ["", me[-1], you[-1], me[-1] + you[-1], me, you, me + you, turn % 4]
    guesses = []
    for i in range(len(situations)):
        if (i, situations[i]) not in counts:
            counts[i, situations[i]] = {"R": 0, "P": 0, "S": 0}
        seen = counts[i, situations[i]]
        guesses.append(max("RPS", key=seen.get))
    best = scores.index(max(scores))
    return BEATER[guesses[best]]
