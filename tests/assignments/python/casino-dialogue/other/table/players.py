"""The two types of player."""

from dataclasses import dataclass
from decimal import Decimal


@dataclass
class Basic:
    name: str
    money: Decimal

    @property
    def limit(self):
        return min(self.money, 1)

    def go_broke(self):
        print(self.name + ", you are out of money.")


class Premium(Basic):
    @property
    def limit(self):
        return self.money

    def go_broke(self):
        self.money += 10
        print(self.name + ", your line of credit gives you $10.00 to continue playing.")
