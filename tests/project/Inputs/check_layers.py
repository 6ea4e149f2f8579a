"""Prints each include in SRC that goes against the order of its folders: check_layers.py SRC."""

import re
import sys
from pathlib import Path

LAYERS = ["base", "mapping", "fix", "project", "source", "parse", "model", "ptx", "rules"]
LAYERS += ["buildfiles", "report", "verify", "driver", "emulator", "cli"]

root = Path(sys.argv[1])
folders = [folder for folder in sorted(root.iterdir()) if folder.is_dir()]
mistakes = [f"{folder.name}: not a known layer" for folder in folders if folder.name not in LAYERS]
for rank, layer in enumerate(LAYERS):
    for file in sorted(path for path in (root / layer).rglob("*") if path.is_file()):
        for used in re.findall(r'^#include "([^"/]+)/', file.read_text(), re.MULTILINE):
            if used not in LAYERS[: rank + 1]:
                mistakes.append(f"{file.relative_to(root)}: includes from {used}")
sys.exit("\n".join(mistakes) or None)
