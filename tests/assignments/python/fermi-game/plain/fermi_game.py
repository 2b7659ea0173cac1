"""The game of Fermi."""

import random


class FermiGame:
    def __init__(self, fermi=None, pico=None, nano=None):
        self.validate_parameters(fermi, pico, nano)
        self.fermi = fermi or "Fermi"
        self.pico = pico or "Pico"
        self.nano = nano or "Nano"
        self.won = False
        self.new_game()

    def validate_parameters(self, fermi, pico, nano):
        a = (fermi or "Fermi").lower()
        b = (pico or "Pico").lower()
        c = (nano or "Nano").lower()
        if a == b or b == c or a == c:
            raise ValueError("The words must differ.")

    def new_game(self):
        self.secret = random.sample(range(1, 10), 3)
        self.won = False  # Nobody has won yet.

    def guess(self, first, second, third):
        digits = [first, second, third]
        for digit in digits:
            if digit < 1 or digit > 9:
                raise ValueError("Digits go from 1 to 9.")
        words = []
        for i in range(3):
            if digits[i] == self.secret[i]:
                words.append(self.fermi)
            elif digits[i] in self.secret:
                words.append(self.pico)
            else:
                words.append(self.nano)
        if digits == self.secret:
            self.won = True
        return words

    def is_winner(self):
        return self.won


if __name__ == "__main__":
    print(FermiGame().guess(1, 2, 3))
