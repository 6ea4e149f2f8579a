"""Asks a compiler which probes of a file it rejects."""

import re
import shlex
import subprocess
from pathlib import Path

from .probe import numbers_by_line

_ERROR = re.compile(r"\b(?:fatal |catastrophic )?error(?: #[\w-]+)?: (.*)")


class CompilerError(Exception):
    """A compiler failed, and no probe was the cause."""


def _command(compiler: str, source: Path) -> list[str]:
    words = shlex.split(compiler)
    if "nvcc" in Path(words[0]).name:
        limits = ["-Xcicc=--error_limit=1000000", "-Xcudafe=--error_limit=1000000"]
        return [*words, "-w", *limits, "-Xcicc=-O0", "-c", str(source), "-o", f"{source}.o"]
    limit = "-ferror-limit=0" if "hip" in words else "-fmax-errors=0"
    return [*words, "-w", limit, "-fsyntax-only", str(source)]


def _errors_by_line(output: str, name: str) -> dict[int, str]:
    """An error inside a header goes to the line that led there, which g++ names before it and the others after."""
    place = re.compile(rf"{re.escape(name)}[:(](\d+)|at line (\d+) of \S*{re.escape(name)}")
    errors: dict[int, str] = {}
    unplaced = None
    for text in output.splitlines():
        error, found = _ERROR.search(text), place.search(text)
        if error:
            unplaced = error[1]
        if found and (unplaced or "required from here" in text):
            errors.setdefault(int(found[1] or found[2]), unplaced or "an error in a template")
            unplaced = None
    return errors


def rejected(compiler: str, source: Path) -> dict[int, str]:
    """Each rejected probe's first error, by its number. Errors hide others, so this goes on until the rest compiles."""
    text = source.read_text()
    numbers, lines = numbers_by_line(text), text.splitlines()
    rest = source.with_name(f"rest-{source.name}")
    errors: dict[int, str] = {}
    while True:
        rest.write_text("\n".join(lines) + "\n")
        run = subprocess.run(_command(compiler, rest), capture_output=True, text=True, errors="replace")
        if run.returncode == 0:
            return errors
        output = run.stdout + run.stderr
        found = {line: error for line, error in _errors_by_line(output, rest.name).items() if line in numbers}
        if all(numbers[line] in errors for line in found):
            raise CompilerError(f"'{compiler}' fails on {source.name} outside the probes:\n{output[:3000]}")
        for line, error in found.items():
            errors[numbers[line]] = error
            lines[line - 1] = ""
