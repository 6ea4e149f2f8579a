// Memory pools. allocation.cpp has the calls that allocate from one.
#include "emulator/runtime/hip/api.h"

#include <cstring>

namespace cu2hip {
namespace {

/// It hands nothing out again, so it has only settings to keep.
struct Pool {
  uint64_t releaseThreshold = 0;
  int reuses[3] = {1, 1, 1};
};

Pool defaultPool;
hipMemPool_t currentPool = reinterpret_cast<hipMemPool_t>(&defaultPool);

std::pair<void *, size_t> settingOf(hipMemPool_t handle, hipMemPoolAttr attribute) {
  Pool &pool = needed(reinterpret_cast<Pool *>(handle));
  if (attribute == hipMemPoolAttrReleaseThreshold) return {&pool.releaseThreshold, sizeof pool.releaseThreshold};
  if (attribute > hipMemPoolAttrReleaseThreshold) stopForLack("the statistics of memory pools");
  require(attribute >= hipMemPoolReuseFollowEventDependencies);
  return {&pool.reuses[attribute - hipMemPoolReuseFollowEventDependencies], sizeof(int)};
}

} // namespace
} // namespace cu2hip

using namespace cu2hip;

hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t *pool, int) {
  return api([&] { needed(pool) = reinterpret_cast<hipMemPool_t>(&defaultPool); });
}
hipError_t hipDeviceGetMemPool(hipMemPool_t *pool, int) {
  return api([&] { needed(pool) = currentPool; });
}
hipError_t hipDeviceSetMemPool(int, hipMemPool_t pool) {
  return api([&] { currentPool = pool; });
}

hipError_t hipMemPoolCreate(hipMemPool_t *pool, const hipMemPoolProps *) {
  return api([&] {
    require(pool != nullptr);
    *pool = reinterpret_cast<hipMemPool_t>(new Pool);
  });
}

hipError_t hipMemPoolDestroy(hipMemPool_t handle) {
  return api([&] {
    const Pool *const pool = reinterpret_cast<Pool *>(handle);
    require(pool && pool != &defaultPool);
    if (handle == currentPool) currentPool = reinterpret_cast<hipMemPool_t>(&defaultPool);
    delete pool;
  });
}

hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value) {
  return api([&] {
    const auto [setting, bytes] = settingOf(pool, attribute);
    memcpy(setting, &needed(static_cast<char *>(value)), bytes);
  });
}

hipError_t hipMemPoolGetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void *value) {
  return api([&] {
    const auto [setting, bytes] = settingOf(pool, attribute);
    memcpy(&needed(static_cast<char *>(value)), setting, bytes);
  });
}

hipError_t hipMemPoolTrimTo(hipMemPool_t, size_t) { return withoutEffect(); }
hipError_t hipMemPoolSetAccess(hipMemPool_t, const hipMemAccessDesc *, size_t) { return withoutEffect(); }
hipError_t hipDeviceGraphMemTrim(int) { return withoutEffect(); }
