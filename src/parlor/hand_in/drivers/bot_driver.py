"""Runs a student's Python file as a bot. Parlor has this built in.

Usage: bot_driver.py examine FILE [HELPER...]   prints the WAY to run it, or else what it defines
       bot_driver.py WAY FILE                   plays

The way is "script" for a file that speaks the protocol itself. Otherwise it is the name of the
function to call: choose, player (freeCodeCamp's), or any other (Kaggle's).
"""

from __future__ import annotations

import os
import random
import sys
from types import CodeType, ModuleType, TracebackType

# Importing these would slow every start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any


def compiled(file: str) -> CodeType:
    """Compile a file as Python itself would."""
    with open(file, "rb") as source:
        code: CodeType = compile(source.read(), file, "exec", dont_inherit=True)
    return code


def examine(file: str, helped: bool) -> str:
    """Return the way to run a file, or else its functions, without running any of it."""
    import ast

    with open(file, "rb") as source:
        tree = ast.parse(source.read())
    nodes = list(ast.walk(tree))
    names = {getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes}
    knows_protocol = any(isinstance(node, ast.Constant) and str(node.value).startswith("start")
                         for node in nodes)

    def reads(node: ast.AST) -> bool:
        # A prompt is for a person who runs the file by hand, unless this is a protocol's loop.
        prompt = isinstance(node, ast.Call) and node.args and getattr(node.func, "id", 0) == "input"
        unused = isinstance(node, ast.FunctionDef) and node.name not in names
        name = getattr(node, "id", None) or getattr(node, "attr", None)
        return not unused and (knows_protocol or not prompt) and (
            name in READERS or any(map(reads, ast.iter_child_nodes(node))))

    functions = {node.name: [argument.arg for argument in node.args.args]
                 for node in tree.body if isinstance(node, ast.FunctionDef)}
    if reads(tree):
        return "script"
    for name, fewest in ("choose", 2), ("player", 1):
        if len(functions.get(name, [])) >= fewest:
            return name
    for name, given in list(functions.items())[-1:]:
        if len(given) == 2 and (given[0].lstrip("_")[:3] == "obs" or given[1][:4] == "conf"):
            return name
    idle = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)
    acts = any(not isinstance(node, idle) and type(getattr(node, "value", 0)) is not ast.Constant
               for node in tree.body)
    # With functions and no helper to do its reading, it is a function bot whose name is wrong.
    if acts and (names & READERS or helped or not functions):
        return "script"
    return "\n".join(f"def {name}({', '.join(given)})" for name, given in functions.items())


def seed_everything(seed: int) -> None:
    """Make chance repeat, even for a bot that asks for a seed from the system."""
    spare = random.Random(seed + 1)

    def reseed(generator: random.Random, a: Any = None, version: int = 2) -> None:
        PLAIN_SEED(generator, spare.getrandbits(64) if a is None else a, version)

    shared = getattr(random.random, "__self__")
    setattr(random.Random, "seed", reseed)
    setattr(random, "seed", shared.seed)
    random.seed(seed)


def load(code: CodeType, name: str) -> ModuleType:
    """Run a file as a new module, which is lent nothing from this one."""
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = code.co_filename
    exec(code, vars(module))
    return module


def fresh_function(code: CodeType, name: str, seed: int) -> Any:
    """Return one of a file's functions, after forgetting all that it and its helpers knew."""
    for known, module in list(sys.modules.items()):
        if (getattr(module, "__file__", None) or "").startswith(HOME):
            del sys.modules[known]
    seed_everything(seed)
    function = getattr(load(code, "student"), name)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed % 2**32)
    return function


class Facts(dict):  # type: ignore[type-arg]
    """A dictionary whose keys are attributes too, as Kaggle's are."""

    def __getattr__(self, key: str) -> Any:
        """Look a key up."""
        if key not in self:
            raise AttributeError(key)
        return self[key]


def lead(mine: list[str], theirs: list[str]) -> int:
    """Return the wins less the losses."""
    pairs = list(map(str.__add__, mine, theirs))
    return sum(pairs.count(win) - pairs.count(win[::-1]) for win in ("PR", "SP", "RS"))


def throw(name: str, function: Callable[..., Any], mine: list[str], theirs: list[str],
          throws: int) -> object:
    """Ask a function for its next move, in the convention that its name stands for."""
    if name == "choose":
        return function(mine[:], theirs[:])
    if name == "player":
        return function(theirs[-1] if theirs else "")
    seen = Facts(step=len(theirs), reward=lead(mine, theirs), remainingOverageTime=60)
    if theirs:
        seen["lastOpponentAction"] = "RPS".index(theirs[-1])
    move = function(seen, Facts(signs=3, episodeSteps=throws))
    return "RPS"[int(move)] if move in (0, 1, 2) else move


def answers(code: CodeType, name: str, lines: Iterable[str]) -> Iterator[object]:
    """Yield a function's answer to each line of either game's protocol."""
    function: Any = None
    own: list[str] = []
    heard: list[str] = []
    throws = 0
    for line in lines:
        words = line.split()
        if words[0] == "start":
            own, heard = [], []
            throws = int(words[1]) if words[1].isdigit() else 0
            # A Fermi bot is loaded only once, so that it can keep what it has worked out.
            if throws or not function:
                function = fresh_function(code, name, int(words[2]) if throws else PARLOR_SEED)
        elif throws:
            own.append(line[0])
            heard.append(line[1])
        else:
            heard.append(words[0])
        if not throws:
            guess = function(own[:], heard[:])
            own.append("".join(map(str, guess)) if isinstance(guess, (list, tuple)) else str(guess))
            yield own[-1]
        else:
            # The answer to a game's last throw is never played.
            yield throw(name, function, own, heard, throws) if len(own) < throws else "R"


def show_error(kind: type[BaseException], error: BaseException,
               trace: TracebackType | None) -> None:
    """Print a traceback from the student's first line on."""
    while trace and trace.tb_frame.f_globals is DRIVER:
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def make_importable(file: str) -> None:
    """Let a file find its helpers, and see itself as the program."""
    # A file that is alone may have the name of one of Python's own, such as queue.py.
    folder = os.path.dirname(os.path.abspath(file))
    alone = sum(name.endswith(".py") for name in os.listdir(folder)) < 2
    sys.path[:] = sys.path[1:] + [folder] if alone else [folder] + sys.path[1:]
    sys.path.append(HOME)
    sys.argv[:] = [file]


def main() -> None:
    """Examine or play."""
    sys.excepthook = show_error
    way, *files = sys.argv[1:]
    code, *_ = [compiled(os.path.normpath(file)) for file in files]
    if way == "examine":
        print(examine(files[0], len(files) > 1))
        return
    make_importable(files[0])
    if way == "script":
        seed_everything(PARLOR_SEED)
        load(code, "__main__")
        return
    # What a function prints is for its author, and the referee's lines are not for it to read.
    lines, referee = sys.stdin, sys.stdout
    sys.stdin, sys.stdout = open(os.devnull), sys.stderr
    for answer in answers(code, way, lines):
        print(" ".join(str(answer).split()), file=referee, flush=True)


DRIVER = globals()
READERS = {"input", "stdin", "fileinput"}
PLAIN_SEED = random.Random.seed
HOME = os.path.join(os.environ["HOME"], "")
PARLOR_SEED = int(os.environ.get("PARLOR_SEED", 0))

if __name__ == "__main__":
    main()
