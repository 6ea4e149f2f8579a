// Queries of the compute capability. On AMD they give the level that device code is compiled for, not the gfx version.
// Each calls `query` with the other arguments, and returns its status.
#ifndef CU2HIP_CAPABILITY_H
#define CU2HIP_CAPABILITY_H

#include "levels.h"

namespace cu2hip {

template <class Status, class Attribute, class Given>
Status query_major(Status (*query)(int *, Attribute, int), int *part, Given attribute, int device) {
  const Status status = query(part, attribute, device);
  if (status == Status()) *part = CU2HIP_MAJOR(*part);
  return status;
}

template <class Status, class Attribute, class Given>
Status query_minor(Status (*query)(int *, Attribute, int), int *part, Given attribute, int device) {
  const Status status = query(part, attribute, device);
  if (status == Status()) *part = CU2HIP_MINOR(*part);
  return status;
}

template <class Status>
Status query_capability(Status (*query)(int *, int *, int), int *first, int *second, int device) {
  const Status status = query(first, second, device);
  if (status == Status()) *first = CU2HIP_MAJOR(*first), *second = CU2HIP_MINOR(*second);
  return status;
}

} // namespace cu2hip

#endif
