// RUN: %check_port
// RUN: %check_port --prefix UNSURE -DWITH_VENDOR
#include <cuda_runtime.h>
#ifdef WITH_VENDOR
#include "vendor.h"
// UNSURE-FINDING: :[[@LINE-1]]:{{.*}} warning: cannot find 'vendor.h' [missing-header]
#endif

#define WARM_UP() cudaWarmUp()
// FINDING: :[[@LINE-1]]:{{.*}} error: 'cudaWarmUp' looks like a name of {{.*}}, but no table knows it [unknown-api]
// UNSURE-FINDING: :[[@LINE-2]]:{{.*}} warning: 'cudaWarmUp' looks like a name of {{.*}} [unknown-api]

#define NEVER_USED() cudaForgotten()
// FINDING: :[[@LINE-1]]:{{.*}} warning: 'cudaForgotten' looks like a name of {{.*}} [unknown-api]
// UNSURE-FINDING: :[[@LINE-2]]:{{.*}} warning: 'cudaForgotten' looks like a name of {{.*}} [unknown-api]

void cudaCheck(cudaError_t status);

void run(void *p) {
  WARM_UP();
  cudaCheck(cudaFreee(p));
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'cudaFreee' looks like a name of {{.*}} [unknown-api]
  // UNSURE-FINDING: :[[@LINE-2]]:{{.*}} warning: 'cudaFreee' looks like a name of {{.*}} [unknown-api]
  // CHECK: cudaCheck(cudaFreee(p));
#ifdef cuSearch_EXPORTS
  cuSearch_EXPORT void search();
#endif
#ifdef CUDA_PROFILING
  int cudaTicks = 0;
  cudaCheck(cudaReadTicks(&cudaTicks));
  // FINDING: :[[@LINE-1]]:{{.*}} error: 'cudaReadTicks' looks like a name of {{.*}} [unknown-api]
  // UNSURE-FINDING: :[[@LINE-2]]:{{.*}} warning: 'cudaReadTicks' looks like a name of {{.*}} [unknown-api]
#endif
}
