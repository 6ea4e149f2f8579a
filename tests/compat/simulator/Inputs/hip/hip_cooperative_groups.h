// The simulator runs one block at a time, so a test that needs HIP's own grids fails.
#ifndef CU2HIP_TESTS_HIP_COOPERATIVE_GROUPS_H
#define CU2HIP_TESTS_HIP_COOPERATIVE_GROUPS_H

#include "hip_runtime.h"

namespace cooperative_groups {

[[noreturn]] inline void refuse() { simulator::fail("cooperative launches are not simulated"); }

struct grid_group {
  bool is_valid() const { refuse(); }
  void sync() const { refuse(); }
  unsigned size() const { refuse(); }
  unsigned thread_rank() const { refuse(); }
  unsigned num_grids() const { refuse(); }
  unsigned grid_rank() const { refuse(); }
};

inline grid_group this_grid() { return {}; }
inline grid_group this_multi_grid() { return {}; }

} // namespace cooperative_groups

#endif
