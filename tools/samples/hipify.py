"""Counts NVIDIA's samples that compile for AMD after hipify-perl, by the method of bin/measure-samples.

Nearly all of them fail for one reason: hipify-perl replaces their include of Common/helper_cuda.h. --helped shows what
lies behind that. It keeps the include, takes Common as cu2hip ports it, and adds -I for the headers of HIP's libraries.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from .compilers import Amd, Cuda, ToolError, first_error, hip_version
from .options import CACHE, common_parser
from .porting import port
from .programs import SOURCE_SUFFIXES, Program, compiles_as_it_is, matching, read_program, sample_folders

HEADER_SUFFIXES = {".cuh", ".h", ".hpp", ".hxx", ".inc", ".inl"}
HELPER, DISGUISED_HELPER = b"helper_cuda.h", b"disguised_helper.h"
LIBRARIES = ("hipblas", "hipfft", "hiprand", "hipsolver", "hipsparse")


def _replace_in(files: list[Path], old: bytes, new: bytes) -> None:
    for file in files:
        file.write_bytes(file.read_bytes().replace(old, new))


def _port(options: argparse.Namespace, script: Path, folders: list[str], tree: Path) -> None:
    samples = options.sdk / "samples"
    for folder in folders if options.helped else ["Common", *folders]:
        shutil.copytree(samples / folder, tree / folder)
    files = [file for file in tree.rglob("*") if file.suffix in SOURCE_SUFFIXES | HEADER_SUFFIXES]
    if options.helped:
        _replace_in(files, HELPER, DISGUISED_HELPER)
    result = subprocess.run([script, "-quiet-warnings", "-inplace", *files], capture_output=True, check=False)
    if result.returncode != 0:
        raise ToolError(f"{script} failed: {result.stderr.decode(errors='replace')[-2000:]}")
    if options.helped:
        _replace_in(files, DISGUISED_HELPER, HELPER)
        port(options.cu2hip, samples / "Common", tree / "Common", [f"-j{options.jobs}"])


def _measure(options: argparse.Namespace, tree: Path) -> None:
    samples, script = options.sdk / "samples", options.sdk / "hipify/bin/hipify-perl"
    cuda, amd = Cuda(options.sdk / "cuda/bin/nvcc"), Amd(options.sdk / "amd-7.2", "gfx942")
    if not (samples.is_dir() and script.is_file() and cuda.nvcc.is_file()):
        raise ToolError(f"{options.sdk} lacks the samples, hipify-perl or nvcc; run bin/get-sdks")
    candidates = [read_program(samples, folder) for folder in matching(sample_folders(samples), options.match)]
    programs = [program for program in candidates if compiles_as_it_is(program, samples, cuda, CACHE / "samples")]
    if not programs:
        raise ToolError(f"'{options.match}' leaves nothing to measure")
    _port(options, script, [program.folder for program in programs], tree)
    more_includes = [str(amd.hip / "include" / library) for library in LIBRARIES if options.helped]

    def error_of(program: Program) -> str:
        sources = [replace(source, includes=source.includes + more_includes) for source in program.sources]
        return first_error(amd, sources, tree, program.folder)

    compiled = 0
    with ThreadPoolExecutor(options.jobs) as pool:
        for program, error in zip(programs, pool.map(error_of, programs), strict=True):
            if error:
                print(f"{Path(program.folder).name}: {error.replace(f'{tree}/', '')}", flush=True)
            else:
                compiled += 1
    print(f"hipify-perl, HIP {hip_version(amd.hip)}, {amd.gpu}: {compiled} of {len(programs)} compile")


def main() -> int:
    parser = common_parser("bin/measure-hipify", __doc__)
    parser.add_argument("--helped", action="store_true", help="repair what the samples share")
    options = parser.parse_args()
    if options.additive:
        parser.error("hipify-perl has no additive style")
    try:
        with tempfile.TemporaryDirectory(prefix="cu2hip-samples-") as scratch:
            _measure(options, options.output or Path(scratch).resolve())
    except (ToolError, OSError) as error:
        print(f"measure-hipify: error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
