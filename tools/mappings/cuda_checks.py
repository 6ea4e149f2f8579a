"""The CUDA side of the proof: the tables say of each name what the toolkits' headers say."""

import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from .headers import Symbols
from .libraries import library_of, read_sdk
from .sdks import CLANG, Sdk, parse_version
from .tables import Entries, Entry

# CUB, Thrust and libcu++ have release numbers of their own, and change by more than removal.
_OWN_RELEASES = ("cub", "thrust", "libcudacxx")


@dataclass
class Toolkits:
    """Oldest first. Where they disagree the oldest wins, because HIP follows CUDA 12."""

    sdks: tuple[Sdk, ...]

    @cached_property
    def each(self) -> list[Symbols]:
        return [read_sdk(sdk) for sdk in self.sdks]

    @cached_property
    def symbols(self) -> Symbols:
        return {name: symbol for symbols in reversed(self.each) for name, symbol in symbols.items()}

    def with_header(self, header: str) -> Sdk | None:
        return next((sdk for sdk in self.sdks if sdk.has_header(header)), None)

    def declares(self, entry: Entry) -> bool:
        if entry.kind == "headers":
            return self.with_header(entry.name) is not None
        owner, _, path = entry.name.partition(".")
        return owner in self.symbols and (not path or path in self.symbols[owner].fields)


def defined_guards(sdk: Sdk, header: str, entries: Entries) -> list[str]:
    command = [CLANG, "-xc++", "-w", *(f"-I{folder}" for folder in sdk.includes), "-E", "-dM", "-"]
    output = subprocess.run(command, input=f"#include <{header}>\n", capture_output=True, text=True).stdout
    macros = (line.split()[1] for line in output.splitlines())
    return sorted(name for name in macros if name in entries and entries[name].kind == "guards")


def _removal_faults(entry: Entry, toolkits: Toolkits) -> Iterator[str]:
    removed = parse_version(entry.keys["cuda_removed"]) if "cuda_removed" in entry.keys else None
    had_it = False
    for sdk, symbols in zip(toolkits.sdks, toolkits.each, strict=True):
        if entry.name in symbols and removed and removed <= sdk.version:
            yield f"is marked as removed, but {sdk} has it"
        if entry.name not in symbols and had_it and not removed and entry.table.library not in _OWN_RELEASES:
            yield f"is gone from {sdk}, but has no cuda_removed"
        had_it = entry.name in symbols


def cuda_faults(entry: Entry, entries: Entries, toolkits: Toolkits) -> Iterator[str]:
    if entry.kind == "headers":
        sdk = toolkits.with_header(entry.name)
        if sdk and "*" not in entry.name and entry.table.library not in _OWN_RELEASES:
            guards = defined_guards(sdk, entry.name, entries)
            if guards != sorted(entry.keys.get("defines", [])):
                yield f"defines [{', '.join(guards)}] in {sdk}"
    elif symbol := toolkits.symbols.get(entry.name):
        yield from _removal_faults(entry, toolkits)
        if entry.kind not in (symbol.kind, "guards"):
            yield f"belongs under '{symbol.kind}'"
        if "value" in entry.keys and entry.keys["value"] != symbol.value:
            yield f"has the value {symbol.value} in CUDA"


def unlisted_names(entries: Entries, toolkits: Toolkits) -> Iterator[tuple[str, str]]:
    """Each public name that no table has, with its library."""
    for name, symbol in toolkits.symbols.items():
        if name not in entries and (library := library_of(symbol)):
            yield library, name
