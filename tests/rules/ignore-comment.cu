// RUN: %check_port
// RUN: not %cu2hip check %s | grep -c ': error: ' | grep -x 6

#include <cuda_runtime.h>
#include <cufile.h> // cu2hip-ignore[no-hip-library]
__device__ float scale;

void run(float *p) {
  cudaFree(p); // cu2hip-ignore[api-name]
  // CHECK: cudaFree(p);
  // cu2hip-ignore
  cudaMemcpyToSymbol(scale, p, 4);
  // CHECK: cudaMemcpyToSymbol(scale, p, 4);
  cudaFree(p + 1); /* cu2hip-ignore-next-line[unsupported-api, api-name] it is guarded elsewhere */
  (void)cudaLaunchAttributeClusterDimension, cudaFree(p + 2);
  // CHECK: hipFree(p + 1);
  // CHECK-NEXT: cudaFree(p + 2);

  // cu2hip-ignore-begin[symbol-argument]
  cudaMemcpyToSymbol(scale, p, 8);
  // cu2hip-ignore-begin
  cudaFree(p + 3);
  // cu2hip-ignore-end
  // cu2hip-ignore-end
  // CHECK: hipMemcpyToSymbol(scale, p, 8);
  // CHECK: cudaFree(p + 3);

  puts("// cu2hip-ignore"), cudaFree(p + 4); // See cu2hip-ignore.
  // CHECK: hipFree(p + 4);
  cudaFree(p + 5); // cu2hip-ignore[api-nam]
  // CHECK: hipFree(p + 5);
  // FINDING: :[[@LINE-2]]:23: warning: there is no rule 'api-nam'; did you mean 'api-name'? [ignore-comment]
  // cu2hip-ignore[api-name
  // FINDING: :[[@LINE-1]]:6: warning: this comment ignores nothing: its list of rules is malformed
  // cu2hip-ignore-file
  // FINDING: :[[@LINE-1]]:6: warning: this comment ignores nothing: there is no 'cu2hip-ignore-file'
  // cu2hip-ignore-end
  // FINDING: :[[@LINE-1]]:6: warning: this comment ignores nothing: no range is open
  // cu2hip-ignore-begin
  // FINDING: :[[@LINE-1]]:6: warning: this comment ignores nothing: its range never ends
  cudaFree(p + 6);
  // CHECK: hipFree(p + 6);
}
