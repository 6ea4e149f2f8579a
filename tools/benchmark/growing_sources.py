"""Single sources that are long, wide or deep."""

from .growing import ADDITIVE, CHECK, COPY, REPORT, Case, case

KERNEL = "__global__ void k(int *p) {}\n__constant__ int c;\n"
MIXED = """«__constant__ float scale{n};
__global__ void sum{n}(float *p) {
#if __CUDA_ARCH__ >= 600
  *p = __shfl_down_sync(0xffffffff, *p, 1) * scale{n} + warpSize;
#endif
}
void run{n}(float *p, int n) {
  cudaMemcpyToSymbol(scale{n}, p, 4);
  sum{n}<<<1, min(n, 4)>>>(p);
  cudaUnknown{n}(p);
}
»"""


def source(size: int, text: str, *commands: str) -> Case:
    return case(size, {"a.cu": text}, *commands)


def inactive(size: int, text: str, *commands: str) -> Case:
    """Clang skips it, so the time is that of the code that reads tokens."""
    return source(size, f"{KERNEL}#ifdef OPTION\n{text}\n#endif\n", *commands)


def statements(size: int, text: str, *commands: str) -> Case:
    return inactive(size, f"void f(int *p, cudaStream_t s, cudaError_t e) {{\n{text}\n}}", *commands)


