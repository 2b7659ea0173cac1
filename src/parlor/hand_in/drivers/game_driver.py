"""Lets Parlor use a student's class, or talk to their program. It judges nothing.

Usage: game_driver.py FILE CLASS, where an empty CLASS means the whole program.
classroom/assignments/remote.hpp describes the lines that pass.
"""

from __future__ import annotations

import enum
import inspect
import io
import os
import sys
import time
import traceback
from types import ModuleType
from typing import Any

from bot_driver import HOME, PARLOR_SEED, compiled, load, make_importable, seed_everything

REQUESTS, REPLIES = sys.stdin, sys.stdout
MOST_PRINTED, FLOOD = 1500, 100_000
PRINTED = bytearray()


class Terminal(io.RawIOBase):
    """Keeps what the student's code prints, and asks Parlor for each line that it reads."""

    def readable(self) -> bool:
        """Say that it can be read."""
        return True

    def writable(self) -> bool:
        """Say that it can be written to."""
        return True

    def write(self, data: Any, /) -> int:
        """Keep some more, unless it will never end."""
        PRINTED.extend(data)
        if len(PRINTED) > FLOOD:
            sys.stdout = REPLIES
            reply("flooded")
            os._exit(0)
        return len(data)

    def readinto(self, room: Any, /) -> int:
        """Show what has been printed, and wait for what is typed."""
        reply("asks")
        line = (REQUESTS.readline() or os._exit(0)).encode()
        room[:len(line)] = line
        return len(line)


# These are kept here, since a stream that a program replaces would close the terminal as it went.
SCREEN = io.TextIOWrapper(io.BufferedWriter(Terminal()), "utf-8")
KEYBOARD = io.TextIOWrapper(io.BufferedReader(Terminal()), "utf-8")


def reply(kind: str, *values: object) -> None:
    """Send one line, with all that was printed since the last."""
    sys.stdout.flush()
    printed = PRINTED[:MOST_PRINTED].decode(errors="replace")
    PRINTED.clear()
    fields = [kind, printed, *(str(value)[:200] for value in values[:8])]
    escaped = (field.replace("\t", " ").replace("\n", "\v") for field in fields)
    print("\t".join(escaped), file=REPLIES, flush=True)


def described(error: BaseException) -> str:
    """Return an exception's kind and message, and the student's line that raised it."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__)
              if ".parlor" not in frame.filename
              and os.path.abspath(frame.filename).startswith(HOME)]
    place = [f" at line {frame.lineno} of {os.path.basename(frame.filename)}" for frame in frames]
    return f"{type(error).__name__}{''.join(place[-1:])}: {error}".rstrip(": ")


def plain(name: str) -> str:
    """Return a name as it is in any style of capitals and underscores."""
    return name.replace("_", "").lower()


def member(holder: object, *wanted: str) -> str | None:
    """Return the name of a public member that is one of some plain names."""
    return next((name for name in dir(holder) if name[0] != "_" and plain(name) in wanted), None)


def argument(field: str, module: ModuleType, kind: type) -> object:
    """Return the value that a request's field stands for."""
    if field[0] == "m":
        moves = getattr(module, "Move", None) or getattr(kind, "Move", None)
        names = {plain(name): move for name, move in getattr(moves, "__members__", {}).items()}
        if plain(field[1:]) not in names:
            raise NotImplementedError("there is no enum Move with ROCK, PAPER and SCISSORS")
        return names[plain(field[1:])]
    return None if field[0] == "n" else int(field[1:]) if field[0] == "i" else field[1:]


def bound(target: Any, name: str, arguments: list[object]) -> Any:
    """Return a function of no arguments that does what was asked, or None if nothing fits."""
    wanted = plain(name)
    found = member(target, wanted, "get" + wanted)
    if found and callable(getattr(type(target), found, 0)) and not callable(getattr(target, found)):
        raise TypeError(f"the attribute {found} hides the method of that name, so rename it")
    if name == "new" or (found and callable(getattr(target, found))):
        function = target if name == "new" else getattr(target, str(found))
        try:
            inspect.signature(function).bind(*arguments)
        except TypeError:
            return None
        return lambda: function(*arguments)
    # In Python, an attribute or a property may stand for a getter and a setter.
    if found and not arguments:
        return lambda: getattr(target, found)
    attribute = member(target, wanted[3:]) if wanted.startswith("set") else None
    if attribute and not callable(getattr(target, attribute)):
        return lambda: setattr(target, attribute, *arguments)
    return None


class ClassServer:
    """Answers requests to make an object of a student's class, or to call one."""

    def __init__(self, file: str, class_name: str) -> None:
        """Load nothing until the first request, so that it is the one to fail."""
        self.file, self.class_name = file, class_name
        self.module: ModuleType | None = None
        self.objects: dict[str, object] = {}

    def serve(self, line: str) -> Exception | None:
        """Reply to one request, and return any exception that the reply tells of."""
        slot, name, *fields = line.rstrip("\n").split("\t")
        try:
            self.module = self.module or load(compiled(self.file), os.path.basename(self.file)[:-3])
            kind = getattr(self.module, self.class_name)
            arguments = [argument(field, self.module, kind) for field in fields]
            action = bound(kind if name == "new" else self.objects[slot], name, arguments)
            result = action() if action else None
        except Exception as error:
            reply("threw", described(error))
            return error
        if action and name == "new":
            self.objects[slot], result = result, None
        values = result if isinstance(result, (list, tuple)) else [] if result is None else [result]
        reply("ok" if action else "missing",
              *("." + each.name if isinstance(each, enum.Enum) else each for each in values))
        return None


def serve_dialogue(file: str) -> None:
    """Run the program once, when the first request comes."""
    REQUESTS.readline()
    sys.stdin = KEYBOARD
    # A wheel that spins for a second would take minutes to test.
    setattr(time, "sleep", lambda seconds: None)
    try:
        load(compiled(file), "__main__")
    except SystemExit:
        pass
    except Exception as error:
        return reply("threw", described(error))
    reply("ended")


def main() -> None:
    """Serve the one or the other."""
    file, class_name = os.path.normpath(sys.argv[1]), sys.argv[2]
    make_importable(file)
    seed_everything(PARLOR_SEED)
    sys.stdout = sys.stderr = SCREEN
    if not class_name:
        return serve_dialogue(file)
    sys.stdin = io.StringIO()
    server = ClassServer(file, class_name)
    for line in REQUESTS:
        server.serve(line)


if __name__ == "__main__":
    main()
