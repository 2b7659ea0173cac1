"""Reads from sys.stdin, and checks what it reads."""

import sys


def line(prompt):
    sys.stdout.write(prompt)
    return next(sys.stdin).strip()


def one_of(prompt, words, complaint):
    while (word := line(prompt)) not in words:
        print(complaint)
    return word


def between(prompt, kind, low, high=None):
    try:
        value = kind(line(prompt))
    except (ValueError, ArithmeticError):
        print(f"Error! Invalid {'integer' if kind is int else 'number'}. Try again.")
    else:
        if value <= low:
            print(f"Error! Number must be greater than {low}.")
        elif high is not None and value >= high:
            print(f"Error! Number must be less than {high}.")
        else:
            return value
    return between(prompt, kind, low, high)
