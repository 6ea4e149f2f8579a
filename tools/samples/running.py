"""Ports NVIDIA's samples that check their own results, builds each with its own Makefile, and runs it on the emulator.

A sample runs with no arguments, on each GPU in turn. It passes if its exit status is 0 and it prints no failure.
"""

import argparse
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from .compilers import ToolError, hip_version
from .options import common_parser, positive
from .porting import port, write_database
from .programs import matching, read_program, sample_folders

SELF_CHECKING = Path(__file__).with_name("self_checking.txt")
GPUS = ("gfx942", "gfx1100")
WAIVED_STATUS, CANNOT_EMULATE_STATUS = 2, 125
PASSES, TOO_SLOW = "passes", "is too slow"
# Some samples say so, and still exit with 0.
FAILURE = re.compile(r"\b(FAIL|FAILED|FAILURE|Test failed)\b", re.IGNORECASE)
WAIVER = re.compile(r"\bwaiv(ed|ing)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Outcome:
    verdict: str
    detail: str


def _parse_options() -> argparse.Namespace:
    parser = common_parser("bin/run-samples", __doc__)
    add = parser.add_argument
    add("--gpu", metavar="NAME", action="append", help=f"a GPU to emulate; by default {' and '.join(GPUS)}")
    add("--rocm", metavar="DIR", type=Path, help="another ROCm than the SDK folder's")
    add("--seconds", metavar="N", type=positive, default=300, help="the CPU time that a run may take")
    add("--list", metavar="FILE", type=Path, default=SELF_CHECKING, help="the names of the samples")
    return parser.parse_args()


def _first_error(output: str) -> str:
    lines = output.strip().splitlines() or [""]
    return next((line for line in lines if re.search(r"\berror\b|undefined reference", line)), lines[-1])[:200]


def _run(emulate: list[str], folder: Path, seconds: int, log: Path) -> Outcome:
    limited = [*emulate, "sh", "-c", f'ulimit -c 0 && ulimit -S -t {seconds} && exec "$0"', f"./{folder.name}"]
    with log.open("w") as output:
        child = subprocess.Popen(limited, cwd=folder, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        _, wait_status, usage = os.wait4(child.pid, 0)
    status = child.returncode = os.waitstatus_to_exitcode(wait_status)
    printed = log.read_text(errors="replace")
    if status == -signal.SIGXCPU:
        return Outcome(TOO_SLOW, f"over {seconds} s")
    if status == WAIVED_STATUS or (status == 0 and WAIVER.search(printed)):
        return Outcome("waives itself", _first_error(printed))
    if status == 0 and not FAILURE.search(printed):
        return Outcome(PASSES, f"{usage.ru_utime + usage.ru_stime:.1f} s")
    return Outcome("cannot be emulated" if status == CANNOT_EMULATE_STATUS else "fails", _first_error(printed))


def _build_and_run(folder: Path, gpu: str, options: argparse.Namespace) -> Outcome:
    emulate = [str(options.cu2hip), "emulate", "--rocm-path", str(options.rocm), "--gpu", gpu, "--"]
    make = [*emulate, "make", "--always-make", *["USE_HIP=1"] * options.additive]
    built = subprocess.run(make, cwd=folder, capture_output=True, errors="replace", check=False)
    if built.returncode != 0 or not (folder / folder.name).is_file():
        return Outcome("does not build", _first_error(built.stderr or built.stdout))
    return _run(emulate, folder, options.seconds, folder / f"{gpu}.log")


def _findings_by_sample(path: Path) -> dict[str, set[str]]:
    """The rules of each sample's errors and warnings."""
    rules: dict[str, set[str]] = defaultdict(set)
    for finding in json.loads(path.read_text())["findings"]:
        parts = Path(finding["path"]).parts
        if finding["severity"] != "note" and parts[0] == "Samples" and len(parts) > 3:
            rules[parts[2]].add(finding["rule"])
    return rules


def _measure(options: argparse.Namespace, scratch: Path) -> None:
    samples = options.sdk / "samples"
    options.rocm = (options.rocm or options.sdk / "rocm").resolve()
    if not samples.is_dir() or not shutil.which("make"):
        raise ToolError(f"{options.sdk} lacks the samples, or make is missing; run bin/get-sdks")
    names = [line for line in options.list.read_text().splitlines() if line and not line.startswith("#")]
    everything = sample_folders(samples)
    folders = [path for path in matching(everything, options.match) if Path(path).name in names]
    if not folders:
        raise ToolError(f"'{options.match}' leaves nothing to run")

    database, findings = scratch / "compile_commands.json", scratch / "findings.json"
    tree = options.output or scratch / "hip"
    write_database([read_program(samples, folder) for folder in folders], samples, database)
    flags = ["-p", str(database), "--hip-version", hip_version(options.rocm), "--format=json", f"--findings={findings}"]
    flags += ["--additive"] * options.additive
    port(options.cu2hip, samples, tree, flags + [f"--exclude={path}" for path in everything if path not in folders])
    rules = _findings_by_sample(findings)
    gpus = options.gpu or GPUS

    def try_sample(folder: str) -> list[Outcome]:
        outcomes = []
        for gpu in gpus:
            outcomes.append(_build_and_run(tree / folder, gpu, options))
            if outcomes[-1].verdict == TOO_SLOW:
                break
        name = Path(folder).name
        told = "; ".join(f"{gpu}: {one.verdict} ({one.detail})" for gpu, one in zip(gpus, outcomes, strict=False))
        if any(one.verdict not in (PASSES, TOO_SLOW) for one in outcomes):
            told += f"; cu2hip reported: {', '.join(sorted(rules[name])) or 'nothing'}"
        print(f"{name}: {told.replace(f'{tree}/', '')}", flush=True)
        return outcomes

    with ThreadPoolExecutor(options.jobs) as pool:
        results = list(pool.map(try_sample, folders))
    verdicts = Counter(next((one.verdict for one in outcomes if one.verdict != PASSES), PASSES) for outcomes in results)
    counts = ", ".join(f"{n} {word}" for word, n in verdicts.most_common())
    print(f"Of {len(folders)} samples on {' and '.join(gpus)}: {counts}")


def main() -> int:
    options = _parse_options()
    try:
        with tempfile.TemporaryDirectory(prefix="cu2hip-samples-") as scratch:
            _measure(options, Path(scratch).resolve())
    except (ToolError, OSError) as error:
        print(f"run-samples: error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
