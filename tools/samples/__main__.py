"""Counts NVIDIA's samples that compile for AMD and for NVIDIA after a port, with no edit by hand.

A sample counts if nvcc compiles it as it is. Each platform compiles the default port, or one for its own HIP version if
that is older, with the -I, -D and -std flags of the sample's Makefile. Nothing is linked or run.

With --additive, NVIDIA's build is judged by its PTX, which must be the same as before the port.
"""

import argparse
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .compilers import Amd, Cuda, Nvidia, ToolError, first_error, hip_version
from .options import CACHE, common_parser, path
from .porting import Port, port, write_database
from .programs import Program, compiles_as_it_is, matching, read_program, sample_folders
from .same_ptx import compare_ptx

DEFAULT_HIP = "6.4"


def _parse_options() -> argparse.Namespace:
    parser = common_parser("bin/measure-samples", __doc__)
    other_back_end = "another NVIDIA back end, with include/hip/hip_version.h"
    parser.add_argument("--nvidia-sdk", metavar="DIR", type=path, help=other_back_end)
    parser.add_argument("--rocm", metavar="DIR", type=path, help="another ROCm than amd-7.2, with llvm/bin/clang++")
    parser.add_argument("--gpu", metavar="NAME", default="gfx942", help="AMD's GPU; the default is gfx942")
    parser.add_argument("--platform", choices=("amd", "nvidia", "both"), default="both", help="measure only one")
    return parser.parse_args()


def _port_version(sdk: Path) -> str:
    return min(hip_version(sdk), DEFAULT_HIP, key=lambda version: [int(part) for part in version.split(".")])


def _find_programs(folders: list[str], samples: Path, cuda: Cuda, jobs: int) -> list[Program]:
    def examine(folder: str) -> Program | None:
        program = read_program(samples, folder)
        return program if compiles_as_it_is(program, samples, cuda, CACHE / "samples") else None

    with ThreadPoolExecutor(jobs) as pool:
        return [program for program in pool.map(examine, folders) if program]


def _compile(platform: Amd | Nvidia, programs: list[Program], ported: Port, jobs: int) -> dict[str, bool]:
    """Prints each first error. The result says, for each program that fails, whether cu2hip reported that line."""

    def error_of(program: Program) -> str:
        return first_error(platform, program.sources, ported.tree, program.folder)

    failures = {}
    with ThreadPoolExecutor(jobs) as pool:
        for program, error in zip(programs, pool.map(error_of, programs), strict=True):
            if error:
                failures[program.folder] = ported.reported(error)
                verdict = "reported" if failures[program.folder] else "not reported"
                shown = error.replace(f"{ported.tree}/", "")
                print(f"{Path(program.folder).name} ({platform.name}, {verdict}): {shown}", flush=True)
    return failures


def _measure(options: argparse.Namespace, scratch: Path) -> None:
    samples, cuda = options.sdk / "samples", Cuda(options.sdk / "cuda/bin/nvcc")
    if not samples.is_dir() or not cuda.nvcc.is_file():
        raise ToolError(f"{options.sdk} lacks the samples or nvcc; run bin/get-sdks")
    platforms: list[Amd | Nvidia] = [
        Amd(options.rocm or options.sdk / "amd-7.2", options.gpu, options.additive),
        Nvidia(options.nvidia_sdk or options.sdk / "nvidia", cuda),
    ]
    # An additive port is made for AMD's HIP alone.
    versions = [_port_version((platforms[0] if options.additive else platform).hip) for platform in platforms]

    everything = sample_folders(samples)
    folders = matching(everything, options.match)
    programs = _find_programs(folders, samples, cuda, options.jobs)
    print(f"nvcc compiles {len(programs)} of {len(folders)} samples as they are", flush=True)
    if not programs:
        raise ToolError(f"'{options.match}' leaves nothing to measure")

    database = scratch / "compile_commands.json"
    write_database(programs, samples, database)
    flags = ["-p", str(database), f"-j{options.jobs}"]
    flags += [f"--exclude={folder}" for folder in everything if folder not in folders]
    flags += ["--additive"] * options.additive
    ports = {
        version: port(
            options.cu2hip, samples, (options.output or scratch) / version, [*flags, "--hip-version", version]
        )
        for version in dict.fromkeys(versions)
    }

    failed: set[str] = set()
    totals = []
    for platform, version in zip(platforms, versions, strict=True):
        if options.platform not in (platform.name.lower(), "both"):
            continue
        if options.additive and isinstance(platform, Nvidia):
            differing, summary = compare_ptx(cuda, programs, ports[version], options.jobs)
            failed.update(differing)
            totals.append(summary)
            continue
        failures = _compile(platform, programs, ports[version], options.jobs)
        failed.update(failures)
        totals.append(
            f"{platform.name}, HIP {hip_version(platform.hip)}, {platform.gpu}: "
            f"{len(programs) - len(failures)} of {len(programs)} compile; "
            f"cu2hip reported the line of {sum(failures.values())} of {len(failures)} first errors; "
            f"the port took {ports[version].cpu_seconds:.1f} s of CPU time"
        )
    print(*totals, sep="\n")
    if options.platform == "both":
        print(f"Both: {len(programs) - len(failed)} of {len(programs)} compile")


def main() -> int:
    options = _parse_options()
    try:
        with tempfile.TemporaryDirectory(prefix="cu2hip-samples-") as scratch:
            _measure(options, Path(scratch).resolve())
    except (ToolError, OSError) as error:
        print(f"measure-samples: error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
