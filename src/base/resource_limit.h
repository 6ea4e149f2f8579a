#pragma once

#include <sys/resource.h>

namespace cu2hip {

/// A lower limit that the user has set stays.
inline void lowerLimit(decltype(RLIMIT_CORE) resource, rlim_t most) {
  if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur > most) {
    limit.rlim_cur = most;
    setrlimit(resource, &limit);
  }
}

} // namespace cu2hip
