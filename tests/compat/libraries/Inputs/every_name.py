"""Prints a source that names every type and constant, and every qualified name, of some support headers' tables.

every_name.py ROOT HEADER...
"""

import os
import sys
from pathlib import Path

import yaml  # type: ignore[import-untyped, unused-ignore]

SUPPORT = os.environ["SUPPORT_HEADERS"]


def uses(kind: str, cuda: str, hip: str) -> str:
    if "::" in hip:
        return f"namespace alias = {hip};" if kind == "namespaces" else f"using {hip};"
    if kind == "types":
        return f"typedef {hip} Type;"
    if kind != "constants":
        return ""
    # The runtime's names for the JIT options are newer than the packaged toolkit.
    is_declared = not cuda.startswith(("cudaJit", "cudaPrefer"))
    same = f'static_assert((long long){hip} == (long long){cuda}, "{cuda}");' if is_declared else ""
    return f"enum : long long {{ value = {hip} }};\n#if !CU2HIP_FOR_AMD\n{same}\n#endif"


def main(root: Path, headers: list[str]) -> None:
    for header in headers:
        print(f'#include "{SUPPORT}/{header}.h"')
        table = yaml.safe_load((root / f"mappings/support/{header}.yaml").read_text())
        for kind in ("namespaces", "functions", "types", "constants", "variables"):
            for index, (cuda, entry) in enumerate(table.get(kind, {}).items()):
                keys = {"hip": entry} if isinstance(entry, str) else entry
                # No packaged SDK has the names of HIP 7.
                if keys.get("since", "").startswith("7"):
                    continue
                print("#if CU2HIP_FOR_AMD" if keys.get("proof") == "amd" else "#if 1")
                print(f"namespace {header}_{kind}{index} {{\n{uses(kind, cuda, keys.get('hip', cuda))}\n}}\n#endif")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
