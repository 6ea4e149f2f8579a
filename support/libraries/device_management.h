// NVML's common queries, for C and C++. On AMD, HIP and the driver's files answer them, for the devices that HIP sees.
// What they do not tell is NVML_ERROR_NOT_SUPPORTED. On NVIDIA it is NVML: link with -lnvidia-ml.
#ifndef CU2HIP_DEVICE_MANAGEMENT_H
#define CU2HIP_DEVICE_MANAGEMENT_H

#include "levels.h"
#include "platform.h"

#if !CU2HIP_FOR_AMD

#include <nvml.h>

#else

#include "device_management_types.h"
#include "device_sensors.h"

#include <hip/hip_runtime_api.h>
#include <stdint.h>

static inline const char *nvmlErrorString(nvmlReturn_t status) {
  return status == NVML_SUCCESS                   ? "Success"
         : status == NVML_ERROR_INVALID_ARGUMENT  ? "Invalid Argument"
         : status == NVML_ERROR_NOT_SUPPORTED     ? "Not Supported"
         : status == NVML_ERROR_NOT_FOUND         ? "Not Found"
         : status == NVML_ERROR_INSUFFICIENT_SIZE ? "Insufficient Size"
         : status == NVML_ERROR_DRIVER_NOT_LOADED ? "Driver Not Loaded"
                                                  : "Unknown Error";
}

// A handle is HIP's number for the device, plus one.
static inline int cu2hipIndexOf(nvmlDevice_t device) { return (int)(intptr_t)device - 1; }

// A failure must not show up as the program's last HIP error.
static inline nvmlReturn_t cu2hipManagementStatus(hipError_t status, nvmlReturn_t failure) {
  if (status == hipSuccess) return NVML_SUCCESS;
  (void)hipGetLastError();
  return failure;
}

