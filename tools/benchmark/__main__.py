"""Times cu2hip beside hipify-perl and hipify-clang, on NVIDIA's samples and on ggml's CUDA back end.

'bin/get-sdks --benchmark' gets them. Run it on a machine that does nothing else. It uses a cache of its own.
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
from .timing import Cost, measure, median, total

SUFFIXES = SOURCE_SUFFIXES | {".cuh", ".h", ".hpp", ".inl"}
REPEATS = 9


def _parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("bin/benchmark", description=__doc__)
    add = parser.add_argument
    add("--match", metavar="GLOB", default="*", help="only the samples whose name matches, as in 'matrix*'")
    add("--scale", metavar="FILES", type=int, default=5000, help="the size of the generated tree; 0 leaves it out")
    add("--no-hipify-clang", action="store_true", help="leave out hipify-clang, which takes five minutes")
    add("--no-ggml", action="store_true", help="leave out the template-heavy code base")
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


def _peer(sdk: Path, name: str) -> Path:
    if not (program := sdk / "hipify/bin" / name).is_file():
        raise ToolError(f"{sdk} lacks {name}; run bin/get-sdks --benchmark")
    return program


def _time_hipify_perl(bench: Bench, tree: Path, sdk: Path) -> Cost:
    copy = shutil.copytree(tree, bench.scratch / f"peer-{tree.name}")
    sources = sorted(file for file in copy.rglob("*") if file.suffix in SUFFIXES)
    cost = measure(["perl", _peer(sdk, "hipify-perl"), "-quiet-warnings", "-inplace", *sources], copy, bench.cache, [0])
    return _show("hipify-perl -quiet-warnings", cost)


def _time_hipify_clang(bench: Bench, tree: Path, programs: list[Program], sdk: Path) -> Cost:
    """Each source has a process, since one that lacks a header can end the whole run."""
    flags = {tree / source.path: source.preprocessor_flags(tree) for program in programs for source in program.sources}
    command: list[str | Path] = [_peer(sdk, "hipify-clang"), "--no-output"]
    costs = [
        measure([*command, file, "--", *flags.get(file, ["-ICommon"])], tree, bench.cache, range(-64, 256))
        for file in sorted(tree.rglob("*"))
        if file.suffix in SOURCE_SUFFIXES
    ]
    return _show(f"hipify-clang, {len(costs)} sources", total(costs))


def _time_check(bench: Bench, tree: Path, file: str, *flags: str) -> None:
    commit = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@example.org", "commit", "-qm", "all"]
    for words in ["init", "-q"], ["add", "."], commit:
        subprocess.run(["git", *words], cwd=tree, check=True)
    with (tree / file).open("a") as source:
        source.write("\nint changed;\n")
    checks = [bench.run(tree, ["check", ".", *flags, "--changed-since=HEAD"]) for _ in range(REPEATS)]
    _show(f"check, with {Path(file).name} changed", median(checks))


def _of_median_size(tree: Path, files: list[str]) -> str:
    return sorted(files, key=lambda file: (tree / file).stat().st_size)[len(files) // 2]


def _heading(what: str) -> None:
    print(f"{what:<40}{'CPU s':>9}{'wall s':>9}{'MB':>7}{'worker MB':>11}")


def _time_samples(bench: Bench, sdk: Path, match: str, *, skips_clang: bool) -> None:
    samples, tree = sdk / "samples", bench.scratch / "samples"
    folders = [folder for folder in sample_folders(samples) if fnmatchcase(Path(folder).name, match)]
    programs = [read_program(samples, folder) for folder in folders]
    files = [source.path for program in programs for source in program.sources if source.path.endswith(".cu")]
    if not files:
        raise ToolError(f"'{match}' leaves nothing to measure in {samples}; bin/get-sdks unpacks the samples")
    sources = _copy_sources(samples, folders, tree)
    write_database(programs, tree, bench.scratch / "compile_commands.json")
    database = f"-p{bench.scratch}"

    _heading(f"{len(folders)} samples, {len(sources)} files")
    perl = _time_hipify_perl(bench, tree, sdk)
    empty = bench.port(tree, database, "-j2")
    one = bench.port(tree, database, "-j1")
    two = bench.port(tree, database, "-j2")
    again = bench.port(tree, database, "-j2", keeps_results=True)
    _show("port", two, f"{two.cpu / perl.cpu:.2f} of hipify-perl's CPU time")
    _show("port, with an empty cache", empty, f"{empty.cpu / two.cpu - 1:+.0%}")
    _show("port, on one core", one, f"two cores are {one.wall / two.wall:.2f} times as fast")
    _show("port, again", again, f"{two.wall / again.wall:.1f} times as fast")
    file = _of_median_size(tree, files)
    _show(f"port of {Path(file).name}", median([bench.run(tree, ["port", file, database]) for _ in range(REPEATS)]))
    _time_check(bench, tree, file, database)
    if not skips_clang:
        clang = _time_hipify_clang(bench, tree, programs, sdk)
        print(f"hipify-clang takes {clang.cpu / two.cpu:.0f} times the port's CPU time")


def _time_templates(bench: Bench, sdk: Path) -> None:
    if not (sdk / "ggml").is_dir():
        raise ToolError(f"{sdk} lacks ggml; run bin/get-sdks --benchmark")
    flags = "-Iinclude", "-Isrc"
    whole = shutil.copytree(sdk / "ggml", bench.scratch / "ggml")
    core = shutil.copytree(whole, bench.scratch / "core", ignore=shutil.ignore_patterns("template-instances"))
    units = [str(file.relative_to(core)) for file in sorted(core.rglob("*.cu"))]
    _heading(f"ggml's CUDA back end, {len(units)} sources")
    perl = _time_hipify_perl(bench, core, sdk)
    port = bench.port(core, *flags)
    _show("port", port, f"{port.cpu / perl.cpu:.2f} of hipify-perl's CPU time")
    more = bench.port(whole, *flags)
    instances = len(list(whole.rglob("*.cu"))) - len(units)
    _show(f"port, with {instances} template instances", more, f"{more.cpu / port.cpu:.2f} times the CPU time")
    _time_check(bench, core, _of_median_size(core, units), *flags)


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
            _time_samples(bench, options.sdk, options.match, skips_clang=options.no_hipify_clang)
            if not options.no_ggml:
                _time_templates(bench, options.sdk)
            if options.scale >= 10:
                _time_growth(bench, (options.scale // 10, 200), (options.scale, 200))
                _time_growth(bench, (1, options.scale * 2), (1, options.scale * 20))
    except (ToolError, OSError, subprocess.CalledProcessError) as error:
        print(f"benchmark: error: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
