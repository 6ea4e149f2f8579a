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

// `name` is a pattern in the folder of the device with that PCI address. Returns 0 if it has no such number.
static inline int cu2hipReadDeviceNumber(const char *address, const char *name, unsigned long long *number) {
  char path[512], line[64], lower[32] = "", *end;
  size_t at;
  for (at = 0; address[at] && at + 1 < sizeof lower; ++at) lower[at] = (char)tolower((unsigned char)address[at]);
  snprintf(path, sizeof path, "%s/sys/bus/pci/devices/%s/%s", CU2HIP_SYSTEM_ROOT, lower, name);
  if (!cu2hipReadLine(path, line, (int)sizeof line)) return 0;
  *number = strtoull(line, &end, 0);
  return end != line;
}

// The driver that comes with the kernel has the kernel's version.
static inline int cu2hipReadDriverVersion(char *version, int size) {
  return cu2hipReadLine(CU2HIP_SYSTEM_ROOT "/sys/module/amdgpu/version", version, size) ||
         cu2hipReadLine(CU2HIP_SYSTEM_ROOT "/proc/sys/kernel/osrelease", version, size);
}

#endif