static inline nvmlReturn_t cu2hipGiveText(const char *text, char *place, unsigned size) {
  if (!place) return NVML_ERROR_INVALID_ARGUMENT;
  if (strlen(text) >= size) return NVML_ERROR_INSUFFICIENT_SIZE;
  strcpy(place, text);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t cu2hipDescribe(nvmlDevice_t device, hipDeviceProp_t *about) {
  return cu2hipManagementStatus(hipGetDeviceProperties(about, cu2hipIndexOf(device)), NVML_ERROR_INVALID_ARGUMENT);
}

static inline nvmlReturn_t cu2hipReadSensor(nvmlDevice_t device, const char *name, unsigned long long *value) {
  char address[32];
  const nvmlReturn_t status = cu2hipManagementStatus(
      hipDeviceGetPCIBusId(address, (int)sizeof address, cu2hipIndexOf(device)), NVML_ERROR_INVALID_ARGUMENT);
  return status == NVML_SUCCESS && !cu2hipReadDeviceNumber(address, name, value) ? NVML_ERROR_NOT_SUPPORTED : status;
}

// `unit` is NVML's, in the driver's.
static inline nvmlReturn_t cu2hipMeasure(nvmlDevice_t device, const char *name, unsigned unit, unsigned *value) {
  unsigned long long read = 0;
  const nvmlReturn_t status = value ? cu2hipReadSensor(device, name, &read) : NVML_ERROR_INVALID_ARGUMENT;
  if (status == NVML_SUCCESS) *value = (unsigned)(read / unit);
  return status;
}

static inline nvmlReturn_t nvmlDeviceGetCount(unsigned *count) {
  if (!count) return NVML_ERROR_INVALID_ARGUMENT;
  return cu2hipManagementStatus(hipGetDeviceCount((int *)count), NVML_ERROR_DRIVER_NOT_LOADED);
}

static inline nvmlReturn_t nvmlInit(void) {
  unsigned count;
  return nvmlDeviceGetCount(&count);
}

static inline nvmlReturn_t nvmlInitWithFlags(unsigned flags) { return (void)flags, nvmlInit(); }
static inline nvmlReturn_t nvmlShutdown(void) { return NVML_SUCCESS; }

static inline nvmlReturn_t nvmlSystemGetDriverVersion(char *version, unsigned size) {
  char line[NVML_SYSTEM_DRIVER_VERSION_BUFFER_SIZE];
  return cu2hipReadDriverVersion(line, (int)sizeof line) ? cu2hipGiveText(line, version, size)
                                                         : NVML_ERROR_NOT_SUPPORTED;
}

static inline nvmlReturn_t nvmlSystemGetCudaDriverVersion(int *version) {
  if (version) *version = CU2HIP_CUDA_VERSION;
  return version ? NVML_SUCCESS : NVML_ERROR_INVALID_ARGUMENT;
}

static inline nvmlReturn_t nvmlDeviceGetHandleByIndex(unsigned index, nvmlDevice_t *device) {
  unsigned count = 0;
  const nvmlReturn_t status = nvmlDeviceGetCount(&count);
  if (status != NVML_SUCCESS) return status;
  if (!device || index >= count) return NVML_ERROR_INVALID_ARGUMENT;
  *device = (nvmlDevice_t)((intptr_t)index + 1);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetIndex(nvmlDevice_t device, unsigned *index) {
  if (device && index) *index = (unsigned)cu2hipIndexOf(device);
  return device && index ? NVML_SUCCESS : NVML_ERROR_INVALID_ARGUMENT;
}

static inline nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t device, char *name, unsigned size) {
  hipDeviceProp_t about;
  const nvmlReturn_t status = cu2hipDescribe(device, &about);
  return status == NVML_SUCCESS ? cu2hipGiveText(about.name, name, size) : status;
}

// The bytes of the device's UUID, written as NVML writes them.
static inline nvmlReturn_t nvmlDeviceGetUUID(nvmlDevice_t device, char *text, unsigned size) {
  char whole[NVML_DEVICE_UUID_BUFFER_SIZE] = "GPU";
  hipUUID uuid;
  int at;
  const nvmlReturn_t status =
      cu2hipManagementStatus(hipDeviceGetUuid(&uuid, cu2hipIndexOf(device)), NVML_ERROR_INVALID_ARGUMENT);
  if (status != NVML_SUCCESS) return status;
  for (at = 0; at < 16; ++at)
    snprintf(whole + strlen(whole), 4, "%s%02x", at != 2 && at <= 10 && at % 2 == 0 ? "-" : "",
             (unsigned char)uuid.bytes[at]);
  return cu2hipGiveText(whole, text, size);
}

static inline nvmlReturn_t nvmlDeviceGetHandleByUUID(const char *uuid, nvmlDevice_t *device) {
  char own[NVML_DEVICE_UUID_BUFFER_SIZE];
  unsigned index;
  if (!uuid || !device) return NVML_ERROR_INVALID_ARGUMENT;
  for (index = 0; nvmlDeviceGetHandleByIndex(index, device) == NVML_SUCCESS; ++index)
    if (nvmlDeviceGetUUID(*device, own, sizeof own) == NVML_SUCCESS && strcmp(own, uuid) == 0) return NVML_SUCCESS;
  return NVML_ERROR_NOT_FOUND;
}

static inline nvmlReturn_t nvmlDeviceGetPciInfo(nvmlDevice_t device, nvmlPciInfo_t *pci) {
  char address[32];
  unsigned function = 0, vendor = 0, product = 0;
  const nvmlReturn_t status = cu2hipManagementStatus(
      hipDeviceGetPCIBusId(address, (int)sizeof address, cu2hipIndexOf(device)), NVML_ERROR_INVALID_ARGUMENT);
  if (status != NVML_SUCCESS || !pci) return NVML_ERROR_INVALID_ARGUMENT;
  memset(pci, 0, sizeof *pci);
  if (sscanf(address, "%x:%x:%x.%x", &pci->domain, &pci->bus, &pci->device, &function) < 3) return NVML_ERROR_UNKNOWN;
  snprintf(pci->busId, sizeof pci->busId, "%08X:%02X:%02X.%X", pci->domain, pci->bus & 255, pci->device & 31,
           function & 7);
  memcpy(pci->busIdLegacy, pci->busId + 4, sizeof pci->busIdLegacy);
  if (!cu2hipMeasure(device, "vendor", 1, &vendor) && !cu2hipMeasure(device, "device", 1, &product))
    pci->pciDeviceId = product << 16 | vendor;
  if (!cu2hipMeasure(device, "subsystem_vendor", 1, &vendor) && !cu2hipMeasure(device, "subsystem_device", 1, &product))
    pci->pciSubSystemId = product << 16 | vendor;
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetHandleByPciBusId(const char *address, nvmlDevice_t *device) {
  nvmlPciInfo_t own;
  unsigned domain = 0, bus = 0, slot = 0, function = 0, index;
  char wanted[sizeof own.busId];
  if (!address || !device || sscanf(address, "%x:%x:%x.%x", &domain, &bus, &slot, &function) < 3)
    return NVML_ERROR_INVALID_ARGUMENT;
  snprintf(wanted, sizeof wanted, "%08X:%02X:%02X.%X", domain, bus & 255, slot & 31, function & 7);
  for (index = 0; nvmlDeviceGetHandleByIndex(index, device) == NVML_SUCCESS; ++index)
    if (nvmlDeviceGetPciInfo(*device, &own) == NVML_SUCCESS && strcmp(own.busId, wanted) == 0) return NVML_SUCCESS;
  return NVML_ERROR_NOT_FOUND;
}

static inline nvmlReturn_t nvmlDeviceGetCudaComputeCapability(nvmlDevice_t device, int *first, int *second) {
  if (!device || !first || !second) return NVML_ERROR_INVALID_ARGUMENT;
  *first = CU2HIP_MAJOR(0), *second = CU2HIP_MINOR(0);
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetMemoryInfo(nvmlDevice_t device, nvmlMemory_t *memory) {
  nvmlReturn_t status =
      memory ? cu2hipReadSensor(device, "mem_info_vram_total", &memory->total) : NVML_ERROR_INVALID_ARGUMENT;
  if (status == NVML_SUCCESS) status = cu2hipReadSensor(device, "mem_info_vram_used", &memory->used);
  if (status == NVML_SUCCESS) memory->free = memory->total - memory->used;
  return status;
}

static inline nvmlReturn_t nvmlDeviceGetUtilizationRates(nvmlDevice_t device, nvmlUtilization_t *busy) {
  const nvmlReturn_t status =
      busy ? cu2hipMeasure(device, "gpu_busy_percent", 1, &busy->gpu) : NVML_ERROR_INVALID_ARGUMENT;
  return status == NVML_SUCCESS ? cu2hipMeasure(device, "mem_busy_percent", 1, &busy->memory) : status;
}

// The first sensor is at the die's edge. A device without it has the second, at its hottest spot.
static inline nvmlReturn_t nvmlDeviceGetTemperature(nvmlDevice_t device, nvmlTemperatureSensors_t sensor,
                                                    unsigned *degrees) {
  if (sensor != NVML_TEMPERATURE_GPU) return NVML_ERROR_INVALID_ARGUMENT;
  return cu2hipMeasure(device, "hwmon/hwmon*/temp[12]_input", 1000, degrees);
}

static inline nvmlReturn_t nvmlDeviceGetTemperatureThreshold(nvmlDevice_t device, nvmlTemperatureThresholds_t which,
                                                             unsigned *degrees) {
  if (which == NVML_TEMPERATURE_THRESHOLD_SHUTDOWN)
    return cu2hipMeasure(device, "hwmon/hwmon*/temp[12]_emergency", 1000, degrees);
  return which == NVML_TEMPERATURE_THRESHOLD_SLOWDOWN
             ? cu2hipMeasure(device, "hwmon/hwmon*/temp[12]_crit", 1000, degrees)
             : NVML_ERROR_NOT_SUPPORTED;
}

static inline nvmlReturn_t nvmlDeviceGetPowerUsage(nvmlDevice_t device, unsigned *milliwatts) {
  const nvmlReturn_t status = cu2hipMeasure(device, "hwmon/hwmon*/power1_average", 1000, milliwatts);
  return status == NVML_ERROR_NOT_SUPPORTED ? cu2hipMeasure(device, "hwmon/hwmon*/power1_input", 1000, milliwatts)
                                            : status;
}

static inline nvmlReturn_t nvmlDeviceGetPowerManagementLimit(nvmlDevice_t device, unsigned *milliwatts) {
  return cu2hipMeasure(device, "hwmon/hwmon*/power1_cap", 1000, milliwatts);
}

static inline nvmlReturn_t nvmlDeviceGetFanSpeed(nvmlDevice_t device, unsigned *percent) {
  const nvmlReturn_t status = cu2hipMeasure(device, "hwmon/hwmon*/pwm1", 1, percent);
  if (status == NVML_SUCCESS) *percent = *percent * 100 / 255;
  return status;
}

static inline nvmlReturn_t nvmlDeviceGetClockInfo(nvmlDevice_t device, nvmlClockType_t clock, unsigned *megahertz) {
  if (clock == NVML_CLOCK_VIDEO) return NVML_ERROR_NOT_SUPPORTED;
  return cu2hipMeasure(device, clock == NVML_CLOCK_MEM ? "hwmon/hwmon*/freq2_input" : "hwmon/hwmon*/freq1_input",
                       1000000, megahertz);
}

static inline nvmlReturn_t nvmlDeviceGetMaxClockInfo(nvmlDevice_t device, nvmlClockType_t clock, unsigned *megahertz) {
  hipDeviceProp_t about;
  const nvmlReturn_t status = megahertz ? cu2hipDescribe(device, &about) : NVML_ERROR_INVALID_ARGUMENT;
  if (status != NVML_SUCCESS) return status;
  if (clock == NVML_CLOCK_VIDEO) return NVML_ERROR_NOT_SUPPORTED;
  *megahertz = (unsigned)(clock == NVML_CLOCK_MEM ? about.memoryClockRate : about.clockRate) / 1000;
  return NVML_SUCCESS;
}

static inline nvmlReturn_t nvmlDeviceGetCpuAffinity(nvmlDevice_t device, unsigned words, unsigned long *mask) {
  char address[32];
  const nvmlReturn_t status = cu2hipManagementStatus(
      hipDeviceGetPCIBusId(address, (int)sizeof address, cu2hipIndexOf(device)), NVML_ERROR_INVALID_ARGUMENT);
  if (status != NVML_SUCCESS || !mask || words == 0) return NVML_ERROR_INVALID_ARGUMENT;
  return cu2hipReadNearCpus(address, mask, words) ? NVML_SUCCESS : NVML_ERROR_NOT_SUPPORTED;
}

static inline nvmlReturn_t nvmlDeviceSetCpuAffinity(nvmlDevice_t device) {
  unsigned long mask[128];
  const nvmlReturn_t status = nvmlDeviceGetCpuAffinity(device, sizeof mask / sizeof *mask, mask);
  return status == NVML_SUCCESS && cu2hipSetAffinity(0, sizeof mask, mask) != 0 ? NVML_ERROR_UNKNOWN : status;
}

static inline nvmlReturn_t nvmlDeviceClearCpuAffinity(nvmlDevice_t device) {
  unsigned long every[128];
  if (!device) return NVML_ERROR_INVALID_ARGUMENT;
  memset(every, 255, sizeof every);
  return cu2hipSetAffinity(0, sizeof every, every) == 0 ? NVML_SUCCESS : NVML_ERROR_UNKNOWN;
}

static inline nvmlReturn_t cu2hipUnanswered(const void *first, ...) { return (void)first, NVML_ERROR_NOT_SUPPORTED; }

#define nvmlSystemGetNVMLVersion cu2hipUnanswered
#define nvmlDeviceGetSerial cu2hipUnanswered
#define nvmlDeviceGetSamples cu2hipUnanswered
#define nvmlDeviceGetTotalEnergyConsumption cu2hipUnanswered
#define nvmlDeviceGetCurrentClocksEventReasons cu2hipUnanswered
#define nvmlDeviceGetCurrentClocksThrottleReasons cu2hipUnanswered

#define nvmlInit_v2 nvmlInit
#define nvmlSystemGetCudaDriverVersion_v2 nvmlSystemGetCudaDriverVersion
#define nvmlDeviceGetCount_v2 nvmlDeviceGetCount
#define nvmlDeviceGetHandleByIndex_v2 nvmlDeviceGetHandleByIndex
#define nvmlDeviceGetHandleByPciBusId_v2 nvmlDeviceGetHandleByPciBusId
#define nvmlDeviceGetPciInfo_v3 nvmlDeviceGetPciInfo
#define nvmlDeviceGetEnforcedPowerLimit nvmlDeviceGetPowerManagementLimit

#endif

#endif
