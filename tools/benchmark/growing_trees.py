"""Trees of many sources and headers."""

from .growing import ADDITIVE, CHECK, COPY, DIFF, REPORT, Case, Files, case

CUDA = {"k.cu": "cudaStream_t stream;\n"}
HOST = '#include "common.h"\nint f() { return g(); }\n'
HEADER = """#pragma once
#include <cuda_runtime.h>
#define CHECK(call) if (call) cudaGetLastError()
#define MASK 0xffffffff
static __constant__ int c{n};
__device__ int f{n}(int x) {
#if __CUDA_ARCH__ >= 700
  return __shfl_sync(MASK, x, 0);
#else
  return x;
#endif
}
__global__ void __launch_bounds__(64, 2) k{n}(int *p) { assert(p != 0); }
inline void g{n}(int *p) { CHECK(cudaMemcpyToSymbol(c{n}, p, 4)); k{n}<<<1, 1>>>(p); cudaStreamSynchronize(0); }
"""
UMBRELLA = {"a.cu": '«#include "h{n}.cuh"\n»', "h{n}.cuh": HEADER}
COMMON = CUDA | {"d{n}/include/common.h": "int g();\n", "d{n}/a.cpp": HOST}
DATABASE = """[«{"directory": ".", "file": "d{n}/a.cpp", "command": "c++ -Id{n}/include -DN={n} -c d{n}/a.cpp"},
»{"directory": ".", "file": "k.cu", "command": "nvcc -c k.cu"}]"""


def _backward_chain(size: int) -> Files:
    """Each header includes the one before it, and no source includes any."""
    return CUDA | {f"h{n + 1:06}.h": f'#pragma once\n#include "h{n:06}.h"\n' for n in range(size)}


def _deep_folders(size: int) -> Files:
    return CUDA | {"d/" * depth + "a.cpp": HOST for depth in range(size)}


CASES = {
    "same-header": case(300, COMMON),
    "same-header-copy-again": case(300, COMMON, COPY, COPY),
    "same-header-report": case(300, COMMON, REPORT),
    "same-header-wrong-case": case(300, COMMON | {"d{n}/a.cpp": HOST.replace("common", "Common")}),
    "same-header-by-folder": case(300, COMMON | {"d{n}/a.cpp": HOST.replace("common", "d{n+1}/include/common")}),
    "same-template": case(300, CUDA | {"d{n}/include/common.h.in": "int g();\n", "d{n}/a.cpp": HOST}),
    "same-toolkit-name": case(
        300,
        {
            "d{n}/include/cuda.h": "int g();\n",
            "d{n}/a.cpp": HOST.replace("common", "cuda"),
            "d{n}/Makefile": "a: a.cpp\n\tg++ -Iinclude a.cpp\n",
        },
    ),
    "database": case(300, COMMON | {"compile_commands.json": DATABASE}, f"{COPY} -p ."),
    "named-files": case(300, COMMON, "check FILES"),
    "named-files-copy": case(300, COMMON, "port FILES -o ../out"),
    "excludes": case(300, COMMON | {".cu2hip.yaml": "version: 1\nexclude:\n«  - d{n}/include/*.h\n»"}),
    "git-ignores": case(300, COMMON | {".gitignore": "«/d{n}/build\n*.tmp{n}\n»"}, CHECK),
    "include-folders": case(1000, CUDA | {".cu2hip.yaml": "version: 1\ninclude:\n«  - d{n}\n»"}),
    "defines": case(1000, CUDA | {".cu2hip.yaml": "version: 1\ndefine:\n«  - D{n}\n»"}),
    "include-chain": case(
        300, {"a.cu": '#include "h0.h"\n', "h{n}.h": '#include "h{n+1}.h"\nextern cudaStream_t s;\n'}
    ),
    "include-chain-backward": Case(300, _backward_chain),
    "include-diamonds": case(
        300,
        CUDA
        | {
            "a.cpp": '#include "l0.h"\n',
            "l{n}.h": '#include "l{n+1}.h"\n#include "r{n+1}.h"\n',
            "r{n}.h": '#include "l{n+1}.h"\n#include "r{n+1}.h"\n',
        },
    ),
    "umbrella": case(100, UMBRELLA),
    "umbrella-additive": case(100, UMBRELLA, ADDITIVE),
    "umbrella-keep-cuda": case(100, UMBRELLA, f"{DIFF} --keep-cuda"),
    "umbrella-rename": case(100, UMBRELLA, f"{DIFF} --rename"),
    "umbrella-ported-again": case(100, UMBRELLA, "port . --in-place", CHECK),
    "umbrella-of-folders": case(100, CUDA | {"a.cpp": '«#include "h{n}.h"\n»', "d{n}/h{n}.h": "int g();\n"}),
    "many-units": case(30, {"d{n}/a.cu": '#include "common.h"\n', "d{n}/common.h": HEADER}),
    "deep-folders": Case(20, _deep_folders),
}
