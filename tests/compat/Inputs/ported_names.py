"""Applies the device functions' overlay tables with the preprocessor, so a test can be written in CUDA's names.

ported_names.py ROOT            prints a header that includes each support header and renames as the port would
ported_names.py ROOT SOURCE     fails unless the preprocessed SOURCE uses every function of every table
"""

import os
import re
import sys
from pathlib import Path

SUPPORT = os.environ["SUPPORT_HEADERS"]

ENTRY = re.compile(r'  (\w+): (?:\{hip: )?"?([\w:]*)')
# The tables of device functions. Those of warps and libraries have their own tests.
TABLES = [
    "address_space",
    "arithmetic",
    "bfloat16",
    "cache_hints",
    "control",
    "directed_rounding",
    "dot_product",
    "dpx",
    "float_to_integer",
    "half",
    "half_arithmetic",
    "half_comparison",
    "integer",
    "qualifiers",
    "scoped_atomics",
    "simd",
    "surface",
]


def tables(root: Path) -> list[Path]:
    return [root / f"mappings/support/{name}.yaml" for name in TABLES]


def entries(table: Path, kinds: tuple[str, ...]) -> dict[str, str]:
    """Each CUDA name with its new name, which is empty where it stays."""
    found = {}
    kind = ""
    for line in table.read_text().splitlines():
        if not line.startswith(" "):
            kind = line.partition(":")[0]
        elif kind in kinds and (entry := ENTRY.match(line)):
            found[entry[1]] = entry[2]
    return found


def print_header(root: Path) -> None:
    for table in tables(root):
        print(f'#include "{SUPPORT}/{table.stem}.h"')
    for table in tables(root):
        for cuda, ported in entries(table, ("functions",)).items():
            if ported:
                print(f"#define {cuda} {ported}")


def check_coverage(root: Path, source: Path) -> None:
    used = set(re.findall(r"\w+", source.read_text()))
    unused = [name for table in tables(root) for name in entries(table, ("functions", "macros")) if name not in used]
    if unused:
        sys.exit("not tested: " + " ".join(unused))


if __name__ == "__main__":
    if len(sys.argv) == 2:
        print_header(Path(sys.argv[1]))
    else:
        check_coverage(Path(sys.argv[1]), Path(sys.argv[2]))
