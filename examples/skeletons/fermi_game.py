"""The game of Fermi. The handout says what each method must do.

Check it:  parlor class check fermi-game fermi_game.py
"""

from __future__ import annotations


class FermiGame:
    """Hides a secret of three digits, and answers guesses at it."""

    def __init__(self, fermi: str | None = None, pico: str | None = None,
                 nano: str | None = None) -> None:
        """Check and store the three words, and start a game."""

    def validate_parameters(self, fermi: str | None, pico: str | None, nano: str | None) -> None:
        """Raise an exception if two words are the same, ignoring capitals."""
        raise NotImplementedError

    def new_game(self) -> None:
        """Draw a new secret, and clear the win."""
        raise NotImplementedError

    def guess(self, first: int, second: int, third: int) -> list[str]:
        """Return a word for each of the three digits, and note a win."""
        raise NotImplementedError

    def is_winner(self) -> bool:
        """Return whether this game has been won."""
        raise NotImplementedError


if __name__ == "__main__":
    # Try your class here. The marker does not run this part.
    print(FermiGame().guess(1, 2, 3))
