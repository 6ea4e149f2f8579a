// RUN: %check_port -- -Werror
// RUN: %if sdk-amd %{ %amd --offload-arch=gfx942 -Werror -fsyntax-only %t.once/unchecked-status.cu %}
// RUN: %check_port --prefix PLAIN
// RUN: %if sdk-amd %{ not %amd --offload-arch=gfx942 -Werror -fsyntax-only %t.once/unchecked-status.cu %}
#include <cuda_runtime.h>

#define RELEASE(pointer) cudaFree(pointer)
// CHECK: #define RELEASE(pointer) hipFree(pointer)
#define RESET(pointer) do { cudaMemset(pointer, 0, 4); } while (0)
// CHECK: do { (void)hipMemset(pointer, 0, 4); } while (0)

cudaError_t wait() { return cudaDeviceSynchronize(); }
// CHECK: { return hipDeviceSynchronize(); }

int run(void *memory, int count) {
  cudaSetDevice(0);
  // CHECK: (void)hipSetDevice(0);
  // PLAIN: {{^  }}hipSetDevice(0);
  if (cudaGetLastError()) wait(); else RELEASE(memory);
  // CHECK: if (hipGetLastError()) (void)wait(); else (void)RELEASE(memory);
  for (wait(); wait(); --count, wait()) RESET(memory);
  // CHECK: for ((void)wait(); wait(); --count, (void)wait()) RESET(memory);
  switch (wait()) { default: wait(); }
  // CHECK: switch (wait()) { default: (void)wait(); }
  const cudaError_t status = ({ wait(); });
  // CHECK: status = ({ wait(); });
  return status == RELEASE(memory);
  // CHECK: return status == RELEASE(memory);
}
