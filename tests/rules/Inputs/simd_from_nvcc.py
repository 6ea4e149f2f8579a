"""Compares simd.h with NVIDIA's own SIMD functions, by way of the PTX that nvcc makes of them.

simd_from_nvcc.py TABLE       prints a CUDA file that defines a function for each name of TABLE
simd_from_nvcc.py TABLE PTX   prints a program with that file's PTX as asm statements, which checks them against simd.h
"""

import re
import sys
from pathlib import Path

MAIN = """int main() {{
  for (int i = 0; i < 20000; ++i) {{
    const unsigned a = awkwardBits(), b = i % 8 ? awkwardBits() : a ^ (randomBits() & 0xff00);
{}  }}
  return finish();
}}"""


def call(name: str) -> str:
    return f"{name}(a)" if re.fullmatch(r"__v(abs|neg)(ss)?[24]", name) else f"{name}(a, b)"


def asm_text(ptx: str, name: str) -> str:
    """The function's body, with its parameters and result as operands."""
    found = re.search(rf" nvidia{name}\(.*?\)\n\{{(.*?)\n\tret;", ptx, re.DOTALL)
    assert found, name
    body = found[1].replace("%", "%%")
    body = re.sub(r"ld\.param\.u32\s+(\S+), \[\w+_param_(\d)\]", lambda m: f"mov.b32 {m[1]}, %{int(m[2]) + 1}", body)
    return re.sub(r"st\.param\.b32\s+\[\S+\]", "mov.b32 %0", body)


if __name__ == "__main__":
    names = re.findall(r"__v\w+", Path(sys.argv[1]).read_text())
    if len(sys.argv) == 2:
        for name in names:
            print(f'extern "C" __device__ unsigned nvidia{name}(unsigned a, unsigned b) {{ return {call(name)}; }}')
    else:
        ptx = Path(sys.argv[2]).read_text()
        for name in names:
            print(f"unsigned nvidia{name}(unsigned a, unsigned b) {{\n  unsigned r;")
            print(f'  asm(R"({{{asm_text(ptx, name)}\n}})" : "=r"(r) : "r"(a), "r"(b));\n  return r;\n}}')
        print(MAIN.format("".join(f"    EXPECT({call(name)}, nvidia{name}(a, b), a, b);\n" for name in names)))
