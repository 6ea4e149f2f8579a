// For device_management.h: what Linux's amdgpu driver tells of a device, through its files under /sys.
#ifndef CU2HIP_DEVICE_SENSORS_H
#define CU2HIP_DEVICE_SENSORS_H

#include <ctype.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef CU2HIP_SYSTEM_ROOT
#define CU2HIP_SYSTEM_ROOT ""
#endif

// Reads the first line of the first file that matches the pattern. Returns 0 if there is none.
static inline int cu2hipReadLine(const char *pattern, char *line, int size) {
  glob_t found;
  FILE *file = NULL;
  int isRead;
  if (glob(pattern, 0, NULL, &found) != 0) return 0;
  file = fopen(found.gl_pathv[0], "r");
  globfree(&found);
  if (!file) return 0;
  isRead = fgets(line, size, file) != NULL;
  fclose(file);
  if (isRead) line[strcspn(line, "\n")] = 0;
  return isRead;
}

// `name` is a pattern in the folder of the device with that PCI address.
static inline int cu2hipReadDeviceLine(const char *address, const char *name, char *line, int size) {
  char path[512], lower[32] = "";
  size_t at;
  for (at = 0; address[at] && at + 1 < sizeof lower; ++at) lower[at] = (char)tolower((unsigned char)address[at]);
  snprintf(path, sizeof path, "%s/sys/bus/pci/devices/%s/%s", CU2HIP_SYSTEM_ROOT, lower, name);
  return cu2hipReadLine(path, line, size);
}

// Returns 0 if the device has no such number.
static inline int cu2hipReadDeviceNumber(const char *address, const char *name, unsigned long long *number) {
  char line[64], *end;
  if (!cu2hipReadDeviceLine(address, name, line, (int)sizeof line)) return 0;
  *number = strtoull(line, &end, 0);
  return end != line;
}

// Sets a bit for each CPU near the device, which the driver lists as in "0-15,32-47". Returns 0 if it does not.
static inline int cu2hipReadNearCpus(const char *address, unsigned long *mask, size_t words) {
  const size_t bits = 8 * sizeof *mask;
  char line[4096], *next = line;
  memset(mask, 0, words * sizeof *mask);
  if (!cu2hipReadDeviceLine(address, "local_cpulist", line, (int)sizeof line)) return 0;
  while (isdigit((unsigned char)*next)) {
    size_t cpu = strtoul(next, &next, 10);
    const size_t last = *next == '-' ? strtoul(next + 1, &next, 10) : cpu;
    for (; cpu <= last && cpu < words * bits; ++cpu) mask[cpu / bits] |= 1ul << cpu % bits;
    if (*next == ',') ++next;
  }
  return next != line;
}

// Under another name, since <sched.h> declares it only with _GNU_SOURCE.
extern int cu2hipSetAffinity(int thread, size_t bytes, const unsigned long *mask) __asm__("sched_setaffinity");

// The driver that comes with the kernel has the kernel's version.
static inline int cu2hipReadDriverVersion(char *version, int size) {
  return cu2hipReadLine(CU2HIP_SYSTEM_ROOT "/sys/module/amdgpu/version", version, size) ||
         cu2hipReadLine(CU2HIP_SYSTEM_ROOT "/proc/sys/kernel/osrelease", version, size);
}

#endif
