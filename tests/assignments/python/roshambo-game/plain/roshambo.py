"""The game of RoShamBo."""

import random
from enum import Enum


class Move(Enum):
    ROCK = 1
    PAPER = 2
    SCISSORS = 3


class Outcome(Enum):
    USER_WIN = 1
    COMPUTER_WIN = 2
    TIE = 3


class RoShamBo:
    def __init__(self):
        self.won = 0
        self.lost = 0
        self.tied = 0

    def generate_computer_play(self):
        return Move(random.randint(1, 3))

    def find_winner(self, user_move, computer_move):
        if user_move == computer_move:
            self.tied += 1
            return Outcome.TIE
        if (user_move == Move.ROCK and computer_move == Move.SCISSORS
                or user_move == Move.PAPER and computer_move == Move.ROCK
                or user_move == Move.SCISSORS and computer_move == Move.PAPER):
            self.won += 1
            return Outcome.USER_WIN
        self.lost += 1
        return Outcome.COMPUTER_WIN

    def check(self, count):
        if count < 0:
            raise ValueError("A tally cannot be negative.")

    def user_wins(self):
        return self.won

    def set_user_wins(self, count):
        self.check(count)
        self.won = count

    def computer_wins(self):
        return self.lost

    def set_computer_wins(self, count):
        self.check(count)
        self.lost = count

    def ties(self):
        return self.tied

    def set_ties(self, count):
        self.check(count)
        self.tied = count


if __name__ == "__main__":
    print(RoShamBo().find_winner(Move.ROCK, Move.PAPER))
