"""Finds out which names of the tables PyTorch's renaming ports, by running it on each."""

import re
import tempfile
import textwrap
from collections.abc import Sequence
from pathlib import Path

from mappings.tables import Entry, load_tables

from .package import Pytorch

# Names that only a rule's table has.
_COMPILER_MACROS = {"__CUDACC__": "__HIPCC__"}


def _rename_lines(pytorch: Pytorch, lines: Sequence[str]) -> list[str]:
    with tempfile.TemporaryDirectory() as scratch:
        probe = Path(scratch).resolve() / "probe.cpp"
        probe.write_text("\n" + "\n".join(lines) + "\n")
        return pytorch.rename(probe.parent, [probe])[0].read_text().splitlines()[-len(lines) :]


def _words_in(folder: Path) -> set[str]:
    headers = (path for path in folder.glob("hip*/**/*") if path.is_file())
    return {word for path in headers for word in re.findall(r"\w+", path.read_text(errors="replace"))}


def _listed(key: str, items: Sequence[str]) -> str:
    quoted = (f'"{item}"' if "*" in item or ":" in item else item for item in sorted(set(items)))
    lines = textwrap.wrap(", ".join(quoted), 118, break_long_words=False, break_on_hyphens=False)
    return f"{key}: [\n" + "".join(f"  {line}\n" for line in lines) + "  ]\n"


def _names(pytorch: Pytorch, entries: Sequence[Entry], amd_headers: Path) -> list[str]:
    wanted = {entry.name: entry.hip for entry in entries if entry.kind not in ("headers", "fields")} | _COMPILER_MACROS
    declared = _words_in(amd_headers)
    results = _rename_lines(pytorch, list(wanted))
    return [
        name
        for (name, hip), result in zip(wanted.items(), results, strict=True)
        if result == hip or (result != name and result in declared)
    ]


def _headers(pytorch: Pytorch, entries: Sequence[Entry], amd_headers: Path) -> list[str]:
    wanted = {entry.name: entry.hip for entry in entries if entry.kind == "headers"}
    results = _rename_lines(pytorch, [f"#include <{path.replace('*', 'any.h')}>" for path in wanted])
    paths = (line.removeprefix("#include <").removesuffix(">") for line in results)
    return [
        name
        for (name, hip), path in zip(wanted.items(), paths, strict=True)
        if path == hip.replace("*", "any.h") or (path != name and (amd_headers / path).is_file())
    ]


def render(pytorch: Pytorch, tables: Path, amd_headers: Path) -> str:
    entries = [entry for table in load_tables(tables) for entry in table.entries if "hip" in entry.keys]
    return (
        "# Written by `bin/check-pytorch renames --write`. Do not edit.\n"
        f"# The tables' names that PyTorch {pytorch.version} renames as they do, or to another name that HIP has.\n"
        "version: 1\n"
        + _listed("headers", _headers(pytorch, entries, amd_headers))
        + _listed("names", _names(pytorch, entries, amd_headers))
    )
