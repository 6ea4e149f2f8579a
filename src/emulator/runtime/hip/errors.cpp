#include "emulator/runtime/hip/api.h"
#include "emulator/runtime/hip/listed_names.h"

#include <cctype>
#include <cstring>
#include <map>

namespace cu2hip {
namespace {

thread_local hipError_t lastError = hipSuccess;

/// As in "invalid value" for hipErrorInvalidValue.
std::string wordsOf(const char *name) {
  if (strcmp(name, "hipSuccess") == 0) return "no error";
  std::string words;
  for (const char *at = name + strlen("hipError"); *at; ++at) {
    if (!words.empty() && isupper(*at) && islower(at[-1])) words += ' ';
    words += static_cast<char>(tolower(*at));
  }
  return words;
}

struct ErrorText {
  const char *name;
  std::string words;
};

const ErrorText &textOf(hipError_t status) {
  static const auto &texts = *[] {
    auto *const all = new std::map<int, ErrorText>;
    for (const ErrorName *error = errorNames; error->name; ++error)
      all->emplace(error->status, ErrorText{error->name, wordsOf(error->name)});
    return all;
  }();
  return texts.at(texts.count(status) ? status : hipErrorUnknown);
}

} // namespace

extern "C" {
__thread bool cu2hip_uses_thread_stream;

[[noreturn]] void cu2hip_lacks_function(const char *name) { stopForLack(name); }
}

hipError_t finishCall(hipError_t status) {
  cu2hip_uses_thread_stream = false;
  // Before HIP 7, a call that succeeds wipes out the error of an earlier one.
  if (status != hipErrorNotReady && (status != hipSuccess || HIP_VERSION_MAJOR < 7)) lastError = status;
  return status;
}

} // namespace cu2hip

using namespace cu2hip;

hipError_t hipPeekAtLastError() { return lastError; }
hipError_t hipGetLastError() { return std::exchange(lastError, hipSuccess); }
extern "C" hipError_t hipExtGetLastError() { return hipGetLastError(); }

const char *hipGetErrorName(hipError_t status) { return textOf(status).name; }
const char *hipGetErrorString(hipError_t status) { return textOf(status).words.c_str(); }

hipError_t hipDrvGetErrorName(hipError_t status, const char **name) {
  return api([&] { needed(name) = hipGetErrorName(status); });
}
hipError_t hipDrvGetErrorString(hipError_t status, const char **text) {
  return api([&] { needed(text) = hipGetErrorString(status); });
}
