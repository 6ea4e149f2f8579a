"""Plants CUDA in ported code, and checks that `check` finds each piece: plant.py CU2HIP TREE SEED."""

import json
import random
import subprocess
import sys
from pathlib import Path

# Each piece has its CUDA on the line marked @.
STATEMENTS = [
    "@cudaFree(0);",
    "@cuCtxSynchronize();",
    "@cudaStream_t stream;",
    "@(void)cudaMemcpyHostToDevice;",
    "@cublasHandle_t handle;",
    "@(void)CURAND_STATUS_SUCCESS;",
    "@__syncwarp();",
    "@(void)__shfl_xor_sync(0xffffffff, 1, 1);",
    '@asm volatile("membar.gl;");',
    '@asm volatile("wgmma.fence.sync.aligned;");',
]
DIRECTIVES = [
    "@#include <cuda_fp16.h>",
    "@#include <cufft.h>",
    "@#if __CUDA_ARCH__ >= 800\n#endif",
    "@#ifdef __NVCC__\n#endif",
]
FUNCTION = "__device__ inline void planted{n}() {{\n{code}\n}}"
PLACES = [
    FUNCTION,
    "#ifdef UNSET_{n}\n" + FUNCTION + "\n#endif",
    "#if UNSET_{n} > 1\n" + FUNCTION + "\n#endif",
    "#ifdef __HIP_PLATFORM_AMD__\n" + FUNCTION + "\n#endif",
    "template <class T> " + FUNCTION,
    "#define PLANTED_{n} \\\n{code}",
]

tool, tree, chance = sys.argv[1], Path(sys.argv[2]), random.Random(sys.argv[3])


def errors():
    done = subprocess.run([tool, "check", str(tree), "--format=json"], stdout=subprocess.PIPE, check=False)
    found = json.loads(done.stdout)["findings"]
    return {(Path(each["path"]).resolve(), each["line"]) for each in found if each["severity"] == "error"}


before, planted = errors(), set()
for file in sorted(tree.resolve().rglob("*.cu")):
    text = file.read_text(encoding="latin-1").rstrip("\n") + "\n\n"
    for number in range(12):
        piece = chance.choice(STATEMENTS + DIRECTIVES)
        piece = (piece if piece in DIRECTIVES else chance.choice(PLACES).format(n=number, code=piece)) + "\n"
        planted.add((file, (text + piece.split("@")[0]).count("\n") + 1))
        text += piece.replace("@", "")
    file.write_text(text, encoding="latin-1")

missed = planted - errors()
print(f"planted {len(planted)}, missed {len(missed)}")
assert planted and not before & planted
sys.exit(
    "\n".join(f"{file}:{line}: {file.read_text('latin-1').splitlines()[line - 1]}" for file, line in missed) or None
)
