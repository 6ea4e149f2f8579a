// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cstdio>
#include <cuda.h>
#include <cuda_runtime.h>

int coresPerProcessor(int major, int minor) { return major == 8 && minor == 0 ? 64 : 128; }

#define HAS_CLUSTERS(p) ((p).major >= 9)
// FINDING: :[[@LINE-1]]:{{.*}} warning: this depends on the compute capability, {{.*}} gfx90a reports 9.0 [compute-capability]

template <int Oldest> bool isAtLeast(const cudaDeviceProp &prop) {
  return prop.major >= Oldest;
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this depends on the compute capability, {{.*}} [compute-capability]
}

int fromProperties(const cudaDeviceProp &prop) {
  printf("%d.%d\n", prop.major, prop.minor);
  if (prop.multiProcessorCount < 2) return 0;
  // This only rules out old hardware, and is right on AMD too.
  if (prop.major < 3 || (prop.major == 3 && prop.minor < 5)) return 0;
  if (prop.major > 8 || (prop.major == 8 && prop.minor >= 6)) return 1;
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this depends on the compute capability, {{.*}} [compute-capability]
  // CHECK: if (prop.major > 8 || (prop.major == 8 && prop.minor >= 6)) return 1;
  const int level = prop.major * 10 + prop.minor;
  switch (level) {
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this depends on the compute capability, {{.*}} [compute-capability]
  case 80:
    return HAS_CLUSTERS(prop) + isAtLeast<7>(prop) + isAtLeast<8>(prop);
  }
  return coresPerProcessor(prop.major, prop.minor);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this depends on the compute capability, {{.*}} [compute-capability]
}

bool fromAttributes(CUdevice device) {
  int major, minor, processors;
  cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0);
  cuDeviceGetAttribute(&minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device);
  cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0);
  if (processors > 80) return true;
  if (major * 10 + minor < 86) return false;
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this depends on the compute capability, {{.*}} [compute-capability]
  return major >= 9;
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this depends on the compute capability, {{.*}} [compute-capability]
}

bool fromVersions() {
  int runtime, driver;
  cudaRuntimeGetVersion(&runtime);
  cudaDriverGetVersion(&driver);
  printf("%d.%d\n", runtime / 1000, runtime % 100 / 10);
  if (driver < 12030) return false;
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this depends on the runtime's version, {{.*}} passes any CUDA threshold [compute-capability]
  // HIP passes this threshold, and rightly.
  if (runtime < 11020) return false;
  return runtime == 11020;
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this depends on the runtime's version, {{.*}} [compute-capability]
}

bool isDriverNewEnough() {
  int runtime, driver;
  cudaRuntimeGetVersion(&runtime);
  cudaDriverGetVersion(&driver);
  return driver >= runtime;
}

struct Release {
  int major, minor;
};
bool isSupported(Release release) { return release.major > 1; }
