// RUN: %check_port
// RUN: rm -rf %t.plain && not %cu2hip port %s -o %t.plain --plain 2>&1 | FileCheck %s --check-prefix PLAIN
#include <cuda.h>
#include <dlfcn.h>
#include <nvrtc.h>

const char *source = "#include <cuda_fp16.h>\n"
                     "__global__ void turn(cuFloatComplex *v) {\ncuFloatComplex z = cuConjf(*v);\n"
                     // CHECK: "#include <hip/hip_fp16.h>\n"
                     // CHECK-NEXT: "__global__ void turn(hipFloatComplex *v) {\nhipFloatComplex z = hipConjf(*v);\n"
                     "  v->x = __shfl_sync(~0u, z.x, 0); }";
// FINDING: :[[@LINE-1]]:{{.*}} warning: '__shfl_sync' is missing or differs on AMD, and this source is compiled at run time [cuda-string]

const char *raw = R"(__device__ void keep(cudaTextureObject_t *t) {})";
// CHECK: const char *raw = R"(__device__ void keep(hipTextureObject_t *t) {})";

const char *ptx = ".version 7.0\n.target sm_80\n";
// FINDING: :[[@LINE-1]]:{{.*}} error: this string holds PTX, which AMD cannot load [cuda-string]

#define KERNELS "kernels.cubin"
// FINDING: :[[@LINE-1]]:{{.*}} warning: this names a file of NVIDIA code, which AMD cannot load [cuda-string]

void load(nvrtcProgram *program, CUmodule *module) {
  nvrtcCreateProgram(program, source, "turn.cu", 0, nullptr, nullptr);
  const char *option = "--gpu-architecture=compute_80";
  // PLAIN: :[[@LINE-1]]:{{.*}} warning: this option names an NVIDIA architecture to the run-time compiler [cuda-string]
  cuModuleLoad(module, KERNELS);
  void *driver = dlopen("/usr/lib/libcuda.so.1", RTLD_NOW);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: 'libcuda.so.1' is NVIDIA's library, which an AMD machine does not have [cuda-string]
  dlsym(driver, "cuInit");
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this looks up 'cuInit' by name, which AMD's libraries do not export [cuda-string]
  // CHECK: dlsym(driver, "cuInit");
#ifdef _WIN32
  LoadLibraryA("nvcuda.dll");
  // FINDING: :[[@LINE-1]]:{{.*}} warning: 'nvcuda.dll' is NVIDIA's library
#endif
  dlsym(driver, "plugin_main");
}

const char *messages[] = {"cudaMalloc(p) failed", "cuInit", "cannot open libcuda.so", "cannot read kernels.ptx"};
// CHECK: {"cudaMalloc(p) failed", "cuInit", "cannot open libcuda.so", "cannot read kernels.ptx"};
