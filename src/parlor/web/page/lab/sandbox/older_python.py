"""Refuses what the lab's Python takes but a teacher's may not.

Pyodide is the newest Python, and a marker may be as old as 3.10. Without this, a program could have
full marks in the lab and not even start when it is handed in.
"""

from __future__ import annotations

import ast
import io
import itertools
import math
import random
import tokenize
from types import CodeType

OLDEST = (3, 10)


def hide_new_functions() -> None:
    """Take out the newer functions that a student is likely to meet."""
    for module, name in (itertools, "batched"), (math, "sumprod"), (random, "binomialvariate"):
        delattr(module, name)


def check_f_strings(source: str, file: str) -> None:
    """Raise a SyntaxError if the braces of an f-string hold its own quotes, or a backslash."""
    quotes: list[str] = []  # Those of the f-strings that are open.
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind = tokenize.tok_name[token.type]
        inner = kind in ("STRING", "FSTRING_START")
        if inner and any(quote in token.string or "\\" in token.string for quote in quotes):
            row, column = token.start
            raise SyntaxError("your teacher's Python may not allow this inside an f-string, so put "
                              "it in a variable first", (file, row, column + 1, token.line))
        if kind == "FSTRING_START":
            quotes.append(token.string.lstrip("fFrR"))
        elif kind == "FSTRING_END":
            quotes.pop()


class EagerAnnotations(ast.NodeTransformer):
    """Has a function's annotations worked out as it is defined, so that an unknown name fails."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> list[ast.stmt]:
        """Put them before the function."""
        self.generic_visit(node)
        given = [each.annotation for each in ast.walk(node.args) if isinstance(each, ast.arg)]
        notes = [ast.copy_location(ast.Expr(each), each) for each in [*given, node.returns] if each]
        return [*notes, node]


def evaluate_variables(block: ast.Module | ast.ClassDef) -> None:
    """Do the same for the variables of a module or a class. Those in a function never were."""
    for place, node in reversed(list(enumerate(block.body))):
        if isinstance(node, ast.AnnAssign):
            block.body.insert(place + 1, ast.copy_location(ast.Expr(node.annotation), node))


def compiled(file: str) -> CodeType:
    """Compile a file as the oldest marker would."""
    with open(file, encoding="utf-8-sig") as opened:
        source = opened.read()
    tree = ast.parse(source, file, feature_version=OLDEST)
    check_f_strings(source, file)
    if not any(isinstance(node, ast.ImportFrom) and node.module == "__future__"
               for node in tree.body):
        for node in list(ast.walk(EagerAnnotations().visit(tree))):
            if isinstance(node, (ast.Module, ast.ClassDef)):
                evaluate_variables(node)
    code: CodeType = compile(tree, file, "exec", dont_inherit=True)
    return code
