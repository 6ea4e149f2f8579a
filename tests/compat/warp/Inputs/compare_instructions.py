"""Reads AMD assembly, and fails if a kernel KIND_* has more instructions than KIND_by_hand."""

import re
import sys

kernels = re.findall(r"^(\w+): +; @\1\n(.*?s_endpgm)", sys.stdin.read(), re.MULTILINE | re.DOTALL)
counts = {name: len(re.findall(r"^\t[a-z]", body, re.MULTILINE)) for name, body in kernels}
print(counts)
if not counts:
    sys.exit("no kernels")
for name, count in counts.items():
    if count > counts[name.split("_")[0] + "_by_hand"]:
        sys.exit(f"{name} is longer than the kernel written by hand")
