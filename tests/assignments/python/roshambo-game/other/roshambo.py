"""RoShamBo with properties, a Counter, and betting in Decimal."""

import secrets
from collections import Counter
from decimal import Decimal

from kinds import Move, Outcome


def tally(outcome):
    def store(self, count):
        if count < 0:
            raise ArithmeticError(count)
        self._tallies[outcome] = count
    return property(lambda self: self._tallies[outcome], store)


class RoShamBo:
    user_wins = tally(Outcome.USER_WIN)
    computer_wins = tally(Outcome.COMPUTER_WIN)
    ties = tally(Outcome.TIE)

    def __init__(self):
        self._tallies = Counter()
        self._bet = self._balance = Decimal(0)

    @staticmethod
    def generate_computer_play():
        return secrets.choice(list(Move))

    def find_winner(self, user, computer):
        outcome = Outcome((user - computer) % 3)
        self._tallies[outcome] += 1
        self._balance += (0, 1, -1)[outcome] * self._bet
        return outcome

    def bet_amount(self):
        return self._bet

    def set_bet_amount(self, dollars):
        self._bet = Decimal(str(dollars))

    def balance(self):
        return self._balance

    def set_balance(self, dollars):
        self._balance = Decimal(str(dollars))
