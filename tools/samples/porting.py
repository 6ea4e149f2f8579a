"""Runs cu2hip on the samples, and relates a compiler's errors to its findings."""

import difflib
import json
import re
import resource
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .compilers import ToolError
from .programs import Program


@dataclass(frozen=True)
class Port:
    samples: Path
    tree: Path
    errors: set[tuple[str, int]]
    cpu_seconds: float

    def reported(self, compiler_error: str) -> bool:
        """Whether cu2hip gave an error on the line that a compiler's message names."""
        place = re.match(r"(.+?)(?::(\d+):|\((\d+)\):)", compiler_error)
        if not place:
            return False
        file = Path(place[1]).resolve()
        if not file.is_relative_to(self.tree):
            return False
        path = str(file.relative_to(self.tree))
        lines = {line for name, line in self.errors if name == path}
        return bool(lines) and not lines.isdisjoint(self._original_lines(path, int(place[2] or place[3])))

    def _original_lines(self, path: str, line: int) -> range:
        """The lines that a ported line came from: findings count lines before the port, which adds some."""
        before, after = ((root / path).read_bytes().splitlines() for root in (self.samples, self.tree))
        for _, old, old_end, new, new_end in difflib.SequenceMatcher(None, before, after, False).get_opcodes():
            if new < line <= new_end:
                same_place = old + line - new
                is_one_to_one = old_end - old == new_end - new
                return range(same_place, same_place + 1) if is_one_to_one else range(old + 1, old_end + 1)
        return range(0)


def write_database(programs: list[Program], samples: Path, path: Path) -> None:
    commands = [
        {
            "directory": str(samples / program.folder),
            "file": str(samples / source.path),
            "arguments": ["nvcc", "-c", *source.nvcc_arguments(samples)],
        }
        for program in programs
        for source in program.sources
    ]
    path.write_text(json.dumps(commands, indent=1))


def _children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def port(cu2hip: Path, samples: Path, tree: Path, options: list[str]) -> Port:
    """No other child process may end meanwhile, or its time would count as the port's."""
    # bin/cu2hip may have to build the tool first, which is no part of the port's time.
    subprocess.run([cu2hip, "--version"], stdout=subprocess.DEVNULL, check=False)
    start = _children_cpu_seconds()
    result = subprocess.run(
        [cu2hip, "port", ".", "-o", tree, *options], cwd=samples, capture_output=True, errors="replace", check=False
    )
    seconds = _children_cpu_seconds() - start
    if result.returncode not in (0, 1):
        raise ToolError(f"the port failed with exit status {result.returncode}:\n{result.stderr[-2000:]}")
    places = re.findall(r"^(\S.*?):(\d+):\d+: error: ", result.stderr, re.MULTILINE)
    return Port(samples, tree, {(path, int(line)) for path, line in places}, seconds)
