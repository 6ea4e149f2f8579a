// Choosing the one device, its settings, and contexts, which all stand for it.
#include "emulator/runtime/device/memory.h"
#include "emulator/runtime/hip/kernel.h"

#include <atomic>

namespace cu2hip {
namespace {

std::atomic<unsigned> deviceFlags;
std::atomic<hipFuncCache_t> cachePreference;
/// For the stack, printf's buffer and the heap, in the order of hipLimit_t.
std::atomic<size_t> limits[] = {1024, size_t{1} << 20, size_t{8} << 20};

std::atomic<size_t> &limitOf(hipLimit_t limit) {
  require(limit <= hipLimitMallocHeapSize, hipErrorUnsupportedLimit);
  return limits[limit];
}

hipCtx_t primaryContext() { return reinterpret_cast<hipCtx_t>(&deviceFlags); }

} // namespace

size_t stackLimit() { return limits[hipLimitStackSize]; }

} // namespace cu2hip

using namespace cu2hip;

hipError_t hipInit(unsigned flags) {
  return api([&] { require(flags == 0); });
}

hipError_t hipRuntimeGetVersion(int *version) {
  return api([&] { needed(version) = HIP_VERSION; });
}
hipError_t hipDriverGetVersion(int *version) { return hipRuntimeGetVersion(version); }

hipError_t hipGetDeviceCount(int *count) {
  return api([&] { needed(count) = 1; });
}

hipError_t hipDeviceGet(hipDevice_t *device, int ordinal) {
  return api([&] {
    requireDevice(ordinal);
    needed(device) = ordinal;
  });
}
hipError_t hipGetDevice(int *device) { return hipDeviceGet(device, 0); }
hipError_t hipChooseDevice(int *device, const hipDeviceProp_t *) { return hipGetDevice(device); }

hipError_t hipSetDevice(int device) {
  return api([&] { requireDevice(device); });
}

hipError_t hipDeviceReset() {
  return api([] {
    Queue::waitForAll();
    releaseAll();
  });
}

hipError_t hipDeviceCanAccessPeer(int *canAccess, int device, int peer) {
  return api([&] {
    requireDevice(device);
    requireDevice(peer);
    needed(canAccess) = 0;
  });
}
hipError_t hipDeviceEnablePeerAccess(int, unsigned) { return finishCall(hipErrorInvalidDevice); }
hipError_t hipDeviceDisablePeerAccess(int) { return finishCall(hipErrorInvalidDevice); }

hipError_t hipSetDeviceFlags(unsigned flags) {
  return api([&] { deviceFlags = flags; });
}
hipError_t hipGetDeviceFlags(unsigned *flags) {
  return api([&] { needed(flags) = deviceFlags; });
}

hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value) {
  return api([&] { limitOf(limit) = value; });
}
hipError_t hipDeviceGetLimit(size_t *value, hipLimit_t limit) {
  return api([&] { needed(value) = limitOf(limit); });
}

hipError_t hipDeviceSetCacheConfig(hipFuncCache_t preference) {
  return api([&] { cachePreference = preference; });
}
hipError_t hipDeviceGetCacheConfig(hipFuncCache_t *preference) {
  return api([&] { needed(preference) = cachePreference; });
}

hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig) { return withoutEffect(); }
hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig *banks) {
  return api([&] { needed(banks) = hipSharedMemBankSizeFourByte; });
}

hipError_t hipProfilerStart() { return withoutEffect(); }
hipError_t hipProfilerStop() { return withoutEffect(); }

hipError_t hipDevicePrimaryCtxRetain(hipCtx_t *context, hipDevice_t device) {
  return api([&] {
    requireDevice(device);
    needed(context) = primaryContext();
  });
}
hipError_t hipCtxCreate(hipCtx_t *context, unsigned, hipDevice_t device) {
  return hipDevicePrimaryCtxRetain(context, device);
}
hipError_t hipCtxGetCurrent(hipCtx_t *context) { return hipDevicePrimaryCtxRetain(context, 0); }
hipError_t hipCtxPopCurrent(hipCtx_t *context) {
  return api([&] { offer(context, primaryContext()); });
}
hipError_t hipCtxGetDevice(hipDevice_t *device) { return hipGetDevice(device); }
hipError_t hipCtxSetCurrent(hipCtx_t) { return withoutEffect(); }
hipError_t hipCtxPushCurrent(hipCtx_t) { return withoutEffect(); }
hipError_t hipCtxDestroy(hipCtx_t) { return withoutEffect(); }
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t device) { return hipSetDevice(device); }

/// AMD's runtime does not implement it.
hipError_t hipCtxSynchronize() { return finishCall(hipErrorNotSupported); }
