"""Runs command lines with AMD's programs and with cu2hip: side_by_side.py AMD-FOLDER OUR-FOLDER PROJECT CASES.

Each line of CASES runs twice, in fresh copies of PROJECT, with one of the folders first on PATH. The two runs must
agree in every aspect of an Outcome, but for those that follow a '#' on the line. In those they must differ.
"""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import asdict, dataclass
from pathlib import Path


@dataclass
class Outcome:
    status: int
    files: list[str]
    code: dict[str, list[str]]
    statistics: list[str]
    warns: bool


def contents(folder: Path) -> dict[str, str]:
    return {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*") if path.is_file()}


def tokens(code: str) -> list[str]:
    """Leaves out the runtime's header, which the programs add in different places and forms."""
    return re.findall(r"\w+|\S", re.sub(r"#include .hip/hip_runtime.h.", "", code))


def statistics(messages: str, tables: list[str]) -> list[str]:
    printed = re.findall(r"^(?:\[HIPIFY\] info: .*|  \S.*: [\d.]+)$", messages, re.MULTILINE)
    lines = printed + [line for table in tables for line in table.splitlines()]
    return [re.sub(r"(TIME ELAPSED s).*", r"\1", line) for line in lines]


def run(programs: str, project: Path, command: str) -> Outcome:
    folder = project.with_name("scratch")
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(project, folder)
    environment = {**os.environ, "PATH": programs + os.pathsep + os.environ["PATH"], "TMPDIR": str(project.parent)}
    done = subprocess.run(["bash", "-c", command], cwd=folder, env=environment, capture_output=True, text=True)
    before = contents(project)
    written = {name: text for name, text in contents(folder).items() if before.get(name) != text}
    code = {name: tokens(text) for name, text in written.items() if not name.endswith(".csv")}
    return Outcome(
        status=done.returncode,
        files=sorted(written),
        code={"standard output": tokens(done.stdout), **code},
        statistics=statistics(done.stderr, [text for name, text in written.items() if name.endswith(".csv")]),
        warns=re.search(r":\d+: (warning|error):", done.stderr) is not None,
    )


def agrees(amd_folder: str, our_folder: str, project: Path, case: str) -> bool:
    command, _, expected = case.partition("#")
    theirs, ours = (asdict(run(programs, project, command)) for programs in (amd_folder, our_folder))
    # A file that only one of them writes is already a difference in the files.
    shared = theirs["code"].keys() & ours["code"].keys()
    for outcome in (theirs, ours):
        outcome["code"] = {name: outcome["code"][name] for name in shared}
    surprises = {aspect for aspect in theirs if theirs[aspect] != ours[aspect]} ^ set(expected.split())
    for aspect in sorted(surprises):
        print(f"{case}\n  {aspect}, AMD:    {theirs[aspect]}\n  {aspect}, cu2hip: {ours[aspect]}")
    return not surprises


def main() -> int:
    amd_folder, our_folder, project, cases = sys.argv[1:]
    lines = [line for line in Path(cases).read_text().splitlines() if line and not line.startswith("#")]
    results = [agrees(amd_folder, our_folder, Path(project).resolve(), line) for line in lines]
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
