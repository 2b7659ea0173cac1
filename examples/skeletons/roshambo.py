"""The game of RoShamBo. The handout says what each method must do.

Check it:  parlor class check roshambo-game roshambo.py
"""

from enum import Enum


class Move(Enum):
    """What either side can play."""

    ROCK = 1
    PAPER = 2
    SCISSORS = 3


class Outcome(Enum):
    """How a match can end."""

    USER_WIN = 1
    COMPUTER_WIN = 2
    TIE = 3


class RoShamBo:
    """Judges matches and keeps the score. It never prints or reads."""

    def __init__(self) -> None:
        """Start every tally at 0."""

    def generate_computer_play(self) -> Move:
        """Return a random move."""
        raise NotImplementedError

    def find_winner(self, user_move: Move, computer_move: Move) -> Outcome:
        """Add one to the right tally, and return the outcome."""
        raise NotImplementedError

    def user_wins(self) -> int:
        """Return how many matches the user has won."""
        raise NotImplementedError

    def set_user_wins(self, count: int) -> None:
        """Set that tally, or raise an exception if the count is negative."""
        raise NotImplementedError

    def computer_wins(self) -> int:
        """Return how many matches the computer has won."""
        raise NotImplementedError

    def set_computer_wins(self, count: int) -> None:
        """Set that tally, or raise an exception if the count is negative."""
        raise NotImplementedError

    def ties(self) -> int:
        """Return how many matches were tied."""
        raise NotImplementedError

    def set_ties(self, count: int) -> None:
        """Set that tally, or raise an exception if the count is negative."""
        raise NotImplementedError


if __name__ == "__main__":
    # Try your class here. The marker does not run this part.
    print(RoShamBo().find_winner(Move.ROCK, Move.PAPER))
