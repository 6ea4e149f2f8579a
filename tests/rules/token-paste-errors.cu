// RUN: %check_port
#include <cuda_runtime.h>

#define RT(name) cuda##name
#define SHARED(name) cuda##name
// CHECK: #define RT(name) hip##name
// CHECK: #define SHARED(name) cuda##name

void cudaCleanUp();

void run(cudaEvent_t *event) {
  RT(EventCreate)(event, 0);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: the arguments of the pasted name 'cudaEventCreate' are not adapted to HIP [token-paste]
  RT(GraphConditionalHandleCreate)(nullptr, nullptr);
  // FINDING: :[[@LINE-1]]:{{.*}} error: the pasted name 'cudaGraphConditionalHandleCreate' has no counterpart in HIP [token-paste]
  RT(Frobnicate)();
  // FINDING: :[[@LINE-1]]:{{.*}} warning: the pasted name 'cudaFrobnicate' is in no table [token-paste]
  SHARED(CleanUp)();
  SHARED(DeviceReset)();
  // FINDING: :[[@LINE-1]]:{{.*}} error: the pasted name 'cudaDeviceReset' cannot become 'hipDeviceReset' without breaking the macro's other uses [token-paste]
}
