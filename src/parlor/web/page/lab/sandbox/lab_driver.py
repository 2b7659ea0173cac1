"""Puts the marker's own drivers behind a function, since Python in a page cannot wait for input.

lab/interpreter.hpp describes what passes. The page restores Python's memory before each start(), so
nothing here is ever cleaned up but the files.
"""

from __future__ import annotations

import ast
import io
import os
import shutil
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO, cast

import bot_driver
import game_driver
import older_python


class Pane(io.RawIOBase):
    """The page's pane of output."""

    show: Callable[[str], None]

    def writable(self) -> bool:
        """Say that it can be written to."""
        return True

    def write(self, data: Any, /) -> int:
        """Show some more."""
        self.show(bytes(data).decode(errors="replace"))
        return len(data)


PANE = Pane()
# A real stream has all that a program may ask of its output, such as reconfigure().
OUTPUT = io.TextIOWrapper(cast(BinaryIO, PANE), "utf-8", "backslashreplace", write_through=True)
REPLIES = io.StringIO()
WAITING: list[str] = []
file = ""
answers: Iterator[object] | None = None
server: game_driver.ClassServer | None = None


def connect(show: Callable[[str], None]) -> None:
    """Take the way to the pane, and do what the driver of a process would at its start."""
    PANE.show = show
    sys.stdin = io.StringIO()
    sys.stdout = sys.stderr = OUTPUT
    game_driver.REPLIES = REPLIES
    setattr(game_driver, "compiled", older_python.compiled)
    older_python.hide_new_functions()
    # It would end Python for good.
    setattr(os, "_exit", sys.exit)


def start(name: str, code: str, seed: int) -> None:
    """Make a student's file the only one in their folder, and the program."""
    global file
    file = name
    os.chdir("/")
    for folder in bot_driver.HOME, "/tmp":
        shutil.rmtree(folder, ignore_errors=True)
        os.makedirs(folder, exist_ok=True)
    os.chdir(bot_driver.HOME)
    with open(file, "w", encoding="utf-8") as written:
        written.write(code)
    bot_driver.make_importable(file)
    bot_driver.PARLOR_SEED = seed
    os.environ["PARLOR_SEED"] = str(seed)


def own_traceback(error: BaseException) -> str:
    """Return a traceback with only the frames that are in the student's file."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename == file]
    lines = list(report.format(chain=False))
    # To the student, an interruption is no exception of theirs.
    return "".join(lines[:-1] if isinstance(error, KeyboardInterrupt) else lines)


def taken_reply() -> str:
    """Return the line that the driver of a class has written, and show what it says was printed."""
    line = REPLIES.getvalue().rstrip("\n")
    REPLIES.seek(0)
    REPLIES.truncate()
    if printed := line.split("\t")[1]:
        PANE.show(printed.replace("\v", "\n"))
    return line


def call_class(name: str, line: str) -> str:
    """Return the reply to a request for a class, and the traceback of any exception."""
    global server
    if not server:
        bot_driver.seed_everything(bot_driver.PARLOR_SEED)
        sys.stdout = sys.stderr = game_driver.SCREEN
        # A warning would count as printing.
        warnings.simplefilter("ignore")
        server = game_driver.ClassServer(file, name)
    error = server.serve(line)
    return taken_reply() + ("\n" + own_traceback(error) if error else "")


def answer(way: str, line: str) -> str:
    """Do what a request asks, and return the answer."""
    global answers
    if way == "examine":
        older_python.compiled(file)
        return bot_driver.examine(file, False).replace("\n", " ")
    if way == "classes":
        with open(file, "rb") as source:
            nodes = ast.walk(ast.parse(source.read()))
        return " ".join(node.name for node in nodes if isinstance(node, ast.ClassDef))
    if way == "run":
        bot_driver.seed_everything(bot_driver.PARLOR_SEED)
        bot_driver.load(older_python.compiled(file), "__main__")
        return ""
    kind, name = way.split()
    if kind == "class":
        return call_class(name, line)
    if not answers:
        answers = bot_driver.answers(older_python.compiled(file), name, iter(WAITING.pop, None))
    WAITING.append(line)
    return " ".join(str(next(answers)).split())


def ask(way: str, line: str) -> str:
    """Return the response to a request, whatever the student's code does."""
    try:
        return "said " + answer(way, line)
    except SystemExit as leaving:
        # The driver of a class leaves in this way after it has told of a flood.
        if REPLIES.getvalue():
            return "said " + taken_reply()
        return "exited " + ("1" if leaving.code else "0")
    except KeyboardInterrupt as error:
        return "late\n" + own_traceback(error)
    except BaseException as error:
        return "exited 1\n" + own_traceback(error)
