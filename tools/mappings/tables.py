"""The mapping files, as data. The C++ loader is the one that validates them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml  # type: ignore[import-untyped, unused-ignore]

from .sdks import ToolError, Version, parse_version

KINDS = ("headers", "guards", "namespaces", "functions", "types", "constants", "variables", "macros", "fields")
OLDEST_HIP = (5, 7)
PLATFORMS = ("amd", "nvidia")


@dataclass(eq=False)
class Table:
    path: Path
    settings: dict[str, Any]
    entries: list["Entry"] = field(default_factory=list)

    @property
    def library(self) -> str:
        return str(self.settings["library"])

    @property
    def title(self) -> str:
        return str(self.settings.get("title", self.library))


@dataclass(eq=False)
class Entry:
    name: str
    kind: str
    keys: dict[str, Any]
    table: Table = field(repr=False)
    line: int = 0

    @property
    def place(self) -> str:
        return f"{self.table.path}:{self.line}"

    @property
    def supported(self) -> bool:
        return "unsupported" not in self.keys and "alternative" not in self.table.settings

    @property
    def hip(self) -> str:
        """For a field, the last part alone."""
        return str(self.keys.get("hip", self.name.rpartition(".")[2] if self.kind == "fields" else self.name))

    @property
    def platforms(self) -> tuple[str, ...]:
        return tuple(self.keys.get("platforms", self.table.settings.get("platforms", PLATFORMS)))

    @property
    def proof(self) -> str:
        return str(self.keys.get("proof", self.table.settings.get("proof", "both")))

    def since(self, platform: str) -> Version:
        keys = ("since", "nvidia_since") if platform == "nvidia" else ("since",)
        return max([OLDEST_HIP, *(parse_version(self.keys[key]) for key in keys if key in self.keys)])

    def numbered(self, key: str) -> dict[int, str]:
        return {int(number): str(text) for number, text in self.keys.get(key, {}).items()}


Entries = dict[str, Entry]


def load_table(path: Path) -> Table:
    try:
        loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)(path.read_text(encoding="utf-8"))
        root = loader.get_single_node()
        document = loader.construct_document(root) if root else None
    except (OSError, UnicodeError, yaml.YAMLError) as error:
        raise ToolError(f"{path}: {error}") from error
    if root is None or not isinstance(document, dict) or "library" not in document:
        raise ToolError(f"{path}: not a mapping file: the key 'library' is missing")
    table = Table(path, {key: value for key, value in document.items() if key not in KINDS})
    for section, pairs in root.value:
        if section.value in KINDS:
            for name, _ in pairs.value:
                value = document[section.value][name.value]
                keys = value if isinstance(value, dict) else {"hip": value}
                table.entries.append(Entry(name.value, section.value, keys, table, name.start_mark.line + 1))
    return table


def load_tables(folder: Path) -> list[Table]:
    """The plain tables. Those in subfolders describe cu2hip's own support headers and rules, not HIP."""
    # ptx.yaml lists instructions, in a format of its own.
    tables = [load_table(path) for path in sorted(folder.glob("*.yaml")) if path.name != "ptx.yaml"]
    if not tables:
        raise ToolError(f"{folder} holds no mapping file")
    return tables


def load_overlays(folder: Path) -> list[Table]:
    """The tables of the support headers that a port uses by default."""
    tables = map(load_table, sorted(folder.glob("support/*.yaml")))
    return [table for table in tables if "support" in table.settings and not table.library.startswith("native-")]


def by_name(tables: Iterable[Table]) -> Entries:
    return {entry.name: entry for table in tables for entry in table.entries}
