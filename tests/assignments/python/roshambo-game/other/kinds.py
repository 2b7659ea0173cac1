"""Moves and outcomes, numbered so that subtraction judges a match."""

from enum import IntEnum

Move = IntEnum("Move", "ROCK PAPER SCISSORS", start=0)
Outcome = IntEnum("Outcome", "TIE USER_WIN COMPUTER_WIN", start=0)
