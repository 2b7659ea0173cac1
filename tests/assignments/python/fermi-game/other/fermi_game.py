"""Fermi with a dataclass, tuples, a property and the system's random numbers."""

from dataclasses import dataclass, field
from secrets import SystemRandom

from rules.words import Refused, vocabulary


@dataclass(slots=True)
class FermiGame:
    fermi: str | None = None
    pico: str | None = None
    nano: str | None = None
    __places: dict = field(init=False, repr=False)
    __won: bool = field(init=False)

    def __post_init__(self):
        self.validate_parameters(self.fermi, self.pico, self.nano)
        self.new_game()

    @staticmethod
    def validate_parameters(*words):
        if len({word.casefold() for word in vocabulary(*words)}) < 3:
            raise Refused(words)

    def new_game(self):
        digits = list(range(1, 10))
        SystemRandom().shuffle(digits)
        self.__places = dict(zip(digits, range(3)))
        self.__won = False

    def guess(self, *digits):
        assert all(digit in range(1, 10) for digit in digits)
        fermi, pico, nano = vocabulary(self.fermi, self.pico, self.nano)
        words = tuple({place: fermi, None: nano}.get(self.__places.get(digit), pico)
                      for place, digit in enumerate(digits))
        self.__won |= set(words) == {fermi}
        return words

    @property
    def is_winner(self):
        return self.__won
