"""Counts the instructions in each kernel's loop over k, from AMD's assembly on standard input.

The count is for the path on which all lanes of a wave are active, so it leaves out the blocks that call a function.
The exit status is 1 if a kernel uses scratch memory, or more than twice the matrix instructions of `in_builtins`.
"""

import re
import sys

KINDS = {
    "matrix": r"v_mfma|v_wmma",
    "cross-lane": r"ds_b?permute|ds_swizzle|v_permlane|v_read\w*lane|v_writelane|\w+_dpp",
    "shared loads": r"ds_read|ds_load",
    "all": r"[a-z]",
}


def counts_of(code: str) -> dict[str, int]:
    blocks = re.split(r"^(?=\.LBB|; %bb\.)", code, flags=re.MULTILINE)
    loop = "".join(block for block in blocks if re.search(r"in Loop:|Loop Header", block) and "s_swappc" not in block)
    counts = {kind: len(re.findall(rf"^\s*(?:{names})", loop, re.MULTILINE)) for kind, names in KINDS.items()}
    for kind, comment in (("registers", "(?:Total)?NumVgprs"), ("scratch bytes", "ScratchSize")):
        counts[kind] = max(int(number) for number in re.findall(rf"^; {comment}: (\d+)", code, re.MULTILINE))
    return counts


def main() -> int:
    found = re.findall(r"^(in_\w+):(.*?^; Occupancy)", sys.stdin.read(), re.MULTILINE | re.DOTALL)
    kernels = {name: counts_of(code) for name, code in found}
    for name, counts in kernels.items():
        print(f"{name}: " + ", ".join(f"{count} {kind}" for kind, count in counts.items()))
    most = 2 * kernels["in_builtins"]["matrix"]
    return 0 if all(0 < counts["matrix"] <= most and counts["scratch bytes"] == 0 for counts in kernels.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
