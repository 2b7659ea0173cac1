"""Plays the game at the keyboard. The marker must not run this."""

from roshambo import Move, RoShamBo

game = RoShamBo()
while word := input("Your move: "):
    print(game.find_winner(Move[word.upper()], game.generate_computer_play()).name)
