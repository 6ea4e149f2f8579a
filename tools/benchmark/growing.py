"""An input of any size, and what to run on it."""

import re
from collections.abc import Callable
from dataclasses import dataclass

Files = dict[str, str]

DIFF = "port . --diff -j1"
COPY = "port . -o ../out -j1"
ADDITIVE = f"{DIFF} --additive"
CHECK = "check . -j1"
REPORT = "report . -o ../report.html -j1"


@dataclass(frozen=True)
class Case:
    size: int
    files: Callable[[int], Files]
    commands: tuple[str, ...] = (DIFF,)
    """The word FILES stands for the names of all files."""

    @staticmethod
    def words(command: str, files: Files) -> list[str]:
        return [each for word in command.split() for each in (files if word == "FILES" else [word])]


def numbered(text: str, number: int) -> str:
    """`{n}` stands for the number, and `{n+1}` for the next."""
    return re.sub(r"\{n(\+1)?\}", lambda mark: str(number + bool(mark[1])), text)


def _expand(text: str, size: int) -> str:
    repeated = re.sub(r"«(.*?)»", lambda part: "".join(numbered(part[1], n) for n in range(size)), text, flags=re.S)
    return repeated.replace("{size}", str(size))


def case(size: int, files: Files, *commands: str) -> Case:
    """A file with `{n}` in its name is written for each number. So is the part of a text between « and »."""

    def make(count: int) -> Files:
        return {
            numbered(name, n): numbered(_expand(text, count), n)
            for name, text in files.items()
            for n in range(count if "{n}" in name else 1)
        }

    return Case(size, make, commands or (DIFF,))
