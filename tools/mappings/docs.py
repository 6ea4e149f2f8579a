"""Renders docs/api from the tables."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from .collisions import changed_values, collisions
from .sdks import Version
from .tables import KINDS, PLATFORMS, Entries, Entry, Table, by_name

Pages = dict[str, str]

_BANNER = "<!-- Written by `bin/mappings docs` from mappings/*.yaml. Do not edit. -->"
_PROOFS = {"both": "yes", "amd": "AMD only", "nvidia": "NVIDIA only", "none": "no"}
_STATES = ("Renamed", "Same", "Support header", "Unsupported")
_INTRODUCTION = """What each CUDA name becomes. `cu2hip explain NAME` gives the same facts for one name.

- **Renamed** and **Same** count the names that HIP has. **Support header** counts those that only a header of
  cu2hip's own supplies. **Unsupported** names stay as they are, and are reported with what to do instead.
- The **AMD** and **NVIDIA** columns of each page give the first HIP version that has the name, from 5.7 on.
- **Proven** counts the renamed and same names whose port the [proof](../maintaining-tables.md#the-proof) compiles for
  every platform that they serve. The others need a release that is not packaged.
- A struct's fields are listed only where they differ, and are not counted."""


def _page(title: str, *blocks: str) -> str:
    return "\n\n".join([_BANNER, f"# {title}", *blocks]) + "\n"


def _grid(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A Markdown table, without the columns that are empty."""
    cells = [[str(cell).replace("|", "\\|") for cell in row] for row in rows]
    used = [column for column in range(len(heads)) if any(row[column] for row in cells)]
    lines = (list(heads), ["---"] * len(heads), *cells)
    return "\n".join(f"| {' | '.join(line[column] for column in used)} |" for line in lines)


def _names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _sentence(text: str) -> str:
    escaped = text.replace("*", "\\*").replace("__", "\\_\\_")
    first = text.partition(" ")[0]
    return f"{escaped.capitalize()[0] + escaped[1:] if first.isalpha() and first.islower() else escaped}."


def _number(version: Version) -> str:
    return ".".join(map(str, version))


def _state(entry: Entry, overlay: Entries) -> str:
    if entry.supported:
        return "Renamed" if "hip" in entry.keys else "Same"
    return "Support header" if entry.name in overlay else "Unsupported"


def _remarks(entry: Entry, overlay: Entries) -> str:
    remarks = [_sentence(entry.keys[key]) for key in ("warning", "note") if key in entry.keys]
    if entry.name in overlay:
        remarks.append(f"Ported with `{overlay[entry.name].table.settings['support']}`.")
    if "hip_value" in entry.keys:
        remarks.append(f"{entry.keys['value']} in CUDA, {entry.keys['hip_value']} on AMD.")
    if "nvidia" in entry.keys:
        remarks.append(f"NVIDIA builds keep `{entry.keys['nvidia']}`.")
    if "cuda_removed" in entry.keys:
        remarks.append(f"Removed by NVIDIA in {entry.keys['cuda_removed']}.")
    return " ".join(remarks)


def _mapped(entries: Iterable[Entry], overlay: Entries) -> str:
    def row(entry: Entry) -> list[str]:
        versions = [_number(entry.since(p)) if p in entry.platforms else "no" for p in PLATFORMS]
        hip = f"`{entry.hip}`" if "hip" in entry.keys else "same"
        roc = f"`{entry.keys['roc']}`" if "roc" in entry.keys else ""
        return [f"`{entry.name}`", hip, roc, *versions, _PROOFS[entry.proof], _remarks(entry, overlay)]

    return _grid(("CUDA", "HIP", "`--roc`", "AMD", "NVIDIA", "Proven", "Remarks"), map(row, entries))


def _grouped(groups: dict[str, list[str]]) -> str:
    items = (f"- {text} {_names(names)}" for text, names in groups.items())
    wrapper = textwrap.TextWrapper(120, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, items))


def _differs(field: Entry) -> bool:
    return bool(field.keys.keys() - {"type", "proof"})


def _library_page(table: Table, overlay: Entries) -> str:
    shown = [entry for entry in table.entries if entry.kind != "fields" or _differs(entry)]
    blocks = []
    for kind in KINDS:
        if mapped := [entry for entry in shown if entry.kind == kind and entry.supported]:
            blocks += [f"## {kind.capitalize()}", _mapped(mapped, overlay)]
    supplied, unsupported = defaultdict(list), defaultdict(list)
    for entry in (entry for entry in shown if not entry.supported):
        if entry.name in overlay:
            supplied[f"`{overlay[entry.name].table.settings['support']}`:"].append(entry.name)
        else:
            unsupported[_sentence(entry.keys["unsupported"])].append(entry.name)
    for title, groups in (("Supplied by a support header", supplied), ("Unsupported", unsupported)):
        if groups:
            blocks += [f"## {title}", _grouped(groups)]
    return _page(table.title, *blocks)


def _coverage(tables: Sequence[Table], overlay: Entries) -> str:
    rows: list[list[object]] = []
    total: Counter[str] = Counter()
    heads = ("Names", *_STATES, "Proven")
    for table in tables:
        names = [entry for entry in table.entries if entry.kind != "fields"]
        counts = Counter(_state(entry, overlay) for entry in names)
        counts.update(Names=len(names), Proven=sum(entry.supported and entry.proof == "both" for entry in names))
        total += counts
        rows.append([f"[{table.title}]({table.library}.md)", *(f"{counts[head]:,}" for head in heads)])
    return _grid(("Library", *heads), [*rows, ["**All**", *(f"{total[head]:,}" for head in heads)]])


def _alternatives(tables: Sequence[Table]) -> str:
    rows = ([t.title, _names(t.settings.get("prefixes", ())), _sentence(t.settings["alternative"])] for t in tables)
    return _grid(("Library", "Prefixes", "Instead"), rows)


def _values_page(entries: Entries) -> str:
    rows = (
        [f"`{entry.name}`", entry.keys["value"], f"`{entry.hip}`", entry.keys["hip_value"]]
        for entry in changed_values(entries)
    )
    text = "Using these by name is safe. Code that casts, stores or indexes with their numbers is wrong on AMD."
    return _page("Constants that change value", text, _grid(("CUDA", "Value", "HIP", "Value on AMD"), rows))


def _collisions_page(entries: Entries) -> str:
    rows = ([f"`{hip}`", _names(names)] for hip, names in collisions(entries).items())
    text = (
        "CUDA tells these types and constants apart, and HIP does not. Two overloads that differ only in such types\n"
        "become a redefinition, and two such constants in one `switch` become a duplicate case."
    )
    return _page("Names that fall on one HIP name", text, _grid(("HIP", "CUDA"), rows))


def _as_ported(table: Table, overlay: Entries) -> Table:
    """Where a support header takes the place of a library that only AMD has, only `--plain` uses that one's names."""
    if table.settings.get("platforms") != ["amd"]:
        return table
    shown = replace(table, entries=[])
    for entry in table.entries:
        own = overlay.get(entry.name)
        if own and not own.keys.get("hip", "").startswith("hip") and ("hip" in entry.keys or not own.supported):
            shown.entries.append(replace(entry, keys={"unsupported": own.keys.get("unsupported", "")}))
        else:
            shown.entries.append(entry)
    return shown


def render_pages(tables: Sequence[Table], overlays: Sequence[Table]) -> Pages:
    """Each page's text, by file name."""
    tables = [_as_ported(table, by_name(overlays)) for table in tables]
    entries = by_name(tables)
    overlay = {name: entry for name, entry in by_name(overlays).items() if entry.supported}
    ordered = sorted(tables, key=lambda table: table.title.lower())
    ported = [table for table in ordered if "alternative" not in table.settings]
    index = _page(
        "API reference",
        _INTRODUCTION,
        "## Coverage",
        _coverage(ported, overlay),
        "See also the [constants that change value](changed-values.md), and the\n"
        "[names that fall on one HIP name](collisions.md).",
        "## Libraries with no HIP counterpart",
        "These are recognised by their headers and prefixes, and reported once a file.",
        _alternatives([table for table in ordered if table not in ported]),
    )
    pages = {"README.md": index, "changed-values.md": _values_page(entries), "collisions.md": _collisions_page(entries)}
    return pages | {f"{table.library}.md": _library_page(table, overlay) for table in ported}


def _leftovers(pages: Pages, folder: Path) -> list[Path]:
    """Generated pages whose table is gone."""
    others = (path for path in sorted(folder.glob("*.md")) if path.name not in pages)
    return [path for path in others if path.read_bytes().startswith(_BANNER.encode())]


def stale_pages(pages: Pages, folder: Path) -> list[Path]:
    paths = {folder / name: text.encode() for name, text in pages.items()}
    return [p for p, text in paths.items() if not p.is_file() or p.read_bytes() != text] + _leftovers(pages, folder)


def write_pages(pages: Pages, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in _leftovers(pages, folder):
        path.unlink()
    for name, text in pages.items():
        (folder / name).write_bytes(text.encode())
