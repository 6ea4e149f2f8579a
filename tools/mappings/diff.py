"""Lists what one release of CUDA or HIP adds, removes or changes, and which entries that touches."""

import re
from collections import defaultdict
from collections.abc import Iterator

from .headers import Symbol, Symbols
from .libraries import library_of, read_sdk
from .sdks import Sdk, ToolError
from .tables import Entries


def _stem(name: str) -> str:
    """What a CUDA name and its HIP name usually share, as CU_STREAM_DEFAULT and hipStreamDefault do."""
    return re.sub(r"^(cuda|cu|nv|hip)|_t$|_", "", name.lower())


def _facts(symbol: Symbol) -> set[str]:
    facts = {str(signature) for signature in symbol.signatures}
    facts |= {f"{field_type} {field}" for field, field_type in symbol.fields.items()}
    if symbol.value is not None:
        facts.add(f"value {symbol.value}")
    if symbol.kind == "types" and symbol.type:
        facts.add(symbol.type)
    return facts


def _public_names(sdk: Sdk) -> Symbols:
    symbols = read_sdk(sdk).items()
    if sdk.platform == "cuda":
        return {name: symbol for name, symbol in symbols if library_of(symbol)}
    return {name: symbol for name, symbol in symbols if not re.search(r"^operator|_H(PP)?_*$|^__(ockl|ocml)", name)}


def differences(old: Sdk, new: Sdk, entries: Entries) -> Iterator[str]:
    if old.platform != new.platform:
        raise ToolError(f"cannot compare {old} with {new}")
    users: dict[str, list[str]] = defaultdict(list)
    candidates: dict[str, list[str]] = defaultdict(list)
    for entry in entries.values():
        if entry.kind != "fields":
            (users[entry.hip] if entry.supported else candidates[_stem(entry.name)]).append(entry.name)

    def remark(name: str) -> str:
        if new.platform == "cuda":
            return f"  [{entries[name].table.library}]" if name in entries else "  [in no table]"
        if name in users:
            return f"  [serves {', '.join(users[name])}]"
        return f"  [may serve {', '.join(candidates[_stem(name)])}]" if _stem(name) in candidates else ""

    before, after = _public_names(old), _public_names(new)
    for name in sorted(before.keys() | after.keys()):
        if name not in before:
            yield f"added {name}{remark(name)}"
        elif name not in after:
            yield f"removed {name}{remark(name)}"
        elif (was := _facts(before[name])) != (now := _facts(after[name])):
            yield f"changed {name}{remark(name)}"
            yield from (f"    - {fact}" for fact in sorted(was - now))
            yield from (f"    + {fact}" for fact in sorted(now - was))
