// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

#define RT(name) cuda##name
// CHECK: #define RT(name) hip##name
#define ATTRIBUTE(name) cudaDevAttr##name
// CHECK: #define ATTRIBUTE(name) hipDeviceAttribute##name
#define JOIN(a, b) a##b
#define OWN(name) cudaMy##name
// CHECK: #define OWN(name) cudaMy##name
#define UNUSED(name) cudaStream##name
// FINDING: :[[@LINE-1]]:{{.*}} warning: 'cudaStream' became 'hipStream', but no active code shows which names it is pasted into [token-paste]
// CHECK: #define UNUSED(name) hipStream##name

int cudaMyCount;

bool query(int *value) {
  RT(DeviceProp) properties;
  // CHECK: RT(DeviceProp_t) properties;
  JOIN(cudaDevice, Synchronize)();
  // CHECK: JOIN(hipDevice, Synchronize)();
  OWN(Count) = 1;
  return RT(DeviceGetAttribute)(value, ATTRIBUTE(MaxThreadsPerBlock), 0) == RT(Success);
  // CHECK: return RT(DeviceGetAttribute)(value, ATTRIBUTE(MaxThreadsPerBlock), 0) == RT(Success);
}
