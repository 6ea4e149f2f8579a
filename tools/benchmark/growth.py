"""Ports each of many kinds of input at two sizes, and shows how the CPU time grows. Ten times is linear.

The time of a run with next to no input is taken off first. The exit status is 1 if a case grows too fast.
"""

import argparse
import subprocess
import sys
import tempfile
from fnmatch import fnmatchcase
from pathlib import Path

from samples.compilers import ToolError
from samples.options import ROOT, path

from . import growing_builds, growing_sources, growing_trees
from .growing import Case, Files
from .timing import measure

CASES = growing_sources.CASES | growing_trees.CASES | growing_builds.CASES
MOST_GROWTH = 20
LEAST_SECONDS = 0.03
"""Shorter times are mostly noise, and count as this."""


def _parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("bin/benchmark-growth", description=__doc__)
    add = parser.add_argument
    add("match", metavar="GLOB", nargs="*", default=["*"], help="only the cases whose name matches, as in 'make-*'")
    add("--scale", metavar="FACTOR", type=float, default=1, help="multiplies each case's sizes")
    add("--write", metavar="DIR", type=path, help="only write the larger inputs to DIR, as for a profiler")
    add("--cu2hip", metavar="FILE", type=path, default=ROOT / "build/bin/cu2hip", help="the program to measure")
    return parser.parse_args()


def _write(folder: Path, files: Files) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def _seconds(cu2hip: Path, case: Case, size: int, cache: Path) -> float:
    """Of the last command; any before it only prepare."""
    with tempfile.TemporaryDirectory(prefix="cu2hip-growth-") as scratch:
        tree = Path(scratch) / "tree"
        files = case.files(size)
        _write(tree, files)
        costs = [measure([cu2hip, *case.words(command, files)], tree, cache) for command in case.commands]
    return costs[-1].cpu


def _compare(cu2hip: Path, cases: dict[str, Case], scale: float, cache: Path) -> bool:
    idle = Case(1, lambda _: {"a.cu": "cudaStream_t stream;\n"})
    start = min(_seconds(cu2hip, idle, 1, cache) for _ in range(3))
    print(f"{'Case':<32}{'size':>8}{'CPU s':>8}{'at ten times':>14}{'growth':>8}")
    is_linear = True
    for name, case in cases.items():
        size = max(1, round(case.size * scale))
        try:
            small, large = (_seconds(cu2hip, case, each, cache) for each in (size, 10 * size))
        except ToolError as error:
            print(f"{name:<32}{str(error).splitlines()[0]}", flush=True)
            is_linear = False
            continue
        growth = max(large - start, 0) / max(small - start, LEAST_SECONDS)
        is_linear &= growth <= MOST_GROWTH
        remark = "  too fast" if growth > MOST_GROWTH else ""
        print(f"{name:<32}{size:8}{small:8.2f}{large:14.2f}{growth:8.1f}{remark}", flush=True)
    return is_linear


def main() -> int:
    options = _parse_options()
    cases = {name: case for name, case in CASES.items() if any(fnmatchcase(name, glob) for glob in options.match)}
    try:
        if not cases:
            raise ToolError(f"no case matches; the cases are {', '.join(CASES)}")
        if options.write:
            for name, case in cases.items():
                _write(options.write / name, case.files(max(1, round(10 * case.size * options.scale))))
                print(f"in {options.write / name}: cu2hip {'; cu2hip '.join(case.commands)}")
            return 0
        with tempfile.TemporaryDirectory(prefix="cu2hip-benchmark-") as cache:
            return 0 if _compare(options.cu2hip, cases, options.scale, Path(cache)) else 1
    except (ToolError, OSError, subprocess.CalledProcessError) as error:
        print(f"benchmark-growth: error: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
