// The properties and attributes of the device.
#include "emulator/runtime/device/memory.h"
#include "emulator/runtime/device/units.h"
#include "emulator/runtime/hip/array.h"
#include "emulator/runtime/hip/kernel.h"

#include <cstring>
#include <map>

namespace cu2hip {
namespace {

constexpr int clockKilohertz = 1000000, wallClockKilohertz = 100000;

hipDeviceProp_t makeProperties() {
  hipDeviceProp_t device{};
  snprintf(device.name, sizeof device.name, "%s, emulated by cu2hip", gpu().name);
  snprintf(device.gcnArchName, sizeof device.gcnArchName, "%s", gpu().name);
  // The name is "gfx", the major version, and one hexadecimal digit each for the minor version and the stepping.
  const std::string digits = gpu().name + strlen("gfx");
  device.major = std::stoi(digits.substr(0, digits.size() - 2));
  device.minor = std::stoi(digits.substr(digits.size() - 2, 1), nullptr, 16);
  device.warpSize = static_cast<int>(gpu().lanes);
  device.multiProcessorCount = reportedComputeUnits;
  device.maxThreadsPerMultiProcessor = maxUnitThreads;
  device.maxThreadsPerBlock = maxBlockThreads;
  for (unsigned axis = 0; axis < 3; ++axis) {
    device.maxThreadsDim[axis] = maxBlockThreads;
    device.maxGridSize[axis] = static_cast<int>(maxGridSize[axis]);
  }
  device.totalGlobalMem = totalMemory();
  device.totalConstMem = device.memPitch = INT32_MAX;
  device.sharedMemPerBlock = device.maxSharedMemoryPerMultiProcessor = gpu().sharedBytes;
  device.regsPerBlock = 65536;
  if (gpu().hasTextures) {
    device.maxTexture1D = device.maxTexture2D[0] = device.maxTexture2D[1] = longestSide;
    device.maxTexture3D[0] = device.maxTexture3D[1] = device.maxTexture3D[2] = longestVolumeSide;
    device.maxTexture1DLinear = 1 << 27;
  }
  device.textureAlignment = device.texturePitchAlignment = allocationAlignment;
  // Speed is not modelled. These only keep a program's arithmetic on them finite.
  device.clockRate = device.clockInstructionRate = device.memoryClockRate = clockKilohertz;
  device.memoryBusWidth = 256;
  device.l2CacheSize = 4 << 20;
  device.concurrentKernels = device.canMapHostMemory = device.cooperativeLaunch = 1;
  device.managedMemory = device.concurrentManagedAccess = 1;
  memset(&device.arch, 0xff, sizeof device.arch);
  device.arch.hasDynamicParallelism = 0;
  device.arch.hasSurfaceFuncs = gpu().hasTextures;
#if HIP_VERSION_MAJOR >= 6
  device.sharedMemPerBlockOptin = device.sharedMemPerMultiprocessor = gpu().sharedBytes;
  device.regsPerMultiprocessor = device.regsPerBlock;
  device.maxBlocksPerMultiProcessor = maxUnitBlocks;
  device.asyncEngineCount = 2;
  device.deviceOverlap = device.unifiedAddressing = device.streamPrioritiesSupported = 1;
  device.hostRegisterSupported = device.canUseHostPointerForRegisteredMem = device.memoryPoolsSupported = 1;
  device.globalL1CacheSupported = device.localL1CacheSupported = 1;
#endif
  return device;
}

const hipDeviceProp_t &properties() {
  static const hipDeviceProp_t device = makeProperties();
  return device;
}

std::map<hipDeviceAttribute_t, size_t> attributeValues() {
  const hipDeviceProp_t &device = properties();
#define CU2HIP_IS(name, value)                                                                                         \
  {                                                                                                                    \
    hipDeviceAttribute##name, static_cast<size_t>(value)                                                               \
  }
  return {
      CU2HIP_IS(AsyncEngineCount, 2),
      CU2HIP_IS(CanMapHostMemory, device.canMapHostMemory),
      CU2HIP_IS(CanUseHostPointerForRegisteredMem, 1),
      CU2HIP_IS(CanUseStreamWaitValue, 0),
      CU2HIP_IS(ClockInstructionRate, device.clockInstructionRate),
      CU2HIP_IS(ClockRate, device.clockRate),
      CU2HIP_IS(ComputeCapabilityMajor, device.major),
      CU2HIP_IS(ComputeCapabilityMinor, device.minor),
      CU2HIP_IS(ComputeMode, device.computeMode),
      CU2HIP_IS(ComputePreemptionSupported, 0),
      CU2HIP_IS(ConcurrentKernels, device.concurrentKernels),
      CU2HIP_IS(ConcurrentManagedAccess, device.concurrentManagedAccess),
      CU2HIP_IS(CooperativeLaunch, device.cooperativeLaunch),
      CU2HIP_IS(CooperativeMultiDeviceLaunch, device.cooperativeMultiDeviceLaunch),
      CU2HIP_IS(DeviceOverlap, 1),
      CU2HIP_IS(DirectManagedMemAccessFromHost, device.directManagedMemAccessFromHost),
      CU2HIP_IS(EccEnabled, device.ECCEnabled),
      CU2HIP_IS(HostNativeAtomicSupported, 0),
      CU2HIP_IS(ImageSupport, gpu().hasTextures),
      CU2HIP_IS(Integrated, device.integrated),
      CU2HIP_IS(IsLargeBar, device.isLargeBar),
      CU2HIP_IS(IsMultiGpuBoard, device.isMultiGpuBoard),
      CU2HIP_IS(KernelExecTimeout, device.kernelExecTimeoutEnabled),
      CU2HIP_IS(L2CacheSize, device.l2CacheSize),
      CU2HIP_IS(ManagedMemory, device.managedMemory),
      CU2HIP_IS(MaxBlockDimX, device.maxThreadsDim[0]),
      CU2HIP_IS(MaxBlockDimY, device.maxThreadsDim[1]),
      CU2HIP_IS(MaxBlockDimZ, device.maxThreadsDim[2]),
      CU2HIP_IS(MaxBlocksPerMultiProcessor, maxUnitBlocks),
      CU2HIP_IS(MaxGridDimX, device.maxGridSize[0]),
      CU2HIP_IS(MaxGridDimY, device.maxGridSize[1]),
      CU2HIP_IS(MaxGridDimZ, device.maxGridSize[2]),
      CU2HIP_IS(MaxPitch, device.memPitch),
      CU2HIP_IS(MaxRegistersPerBlock, device.regsPerBlock),
      CU2HIP_IS(MaxRegistersPerMultiprocessor, device.regsPerBlock),
      CU2HIP_IS(MaxSharedMemoryPerBlock, device.sharedMemPerBlock),
      CU2HIP_IS(MaxSharedMemoryPerMultiprocessor, device.maxSharedMemoryPerMultiProcessor),
      CU2HIP_IS(MaxTexture1DLinear, device.maxTexture1DLinear),
      CU2HIP_IS(MaxTexture1DWidth, device.maxTexture1D),
      CU2HIP_IS(MaxTexture2DHeight, device.maxTexture2D[1]),
      CU2HIP_IS(MaxTexture2DWidth, device.maxTexture2D[0]),
      CU2HIP_IS(MaxThreadsPerBlock, device.maxThreadsPerBlock),
      CU2HIP_IS(MaxThreadsPerMultiProcessor, device.maxThreadsPerMultiProcessor),
      CU2HIP_IS(MemoryBusWidth, device.memoryBusWidth),
      CU2HIP_IS(MemoryClockRate, device.memoryClockRate),
      CU2HIP_IS(MemoryPoolsSupported, 1),
      CU2HIP_IS(MultiprocessorCount, device.multiProcessorCount),
      CU2HIP_IS(PageableMemoryAccess, device.pageableMemoryAccess),
      CU2HIP_IS(PageableMemoryAccessUsesHostPageTables, device.pageableMemoryAccessUsesHostPageTables),
      CU2HIP_IS(PciBusId, device.pciBusID),
      CU2HIP_IS(PciDeviceId, device.pciDeviceID),
      CU2HIP_IS(PciDomainID, device.pciDomainID),
      CU2HIP_IS(PhysicalMultiProcessorCount, device.multiProcessorCount),
      CU2HIP_IS(ReservedSharedMemPerBlock, 0),
      CU2HIP_IS(SharedMemPerBlockOptin, device.sharedMemPerBlock),
      CU2HIP_IS(SharedMemPerMultiprocessor, device.maxSharedMemoryPerMultiProcessor),
      CU2HIP_IS(StreamPrioritiesSupported, 1),
      CU2HIP_IS(TextureAlignment, device.textureAlignment),
      CU2HIP_IS(TexturePitchAlignment, device.texturePitchAlignment),
      CU2HIP_IS(TotalConstantMemory, device.totalConstMem),
      CU2HIP_IS(UnifiedAddressing, 1),
      CU2HIP_IS(VirtualMemoryManagementSupported, 1),
      CU2HIP_IS(WallClockRate, wallClockKilohertz),
      CU2HIP_IS(WarpSize, device.warpSize),
#if HIP_VERSION_MAJOR >= 6
      CU2HIP_IS(HostRegisterSupported, device.hostRegisterSupported),
#endif
  };
#undef CU2HIP_IS
}

template <typename Body> hipError_t askDevice(int device, const Body &body) {
  return api([&] {
    requireDevice(device);
    body();
  });
}

} // namespace
} // namespace cu2hip

