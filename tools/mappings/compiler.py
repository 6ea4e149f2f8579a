"""Asks a platform's real compiler about thousands of small pieces of code in one run."""

import re
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from .sdks import Sdk, ToolError

_PRELUDE = """
template <class T> __host__ __device__ T &an();
__device__ float a_symbol;
__global__ void a_kernel(int);
"""

# Clang's form, then nvcc's.
_ERROR = re.compile(r"(?:^|\s)(\S+?)(?::(\d+):\d+|\((\d+)\)): (?:fatal |catastrophic )?error[^:]*: (.*)")
_INSTANTIATED_AT = re.compile(r'^probe:(\d+):\d+: note: .*requested here|at line (\d+) of "?probe')


def _errors(output: str) -> dict[int, str]:
    """Each error goes to its probe, even when it lies in a template that the probe instantiates."""
    errors: dict[int, str] = {}
    in_header = None
    for line in output.splitlines():
        if error := _ERROR.match(line):
            in_header = None if error[1] == "probe" else error[4]
            if in_header is None:
                errors.setdefault(int(error[2] or error[3]), error[4])
        elif in_header and (origin := _INSTANTIATED_AT.search(line)):
            errors.setdefault(int(origin[1] or origin[2]), in_header)
    return errors


def failures(sdk: Sdk, headers: Iterable[str], defines: Iterable[str], probes: Sequence[str]) -> dict[int, str]:
    """The first error of each probe that does not compile, by its index. A probe is code at namespace scope."""
    lines = [*(f"#define {name}" for name in defines), *(f"#include <{header}>" for header in headers), _PRELUDE]
    # A compiler that gave up half way would seem to accept the rest, so the last probe must fail.
    for number, probe in enumerate([*probes, "static_assert(false);"], start=1):
        for line in (f"namespace probe{number} {{", *probe.splitlines(), "}"):
            lines += [f'#line {number} "probe"', line]
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "probes.hip"
        source.write_text("\n".join(lines) + "\n")
        try:
            run = subprocess.run(sdk.check_command(source), capture_output=True, text=True, errors="replace")
        except OSError as error:
            raise ToolError(f"cannot run the compiler for {sdk}: {error}; run bin/get-sdks") from error
    errors = _errors(run.stdout + run.stderr)
    if errors.pop(len(probes) + 1, None) is None:
        raise ToolError(f"the compiler for {sdk} did not reach the last probe:\n{(run.stdout + run.stderr)[-2000:]}")
    return {number - 1: message for number, message in errors.items()}
