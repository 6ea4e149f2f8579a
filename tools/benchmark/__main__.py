"""Times cu2hip beside hipify-perl, and hipify-clang where it is installed, on NVIDIA's samples.

Run it on a machine that does nothing else. It uses a cache of its own.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from samples.compilers import ToolError
from samples.options import CACHE, ROOT, path
from samples.porting import write_database
from samples.programs import SOURCE_SUFFIXES, Program, read_program, sample_folders

from .generated import write_tree
from .timing import Cost, measure, median

SUFFIXES = SOURCE_SUFFIXES | {".cuh", ".h", ".hpp", ".inl"}
REPEATS = 9


def _parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("bin/benchmark", description=__doc__)
    add = parser.add_argument
    add("--match", metavar="GLOB", default="*", help="only the samples whose name matches, as in 'matrix*'")
    add("--scale", metavar="FILES", type=int, default=5000, help="the size of the generated tree; 0 leaves it out")
    add("--sdk", metavar="DIR", type=path, default=os.environ.get("CU2HIP_SDK_DIR") or str(CACHE / "sdk"))
    add("--cu2hip", metavar="FILE", type=path, default=ROOT / "build/bin/cu2hip", help="the program to measure")
    return parser.parse_args()


def _show(what: str, cost: Cost, remark: str = "") -> Cost:
    worker = f"{cost.worker_megabytes:.0f}" if cost.worker_megabytes else "-"
    print(f"{what:<40}{cost.cpu:9.2f}{cost.wall:9.2f}{cost.megabytes:7.0f}{worker:>11}  {remark}".rstrip(), flush=True)
    return cost


class Bench:
    def __init__(self, cu2hip: Path, scratch: Path) -> None:
        self.cu2hip, self.scratch, self.cache = cu2hip, scratch, scratch / "cache"

    def run(self, folder: Path, arguments: Sequence[str | Path], *, keeps_results: bool = False) -> Cost:
        if not keeps_results:
            shutil.rmtree(self.cache / "cu2hip/units", ignore_errors=True)
            shutil.rmtree(self.scratch / "out", ignore_errors=True)
        return measure([self.cu2hip, *arguments], folder, self.cache)

    def port(self, folder: Path, *flags: str, keeps_results: bool = False) -> Cost:
        return self.run(folder, ["port", ".", "-o", self.scratch / "out", *flags], keeps_results=keeps_results)


def _copy_sources(samples: Path, folders: list[str], tree: Path) -> list[Path]:
    """Data files and build files are left out, since only cu2hip would work on them."""
    files = [file for folder in ["Common", *folders] for file in sorted((samples / folder).rglob("*"))]
    sources = [file.relative_to(samples) for file in files if file.suffix in SUFFIXES]
    for source in sources:
        (tree / source).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(samples / source, tree / source)
    return sources


def _time_hipify(bench: Bench, tree: Path, sources: list[Path], programs: list[Program], sdk: Path) -> Cost:
    copy = shutil.copytree(tree, bench.scratch / "peer")
    if clang := shutil.which("hipify-clang"):
        units = [source.path for program in programs for source in program.sources if (tree / source.path).is_file()]
        command = [clang, "--no-output", f"--cuda-path={sdk}/cuda", "-I", "Common", *units]
        _show("hipify-clang, without the headers", measure(command, copy, bench.cache, range(256)))
    perl = sdk / "hipify/bin/hipify-perl"
    if not perl.is_file():
        raise ToolError(f"{sdk} lacks hipify-perl; run bin/get-sdks")
    cost = measure(["perl", perl, "-quiet-warnings", "-inplace", *sources], copy, bench.cache, [0])
    return _show("hipify-perl -quiet-warnings", cost)


def _time_one_file(bench: Bench, tree: Path, file: str, database: str) -> None:
    _show(f"port of {Path(file).name}", median([bench.run(tree, ["port", file, database]) for _ in range(REPEATS)]))
    commit = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.org", "commit", "-qm", "samples"]
    for words in ["init", "-q"], ["add", "."], commit:
        subprocess.run(["git", *words], cwd=tree, check=True)
    with (tree / file).open("a") as source:
        source.write("\nint changed;\n")
    checks = [bench.run(tree, ["check", ".", database, "--changed-since=HEAD"]) for _ in range(REPEATS)]
    _show("check, with that file changed", median(checks))


def _time_samples(bench: Bench, sdk: Path, match: str) -> None:
    samples, tree = sdk / "samples", bench.scratch / "samples"
    folders = [folder for folder in sample_folders(samples) if fnmatchcase(Path(folder).name, match)]
    programs = [read_program(samples, folder) for folder in folders]
    files = [source.path for program in programs for source in program.sources if source.path.endswith(".cu")]
    if not files:
        raise ToolError(f"'{match}' leaves nothing to measure in {samples}; bin/get-sdks unpacks the samples")
    sources = _copy_sources(samples, folders, tree)
    write_database(programs, tree, bench.scratch / "compile_commands.json")
    database = f"-p{bench.scratch}"

    print(f"{f'{len(folders)} samples, {len(sources)} files':<40}{'CPU s':>9}{'wall s':>9}{'MB':>7}{'worker MB':>11}")
    perl = _time_hipify(bench, tree, sources, programs, sdk)
    empty = bench.port(tree, database, "-j2")
    one = bench.port(tree, database, "-j1")
    two = bench.port(tree, database, "-j2")
    again = bench.port(tree, database, "-j2", keeps_results=True)
    _show("port", two, f"{two.cpu / perl.cpu:.2f} of hipify-perl's CPU time")
    _show("port, with an empty cache", empty, f"{empty.cpu / two.cpu - 1:+.0%}")
    _show("port, on one core", one, f"two cores are {one.wall / two.wall:.2f} times as fast")
    _show("port, again", again, f"{two.wall / again.wall:.1f} times as fast")
    files.sort(key=lambda file: (tree / file).stat().st_size)
    _time_one_file(bench, tree, files[len(files) // 2], database)


def _time_growth(bench: Bench, small: tuple[int, int], large: tuple[int, int]) -> None:
    costs = []
    for files, lines in small, large:
        tree = bench.scratch / f"generated-{files}-{lines}"
        shutil.rmtree(tree, ignore_errors=True)
        write_tree(tree, files, lines)
        costs.append(bench.port(tree, "-j2"))
        growth = f"{costs[1].cpu / costs[0].cpu:.1f} times the CPU time" if costs[1:] else ""
        _show(f"port of {files} x {lines} generated lines", costs[-1], growth)


def main() -> int:
    options = _parse_options()
    try:
        with tempfile.TemporaryDirectory(prefix="cu2hip-benchmark-") as scratch:
            bench = Bench(options.cu2hip, Path(scratch).resolve())
            _time_samples(bench, options.sdk, options.match)
            if options.scale >= 10:
                _time_growth(bench, (options.scale // 10, 200), (options.scale, 200))
                _time_growth(bench, (1, options.scale * 2), (1, options.scale * 20))
    except (ToolError, OSError, subprocess.CalledProcessError) as error:
        print(f"benchmark: error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