CASES = {
    "mixed": inactive(300, MIXED),
    "mixed-copy-again": inactive(300, MIXED, COPY, COPY),
    "mixed-ported-again": inactive(300, MIXED, "port . --in-place", "port . --in-place"),
    "mixed-additive": inactive(300, MIXED, ADDITIVE),
    "mixed-keep-cuda": inactive(300, MIXED, f"{COPY} --keep-cuda"),
    "mixed-plain": inactive(300, MIXED, f"{COPY} --plain --warp native --launch-style macro"),
    "mixed-check": inactive(300, MIXED, f"{CHECK} --format sarif"),
    "mixed-baseline": inactive(300, MIXED, f"{CHECK} --write-baseline ../b.json", f"{CHECK} --baseline ../b.json"),
    "mixed-report": inactive(300, MIXED, REPORT),
    "mixed-layer": source(
        300,
        "#ifdef USE_HIP\n#include <hip/hip_runtime.h>\n#define cudaMemcpyToSymbol hipMemcpyToSymbol\n#else\n"
        f"#include <cuda_runtime.h>\n#endif\n#ifdef OPTION\n{MIXED}#endif\n",
    ),
    "mixed-parsed": source(100, MIXED.replace("  cudaUnknown{n}(p);\n", "")),
    "elif-chain": source(600, "#if 0\n«#elif __CUDA_ARCH__ == {n}\ncudaStream_t s;\n»#endif\n"),
    "elif-chain-additive": source(600, "#if 0\n«#elif __CUDA_ARCH__ == {n}\ncudaStream_t s;\n»#endif\n", ADDITIVE),
    "elif-versions": source(600, "#if 0\n«#elif CUDART_VERSION < {n}\n#include <cuda_fp16.h>\n»#endif\n"),
    "elif-options": source(
        600, "#if 0\n«#elif defined(O{n})\nvoid f(cudaGraph_t g) { cudaGraphUpload(g, 0); }\n»#endif\n"
    ),
    "elif-qualifiers": source(
        600, "#if 0\n«#elif defined(__CUDACC__) && O{n}\n#define HD __host__ __device__\n»#endif\n"
    ),
    "elif-gates": source(
        300,
        '__device__ void f(int *p) {\n#if 0\n«#elif __CUDA_ARCH__ >= 1{n}\nasm("wgmma.fence.sync.aligned;");\n»'
        "#else\n*p = 1;\n#endif\n}\n",
    ),
    "gates": source(
        300,
        '«__device__ void f{n}(int *p) {\n#if __CUDA_ARCH__ >= 700\nasm("wgmma.fence.sync.aligned;");\n'
        "#else\n*p = 1;\n#endif\n}\n»",
    ),
    "compiler-branches": case(600, {"a.cpp": "«#ifdef __CUDACC__\ncudaStream_t s{n};\n#endif\n»"}),
    "guard-branches": source(600, "«#ifdef __CUDA_FP16_H__\n#include <cuda.h>\n#endif\n»"),
    "optional-needs": source(600, "«#ifdef O{n}\n__device__ int f{n}() { return __shfl_sync(~0u, 1, 0); }\n#endif\n»"),
    "empty-branches": source(1000, "«#if __CUDA_ARCH__ > {n}\n#endif\n»"),
    "nested-branches": source(190, "«#if __CUDA_ARCH__ > {n}\ncudaStream_t s{n};\n»«#endif\n»"),
    "split-calls": statements(1000, "«#if A\ncudaFree(\n#else\ncudaFreeHost(\n#endif\np);\n»"),
    "condition-nots": source(1000, "#if «!»defined(__CUDA_ARCH__)« || __CUDA_ARCH__ == 1»\n#endif\n"),
    "condition-defined": source(600, "#if A« || defined(__CUDACC__)»« && defined(__CUDA_ARCH__)»\n#endif\n"),
    "condition-guards": source(600, "#if A« || defined(__CUDA_RUNTIME_H__) || B{n}»\n#endif\n"),
    "macro-chain": source(1000, "«#define M{n} M{n+1}\n»#define M{size} __CUDA_ARCH__\n#if M0 > 700\n#endif\n"),
    "macro-chain-of-calls": inactive(1000, "«#define M{n}(p) M{n+1}(p); cudaFree(p)\n»void f(int *p) { M0(p); }"),
    "macro-redefined": inactive(
        600, "«#undef MASK\n#define MASK 0xffffffff\n__device__ int f{n}() { return __any_sync(MASK, 1); }\n»"
    ),
    "macro-pastes": source(600, "«#define M{n}(x) cuda##x\nM{n}(Stream_t) s{n};\n»"),
    "macro-levels": inactive(
        1000, "«#define __CUDA_ARCH__ {n}\n#define CUDA_API_PER_THREAD_DEFAULT_STREAM\ncudaError_t e{n};\n»"
    ),
    "macro-long": inactive(1000, "#define M(«a{n}, »z) «cudaFree(a{n}); \\\n»"),
    "macro-unused": source(1000, "«#define M{n} cudaUnknown{n}(0)\n»"),
    "includes": source(1000, "«#include <cuda_runtime.h>\n#include <cuda_fp16.h>\n#include <cublas_v2.h>\n»"),
    "includes-missing": inactive(1000, '«#include "missing{n}.h"\n»'),
    "comparisons": statements(1000, "cudaMemcpyToSymbol(c, «a < b, »4);"),
    "nested-calls": statements(190, "«cudaGetErrorString(»e«)»;"),
    "nested-templates": inactive(1000, "«thrust::pair<int, »int«> » x;"),
    "nested-blocks": statements(190, "«if (p) { cudaFree(p);\n»«}»"),
    "unclosed-launches": statements(1000, "«k<<<1, »"),
    "stray-closers": inactive(2000, "«) cudaFree ]\n»"),
    "launches": statements(1000, "«k<<<1, 1, 0, s>>>(p);\n»"),
    "launches-in-line": statements(1000, "«k<<<1, 1>>>(p); »", f"{COPY} --launch-style macro"),
    "launches-parsed": source(500, "«__global__ void k{n}() {}\n»void f() {\n«k{n}<<<1, 1>>>();\n»}\n"),
    "launch-bounds": inactive(1000, "«__global__ void __launch_bounds__(256, 2) k{n}() {}\n»"),
    "findings-in-line": statements(1000, "«cudaUnknown{n}(p); cudaProfilerInitialize(0, 0, 0); »", CHECK),
    "findings-in-line-report": statements(1000, "«cudaUnknown{n}(p); cudaFree(p); »", REPORT),
    "case-labels": statements(1000, "switch (e) {\n«case cudaErrorInvalidValue: break;\ncase {n}: cudaFree(p);\n»}"),
    "copies": statements(1000, "«int h{n}; cudaMemcpyAsync(p, &h{n}, 4, cudaMemcpyHostToDevice, s);\n»"),
    "copies-parsed": source(
        300, "void f(int *p) {\n«int h{n}; cudaMemcpyAsync(p, &h{n}, 4, cudaMemcpyHostToDevice, 0);\n»}\n"
    ),
    "statuses": statements(
        1000, "«cudaFree(p); cudaGetLastError(); cudaStreamSynchronize(0);\n»", f"{COPY} -- -Werror"
    ),
    "locals": statements(1000, "«int cudaCount{n} = 0; { int half = cudaCount{n}; }\n»"),
    "static-symbols": inactive(
        600, "«static __constant__ int c{n};\nvoid f{n}() { cudaMemcpyToSymbol(c{n}, 0, 4); }\n»"
    ),
    "aliases": inactive(1000, "using namespace cub;\n«typedef WarpReduce<int> R{n};\nusing namespace n{n};\n»"),
    "table-of-names": inactive(2000, "int table[] = {«cudaSuccess, »0};"),
    "strings": inactive(
        1000, '«const char *s{n} = "__global__ void k() { cudaFree(0); }";\nvoid *f{n} = dlsym(0, "cuInit");\n»'
    ),
    "assembly": statements(500, '«asm("mov.u32 %0, %%laneid;" : "=r"(*p));\n»'),
    "assembly-long": statements(500, 'asm(«"add.s32 %0, %0, {n};"\n» : "+r"(*p));'),
    "fields": statements(1000, "cudaDeviceProp d;\n«*p = d.warpSize + d.major + min(1, *p) + __CUDA_ARCH__;\n»"),
    "halves": inactive(1000, "«__device__ half f{n}(half a) { assert(a); return __hadd(a, a); }\n»"),
    "textures": inactive(600, "«texture<float, 2> t{n};\n__device__ float f{n}() { return tex2D(t{n}, 0, 0); }\n»"),
    "pragmas": inactive(1000, "«#pragma unroll\n»__device__ void f() {}"),
    "ignore-comments": source(1000, "«/* cu2hip-ignore[api-name] */ cudaStream_t s{n}; »\n"),
}
