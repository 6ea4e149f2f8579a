"""Finds what HIP cannot tell apart, which breaks overloads and switches that CUDA accepts."""

from collections import defaultdict

from .tables import Entries, Entry

# Without these, as for a name that CUDA has removed, nothing tells a name from its aliases.
_IDENTITY_KEYS = {"types": {"type", "form"}, "constants": {"value"}}


def _cuda_identity(entry: Entry, entries: Entries) -> object:
    """Equal for two names of one thing, such as a typedef and its struct."""
    if entry.kind == "constants":
        return entry.keys.get("type"), entry.keys["value"]
    while entry.keys.get("type") in entries:
        entry = entries[entry.keys["type"]]
    return entry.keys.get("type", entry.name)


def collisions(entries: Entries) -> dict[str, list[str]]:
    """Each HIP type or constant on which distinct CUDA ones fall, with their names."""
    groups: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries.values():
        if entry.supported and entry.keys.keys() & _IDENTITY_KEYS.get(entry.kind, set()):
            groups[entry.hip].append(entry)
    return {
        hip: sorted(entry.name for entry in group)
        for hip, group in sorted(groups.items())
        if len({_cuda_identity(entry, entries) for entry in group}) > 1
    }


def changed_values(entries: Entries) -> list[Entry]:
    return [entry for entry in entries.values() if "hip_value" in entry.keys]
