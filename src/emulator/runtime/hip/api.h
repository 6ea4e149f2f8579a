// How the functions of HIP's API are written here: a body that throws its error, run by `api`.
#pragma once

#include "emulator/runtime/device/messages.h"

#include <hip/hip_runtime_api.h>

#include <utility>

namespace cu2hip {

struct Failure {
  hipError_t status;
};

inline void require(bool condition, hipError_t status = hipErrorInvalidValue) {
  if (!condition) throw Failure{status};
}

/// A parameter that must not be null.
template <typename T> T &needed(T *pointer, hipError_t status = hipErrorInvalidValue) {
  require(pointer != nullptr, status);
  return *pointer;
}

/// For a result that the caller need not ask for.
template <typename T, typename Value> void offer(T *pointer, const Value &value) {
  if (pointer) *pointer = value;
}

/// There is one device.
inline void requireDevice(int device) { require(device == 0, hipErrorInvalidDevice); }

/// Set during a call through one of the `_spt` names, for which the null stream is the thread's own.
extern "C" __attribute__((tls_model("initial-exec"))) __thread bool cu2hip_uses_thread_stream;

/// Ends a call, and keeps its status for hipGetLastError.
hipError_t finishCall(hipError_t status);

template <typename Body> hipError_t api(const Body &body) {
  try {
    body();
  } catch (const Failure &failure) {
    return finishCall(failure.status);
  }
  return finishCall(hipSuccess);
}

/// For a call that only tunes speed, or that concerns what the emulator has one of.
inline hipError_t withoutEffect() { return finishCall(hipSuccess); }

} // namespace cu2hip
