"""Ports programs that are put together at random, and checks what holds for any: properties.py CU2HIP SEED.

Text that the port must keep is written between markers, so that its bytes can be followed into the output.
"""

import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

INCLUDES = ["<cuda_runtime.h>", "<cuda.h>", "<cuda_fp16.h>", "<cublas_v2.h>", '"shared.h"', "<vector>"]
CUDA = [
    "__global__ void k{n}(float *p) {{ p[0] = __shfl_down_sync(0xffffffff, p[1], 1); __syncwarp(); }}",
    "void f{n}(void **p) {{ cudaMalloc(p, 4); if (cudaFree(*p) != cudaSuccess) cudaDeviceReset(); }}",
    "__device__ int s{n};\nvoid f{n}(int *p) {{ cudaMemcpyToSymbol(s{n}, p, 4); }}",
    "__global__ void k{n}() {{}}\nvoid f{n}() {{ k{n} << <1, 2 >> > (); }}",
    "#define M{n}(p) \\\ncudaFree(p); \\\n  cudaDeviceSynchronize()",
    '__device__ int f{n}() {{ int v; asm("mov.u32 %0, %%laneid;" : "=r"(v)); return v; }}',
    "__device__ float4 f{n}() {{ float4 v{{1.f}}; return v; }}",
    "double f{n}(double a) {{ return max(a, 2.5); }}",
    "int v{n} = cudaLaunchAttributeClusterDimension;",
]
PLAIN = [
    "// cudaMalloc(&p, 4); größe {n}",
    "/* #include <cuda.h>\n\tk<<<1, 2>>>(); */",
    'const char *t{n} = "cudaFree \\" // ";',
    'const char *t{n} = R"x(\n#include <cuda.h>\n)x";',
    "struct S{n} {{ int cudaSuccess; void cudaFree(); }};   \t",
    "template <class T> T   cudaOwn{n} ( T v ) {{ return v  >>  1 ; }}",
]
CONDITIONS = ["{}", "{}", "#ifdef UNSET\n{}\n#endif", "#if __CUDA_ARCH__ >= 700\n{}\n#endif", "namespace {{\n{}\n}}"]
KEPT = re.compile(r"/\*<\*/.*?/\*>\*/", re.DOTALL)

tool, chance = sys.argv[1], random.Random(sys.argv[2])


def program(has_cuda):
    parts = [f"#include {name}" for name in chance.sample(INCLUDES, chance.randrange(4))] if has_cuda else []
    for n in range(chance.randrange(1, 9)):
        if has_cuda and chance.random() < 0.6:
            parts.append(chance.choice(CONDITIONS).format(chance.choice(CUDA).format(n=n)))
        else:
            parts.append(f"int b{n}; /*<*/ {chance.choice(PLAIN).format(n=n)}\n/*>*/ int a{n};")
    return ("\n".join(parts) + chance.choice(["", "\n"])).replace("\n", chance.choice(["\n", "\r\n"]))


def cu2hip(*arguments, folder="."):
    done = subprocess.run([tool, "port", *arguments], cwd=folder, capture_output=True, check=False)
    assert done.returncode in (0, 1) and b"parse-error" not in done.stderr, done.stderr.decode()
    return done.stdout


def contents(folder):
    files = (file for file in Path(folder).rglob("*") if file.is_file() and ".git" not in file.parts)
    return {file.relative_to(folder): file.read_bytes() for file in files}


Path("tree").mkdir()
Path("tree/shared.h").write_text("#pragma once\ninline void stop() { cudaDeviceReset(); }\n")
encodings, plain = {}, set()
for index in range(40):
    name = Path(f"file {index}.cu")
    encodings[name] = chance.choice(["utf-8", "utf-8-sig", "latin-1", "utf-16"])
    if index % 5 == 0:
        plain.add(name)
    ("tree" / name).write_bytes(program(name not in plain).encode(encodings[name]))

cu2hip("tree", "-o", "once")
cu2hip("once", "-o", "twice")
before, once = contents("tree"), contents("once")
assert sum(before[name] != once[name] for name in before) > len(before) // 2
assert contents("twice") == once, "porting twice differs from porting once"
assert all(once[name] == before[name] for name in plain), "code without CUDA has changed"
for name, encoding in encodings.items():
    old, new = (KEPT.findall(files[name].decode(encoding)) for files in (before, once))
    assert old == new, f"{name}: bytes outside the edits have changed"

shutil.copytree("tree", "patched")
subprocess.run(["git", "init", "-q"], cwd="patched", check=True)
patch = cu2hip(".", "--diff", folder="patched")
subprocess.run(["git", "apply", "--whitespace=nowarn"], cwd="patched", input=patch, check=True)
del once[next(name for name in once if str(name) == ".cu2hip-record")]  # Only a copy has one.
assert contents("patched") == once, "the patch gives another tree than -o"
