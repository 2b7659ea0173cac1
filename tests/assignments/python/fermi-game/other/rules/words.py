"""The three words."""


class Refused(Exception):
    """Two words are the same."""


def vocabulary(*words):
    return [word or default for word, default in zip(words, ("Fermi", "Pico", "Nano"))]
