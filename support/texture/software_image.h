// What the handle of a texture or surface points to on AMD where the texture unit cannot serve it. The host writes this
// into device memory, and kernels read it.
#ifndef CU2HIP_SOFTWARE_IMAGE_H
#define CU2HIP_SOFTWARE_IMAGE_H

#include "platform.h"

#if CU2HIP_FOR_AMD

#include <hip/hip_runtime_api.h>
#include <stdint.h>

// HIP's handles are aligned pointers. Ours, for arrays too, have the lowest bit set.
#define CU2HIP_IS_SOFTWARE(handle) (((uintptr_t)(handle) & 1) != 0)
#define CU2HIP_SOFTWARE_HANDLE(Handle, pointer) ((Handle)((uintptr_t)(pointer) | 1))
#define CU2HIP_SOFTWARE_OBJECT(Object, handle) ((Object *)((uintptr_t)(handle) & ~(uintptr_t)1))

// Formats that kernels read in line: texels that come out as they are stored, and bytes that come out as fractions.
#define CU2HIP_STORED_FORMAT(channels, channelBytes) ((channels) * 8 + (channelBytes))
#define CU2HIP_BYTE_FRACTIONS(channels) ((channels) * 8 + 7)

#define CU2HIP_MOST_LEVELS 18
#define CU2HIP_LONGEST_SIDE (1 << (CU2HIP_MOST_LEVELS - 1))

typedef struct cu2hipImage {
  // Of the first level. `depth` counts slices, layers or faces, and no size is 0 for a missing dimension.
  unsigned pitch;
  int width, height, depth;
  int addressMode[3];
  int isNormalized, interpolates;
  int commonFormat; // One of the two above, or 0.
  int channels, channelBytes, kind;
  int readsFractions, isSrgb;
  unsigned border[4];
  int dimensions, isLayered;
  int lastLevel, interpolatesLevels;
  float levelBias, lowestLevel, highestLevel;
  // An array that HIP owns has no address. This plain texture object reads its texels, from `firstLayer` on.
  int firstLayer;
  hipTextureObject_t texels;
  // The rows of all levels but the first follow each other with no gap.
  char *levels[CU2HIP_MOST_LEVELS];
} cu2hipImage;

#endif

#endif
