// RUN: rm -rf %t && mkdir -p %t/in && grep -v '^ *//' %s > %t/in/main.cu
// RUN: %cu2hip port %t/in -o %t/out 2>&1 | FileCheck %s --check-prefix=FINDING --implicit-check-not='[inline-ptx]'
// RUN: FileCheck %s --match-full-lines < %t/out/main.cu
// RUN: %cu2hip port %t/out -o %t/again && diff -r %t/out %t/again
// RUN: %if sdk-amd %{ %amd --offload-arch=gfx942 -c %t/out/main.cu -o %t/amd.o %}
// RUN: %if sdk-nvidia %{ %nvidia -c %t/out/main.cu -o %t/nvidia.o %}
// RUN: not %cu2hip port --plain %t/in -o %t/plain 2>&1 | FileCheck %s --check-prefix=PLAIN
// PLAIN: error: this code needs the support header 'ptx_bits.h', which --plain forbids [inline-ptx]
#include <cuda_runtime.h>

// CHECK: #define LOW_BYTE(to, from) CU2HIP_AMD_OR_PTX((to = cu2hip::ptx::bfe<uint32_t>(from, 0, 8)), asm("bfe.u32 %0, %1, 0, 8;" : "=r"(to) : "r"(from)))
#define LOW_BYTE(to, from) asm("bfe.u32 %0, %1, 0, 8;" : "=r"(to) : "r"(from))

// A parameter must not replace a word of the translation.
// CHECK: #define PRODUCT(lo, a) CU2HIP_AMD_OR_PTX((lo = cu2hip::ptx::mul<uint32_t, cu2hip::ptx::l##o>(a, 3)), {{.*}}
#define PRODUCT(lo, a) asm("mul.lo.u32 %0, %1, 3;" : "=r"(lo) : "r"(a))

#if defined(__LP64__) || defined(_WIN64)
#define POINTER "l"
#else
#define POINTER "r"
#endif

// CHECK: __device__ unsigned lane() { unsigned id; CU2HIP_AMD_OR_PTX((id = cu2hip::lane_id()), asm("mov.u32 %0, %laneid;" : "=r"(id))); return id; }
__device__ unsigned lane() { unsigned id; asm("mov.u32 %0, %laneid;" : "=r"(id)); return id; }

__global__ void statements(unsigned *x, float4 *v, unsigned n) {
  LOW_BYTE(x[0], n + lane());
  PRODUCT(x[9], n);

  // CHECK:      #ifdef __HIP_PLATFORM_AMD__
  // CHECK-NEXT:   x[1] = cu2hip::ptx::prmt<uint32_t, cu2hip::ptx::f4e>(n, x[2], 0x3);
  // CHECK-NEXT: #else
  // CHECK-NEXT:   __asm__ __volatile__("prmt.b32.f4e %0, %1, "
  // CHECK:                             : "r"(n), "r"(x[2] /* high */)); // permute
  // CHECK-NEXT: #endif
  __asm__ __volatile__("prmt.b32.f4e %0, %1, "
                       "%2, 0x3; // not; an instruction\n\t"
                       : "=r"(x[1])
                       : "r"(n), "r"(x[2] /* high */)); // permute

  // An operand is ported too.
  // CHECK: x[3] = cu2hip::ptx::brev<uint32_t>(cu2hip::popc(n) + cu2hip::warp_size);
  asm("brev.b32 %0, %1;" : "=r"(x[3]) : "r"(__popc(n) +
                                            warpSize));

  // CHECK: cu2hip::ptx::ld_v4<float, cu2hip::ptx::nc>(cu2hip::ptx::offset(v, 16)).into(v->x, v->y, v->z, v->w);
  asm("ld.global.nc.v4.f32 {%0, %1, %2, %3}, [%4+16];" : "=f"(v->x), "=f"(v->y), "=f"(v->z), "=f"(v->w) : POINTER(v));

  // The translation is one statement, so the else keeps its if.
  // CHECK:      if (n)
  // CHECK-NEXT: #ifdef __HIP_PLATFORM_AMD__
  // CHECK-NEXT:   do {
  // CHECK-NEXT:     cu2hip::ptx::Register ptx_0 = x[4], ptx_2 = x[5], ptx_p;
  // CHECK-NEXT:     ptx_p = cu2hip::ptx::setp<uint32_t, cu2hip::ptx::lt>(n, ptx_2);
  // CHECK-NEXT:     if (!ptx_p) ptx_0 = cu2hip::ptx::mov<uint32_t>(n);
  // CHECK-NEXT:     x[4] = ptx_0;
  // CHECK-NEXT:   } while (0);
  // CHECK-NEXT: #else
  if (n)
    asm("{ .reg .pred p; setp.lt.u32 p, %1, %2; @!p mov.u32 %0, %1; }" : "+r"(x[4]) : "r"(n), "r"(x[5]));
  else
    x[4] = 0;

  // A chain that ends in its statement keeps the flag there.
  // CHECK:      bool cu2hip_carry = false;
  // CHECK-NEXT: ptx_0 = cu2hip::ptx::add_cc<uint32_t>(ptx_0, n, cu2hip_carry);
  // CHECK-NEXT: ptx_1 = cu2hip::ptx::addc<uint32_t>(ptx_1, 0, cu2hip_carry);
  asm("add.cc.u32 %0, %0, %2; addc.u32 %1, %1, 0;" : "+r"(x[6]), "+r"(x[7]) : "r"(n));

  // FINDING: warning: '%smid': on AMD, the numbers of the multiprocessors have gaps and can exceed their count [inline-ptx]
  // CHECK: x[8] = __smid();
  asm volatile("mov.u32 %0, %%smid;" : "=r"(x[8]));

#ifdef NEVER_DEFINED
  // CHECK: cu2hip::ptx::fence<cu2hip::ptx::gpu>();
  asm volatile("membar.gl;");
#endif
}

// What can be translated is, even where the program has a fallback.
// CHECK:      __device__ void with_fallback(unsigned &x) {
// CHECK-NEXT: #if CU2HIP_CUDA_ARCH >= 700
// CHECK-NEXT: #ifdef __HIP_PLATFORM_AMD__
// CHECK-NEXT:   x = cu2hip::ptx::bmsk<uint32_t, cu2hip::ptx::clamp>(0, x);
__device__ void with_fallback(unsigned &x) {
#if __CUDA_ARCH__ >= 700
  asm("bmsk.clamp.b32 %0, 0, %0;" : "+r"(x));
#else
  x = x < 32 ? (1u << x) - 1 : ~0u;
#endif
}

// Nothing from here on changes.
// CHECK:      __global__ void left_alone(unsigned *x) {
// CHECK-NOT:  {{.*(cu2hip|CU2HIP|PLATFORM_AMD).*}}
__global__ void left_alone(unsigned *x) {
  asm volatile("" ::: "memory");
#ifdef __HIP_PLATFORM_NVIDIA__
  asm volatile("bar.arrive 1, 64;");
#endif
}

int renamed_by_the_linker() asm("other_name");

#ifdef OTHER_PROCESSORS
void host(unsigned a, unsigned b, float f) {
  asm volatile("rdtsc" : "=a"(a), "=d"(b));
  asm volatile("mov %1, %0; add %1, %0; mfence;" : "+r"(a) : "r"(b));
  asm volatile("" : "+r"(a));
  asm("vadd.f32 %0, %0, %0;" : "+t"(f));
  asm("add.w %0, %0, %1" : "+r"(a) : "r"(b));
  asm("v_mov_b32 %0, %1;" : "=v"(a) : "v"(b));
  asm(".global symbol; ret;");
}
#endif
