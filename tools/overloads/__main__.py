"""Finds the uses of half, bfloat16 and FP8 that CUDA compiles, and that after a port neither compile nor have an error.

Each COMMAND is a compiler with its flags, the GPU and the standard among them. The status is 1 if there is such a use.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from .compiling import CompilerError, rejected
from .declared import declared_probes
from .mixed import mixed_probes
from .probe import HEADERS, Probe, numbers_by_line, source_of


@dataclass(frozen=True)
class Suite:
    """One file of probes, CUDA's compiler for it, and the compilers for its port."""

    name: str
    headers: tuple[str, ...]
    probes: list[Probe]
    original: str
    ported: list[str]


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bin/compare-overloads", description=__doc__)
    parser.add_argument("--cu2hip", required=True, metavar="PROGRAM")
    parser.add_argument("--cuda", required=True, type=Path, metavar="FOLDER", help="the CUDA toolkit")
    parser.add_argument("--hip", action="append", default=[], metavar="COMMAND", help="compiles ported .cu files")
    parser.add_argument("--host", action="append", default=[], metavar="COMMAND", help="compiles ported .cpp files")
    parser.add_argument("--work", type=Path, metavar="FOLDER", help="keeps the files, and CUDA's answers for next time")
    return parser.parse_args()


def _suites(options: argparse.Namespace) -> list[Suite]:
    include = next(options.cuda.glob("targets/*/include"), options.cuda / "include")
    probes = [*declared_probes(include), *mixed_probes()]
    nvcc, gcc = f"{options.cuda}/bin/nvcc -std=c++17 -arch=sm_90", f"g++ -std=c++17 -I{include}"
    # Half has a file of its own, since it must work without the support headers that the other types bring.
    half = [probe for probe in probes if probe.needs_only_half()]
    others = [probe for probe in probes if not probe.needs_only_half()]
    return [
        Suite("half.cu", HEADERS[:1], half, nvcc, options.hip),
        Suite("others.cu", HEADERS, others, nvcc, options.hip),
        Suite("host.cpp", HEADERS, [probe for probe in probes if not probe.on_device], gcc, options.host),
    ]


def _valid_probes(suite: Suite, work: Path) -> list[Probe]:
    source, answers = work / suite.name, work / f"{suite.name}.json"
    text = f"// {suite.original}\n{source_of(suite.probes, suite.headers)}"
    if not (answers.exists() and source.read_text() == text):
        answers.unlink(missing_ok=True)
        source.write_text(text)
        answers.write_text(json.dumps(list(rejected(suite.original, source))))
    invalid = set(json.loads(answers.read_text()))
    return [probe for number, probe in enumerate(suite.probes) if number not in invalid]


def _port(cu2hip: str, source: Path, output: Path) -> set[int]:
    """Returns the numbers of the probes that got an error."""
    findings = source.with_name("findings.json")
    shutil.rmtree(output, ignore_errors=True)
    command = [cu2hip, "port", str(source), "-o", str(output), "--format", "json", "--findings", str(findings)]
    run = subprocess.run(command, capture_output=True, text=True)
    if run.returncode not in (0, 1):
        raise CompilerError(f"cu2hip fails on {source.name}:\n{run.stderr}")
    numbers = numbers_by_line(source.read_text())
    lines = (found["line"] for found in json.loads(findings.read_text())["findings"] if found["severity"] == "error")
    return {numbers[line] for line in lines if line in numbers}


def _count_gaps(suite: Suite, cu2hip: str, work: Path) -> int:
    probes = _valid_probes(suite, work)
    original, source = work / "valid" / suite.name, work / f"ported-{Path(suite.name).stem}" / suite.name
    original.parent.mkdir(exist_ok=True)
    original.write_text(source_of(probes, suite.headers))
    reported = _port(cu2hip, original, source.parent)
    gaps = 0
    failing: set[int] = set()
    for compiler in suite.ported:
        errors = rejected(compiler, source)
        failing |= errors.keys()
        silent = sorted(errors.keys() - reported)
        print(f"{suite.name}: {len(probes)} uses, {len(errors)} fail, {len(silent)} with no error: {compiler}")
        for number in silent:
            print(f"  {probes[number]}\n    {errors[number]}")
        gaps += len(silent)
    for number in sorted(reported - failing):
        print(f"{suite.name}: has an error, and compiles: {probes[number]}")
    return gaps + len(reported - failing)


def main() -> int:
    options = _arguments()
    with tempfile.TemporaryDirectory() as temporary:
        work = (options.work or Path(temporary)).resolve()
        work.mkdir(parents=True, exist_ok=True)
        try:
            gaps = sum(_count_gaps(suite, options.cu2hip, work) for suite in _suites(options) if suite.ported)
        except (CompilerError, OSError) as error:
            print(f"error: {error}", file=sys.stderr)
            return 2
    return 1 if gaps else 0


if __name__ == "__main__":
    sys.exit(main())
