// For the libraries' levels: answers a query of one part of a version.
#ifndef CU2HIP_VERSION_PART_H
#define CU2HIP_VERSION_PART_H

// The parts are numbered from 0, and so is every library's status for success.
static inline int cu2hipGiveVersionPart(int part, int *value, int first, int second, int third) {
  *value = part == 0 ? first : part == 1 ? second : third;
  return 0;
}

#endif