using namespace cu2hip;

hipError_t hipGetDeviceProperties(hipDeviceProp_t *result, int device) {
  return askDevice(device, [&] { needed(result) = properties(); });
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
  return askDevice(device, [&] {
    static const auto &values = *new auto(attributeValues());
    if (values.count(attribute) == 0) stopForLack(formatted("device attribute %d", attribute));
    needed(value) = static_cast<int>(values.at(attribute));
  });
}

hipError_t hipDeviceComputeCapability(int *major, int *minor, hipDevice_t device) {
  return askDevice(device, [&] {
    needed(major) = properties().major;
    needed(minor) = properties().minor;
  });
}

hipError_t hipDeviceGetName(char *name, int size, hipDevice_t device) {
  return askDevice(device, [&] {
    require(name && size > 0);
    snprintf(name, size, "%s", properties().name);
  });
}

hipError_t hipDeviceGetPCIBusId(char *text, int size, int device) {
  return askDevice(device, [&] {
    require(text && size > 0);
    snprintf(text, size, "%04x:%02x:%02x.0", properties().pciDomainID, properties().pciBusID, properties().pciDeviceID);
  });
}

hipError_t hipDeviceGetUuid(hipUUID *uuid, hipDevice_t device) {
  return askDevice(device, [&] { needed(uuid) = {}; });
}

hipError_t hipDeviceTotalMem(size_t *bytes, hipDevice_t device) {
  return askDevice(device, [&] { needed(bytes) = totalMemory(); });
}
