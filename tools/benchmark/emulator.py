"""Times the emulator: a thread on one core and on all, and a build beside a plain compile for AMD.

Run it on a machine that does nothing else.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from samples.compilers import ToolError
from samples.options import CACHE, ROOT, path, positive

from .timing import measure, median

HERE = Path(__file__).parent
GPU = "--offload-arch=gfx942"


def _parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("bin/benchmark-emulator", description=__doc__)
    add = parser.add_argument
    sdk = Path(os.environ.get("CU2HIP_SDK_DIR") or CACHE / "sdk")
    add("--rocm", metavar="DIR", type=path, default=sdk / "rocm", help="a ROCm that has llvm/bin/clang++")
    add("--cu2hip", metavar="FILE", type=path, default=ROOT / "build/bin/cu2hip", help="the program to measure")
    add("--repeats", metavar="N", type=positive, default=3, help="take the median of N builds")
    add("--small", action="store_true", help="leave out the build with Thrust")
    return parser.parse_args()


def _time_build(source: Path, options: argparse.Namespace, scratch: Path) -> None:
    def cost(*command: str | Path) -> tuple[float, float]:
        middle = median([measure(command, scratch, CACHE.parent, [0]) for _ in range(options.repeats)])
        return middle.cpu, middle.wall

    plain = cost(options.rocm / "llvm/bin/clang++", "-O3", "-w", GPU, "-c", source, "-o", "plain.o")
    ours = cost(options.cu2hip, "hipcc", "-w", GPU, source, "-o", source.stem)
    for kind, theirs, own in zip(("CPU", "wall"), plain, ours, strict=True):
        print(f"{source.name}, {kind} s: {theirs:.2f} to compile for AMD, {own:.2f} to build: {own / theirs:.2f} times")


def _time_threads(program: Path) -> None:
    for cores in dict.fromkeys((1, len(os.sched_getaffinity(0)))):
        environment = os.environ | {"CU2HIP_THREADS": str(cores)}
        result = subprocess.run([program], env=environment, capture_output=True, text=True, check=True)
        print(f"ns for a thread, on {cores} of the cores: {', '.join(result.stdout.splitlines())}")


def main() -> int:
    options = _parse_options()
    os.environ["ROCM_PATH"] = str(options.rocm)
    try:
        with tempfile.TemporaryDirectory(prefix="cu2hip-benchmark-") as folder:
            scratch = Path(folder)
            # The first use of a toolchain builds the runtime library.
            measure([options.cu2hip, "emulate", "true"], scratch, CACHE.parent, [0])
            _time_build(HERE / "threads.hip", options, scratch)
            _time_threads(scratch / "threads")
            if not options.small:
                _time_build(HERE / "sort.hip", options, scratch)
    except (ToolError, OSError, subprocess.CalledProcessError) as error:
        print(f"benchmark-emulator: error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
