"""Whether nvcc makes the same PTX of an additive port as of the original."""

import re
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .compilers import LIMITED, Cuda, Source
from .porting import Port
from .programs import Program

INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*[<"]([^>"\n]+)', re.MULTILINE)
LINE_INFORMATION = re.compile(r"^\s*(\.loc|\.file|//).*\n", re.MULTILINE)
# The names of what only one file knows have hashes of it, and for some files the number of nvcc's process.
FILE_HASH = re.compile(r"\d+(_INTERNAL_|_GLOBAL__N__)[0-9a-f]{8}(_\d+_\w+?_cu_)[0-9a-f]{8}(?:_\d+)?")
# Added lines change the numbers that assertions and messages print.
WITHOUT_LINES = "-D__LINE__=0"


def _files_of(source: Source, tree: Path) -> set[Path]:
    """The files of the tree that the source may include, in any branch."""
    found = {(tree / source.path).resolve()}
    unread = list(found)
    while unread:
        file = unread.pop()
        for name in INCLUDE.findall(file.read_bytes()):
            folders = [file.parent, *(tree / folder for folder in source.includes)]
            headers = {(folder / name.decode(errors="replace")).resolve() for folder in folders}
            new = {header for header in headers if header.is_file() and header.is_relative_to(tree)} - found
            found |= new
            unread += new
    return {file.relative_to(tree) for file in found}


def _ptx(cuda: Cuda, source: Source, files: set[Path], tree: Path, place: Path) -> str | None:
    """Compiles a copy, so that __FILE__ is the same for both trees. Nothing if nvcc fails."""
    shutil.rmtree(place, ignore_errors=True)
    for file in files:
        (place / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(tree / file, place / file)
    is_cuda, output = source.path.endswith(".cu"), place / "output"
    command = [*LIMITED, *cuda.command(source, place), WITHOUT_LINES, "-ptx" if is_cuda else "-c", "-o", str(output)]
    if subprocess.run(command, capture_output=True, check=False).returncode != 0:
        return None
    text = LINE_INFORMATION.sub("", output.read_text()) if is_cuda else ""
    return FILE_HASH.sub(r"\1\2", text)


def _fault_of(cuda: Cuda, source: Source, ported: Port) -> str | None:
    """Nothing if the port has edited none of the source's files, and empty if the PTX is the same."""
    files = _files_of(source, ported.samples)
    if all((ported.samples / file).read_bytes() == (ported.tree / file).read_bytes() for file in files):
        return None
    with tempfile.TemporaryDirectory() as scratch:
        place = Path(scratch, "tree")
        before, after = (_ptx(cuda, source, files, tree, place) for tree in (ported.samples, ported.tree))
    if before is None or after is None:
        return f"{source.path} does not compile {'before' if before is None else 'after'} the port"
    return "" if before == after else f"{source.path} gives other PTX"


def compare_ptx(cuda: Cuda, programs: list[Program], ported: Port, jobs: int) -> tuple[set[str], str]:
    """Prints each difference. Returns the folders of the programs that have one, and a summary."""
    units = [(program, source) for program in programs for source in program.sources]
    with ThreadPoolExecutor(jobs) as pool:
        faults = list(pool.map(lambda unit: _fault_of(cuda, unit[1], ported), units))
    differing = set()
    for (program, _), fault in zip(units, faults, strict=True):
        if fault:
            differing.add(program.folder)
            print(f"{Path(program.folder).name} (NVIDIA): {fault}", flush=True)
    return differing, (
        f"NVIDIA, without HIP: {len(programs) - len(differing)} of {len(programs)} give the same PTX; "
        f"{faults.count(None)} of {len(units)} sources read no edited file"
    )
