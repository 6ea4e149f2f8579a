// NVRTC's options for hipRTC, which hands its own to Clang. They are translated when the program runs, since programs
// compute them. An option that is not listed here goes on as it is, and hipRTC's log names it if Clang rejects it.
#ifndef CU2HIP_RTC_H
#define CU2HIP_RTC_H

#include "platform.h"

#if CU2HIP_WITHOUT_HIP

#include <nvrtc.h>

#define cu2hipCreateProgram nvrtcCreateProgram
#define cu2hipCompileProgram nvrtcCompileProgram

#elif !CU2HIP_FOR_AMD

#include <hip/hiprtc.h>

static inline hiprtcResult cu2hipCreateProgram(hiprtcProgram *program, const char *source, const char *name, int count,
                                               const char *const *headers, const char *const *names) {
  return hiprtcCreateProgram(program, source, name, count, (const char **)headers, (const char **)names);
}

static inline hiprtcResult cu2hipCompileProgram(hiprtcProgram program, int count, const char *const *options) {
  return hiprtcCompileProgram(program, count, (const char **)options);
}

#else

#include <hip/hiprtc.h>
#include <stdlib.h>
#include <string.h>

// Clang has a pragma, and no option, that makes every function a device function. So each program gets this header.
#define CU2HIP_DEFAULT_DEVICE "cu2hip_default_device.h"

enum { cu2hipMostWords = 3 };

typedef struct {
  const char *name, *short_name;
  const char *value; // The row is for this value alone. A "*" takes any, and hands it on. Null for an option with none.
  const char *clang[cu2hipMostWords];
} cu2hipRtcOption;

static inline const cu2hipRtcOption *cu2hipRtcOptions(void) {
  static const cu2hipRtcOption rows[] = {
      {"fmad", "fmad", "false", {"-ffp-contract=off"}},
      {"fmad", "fmad", "true", {0}},
      {"ftz", "ftz", "true", {"-fgpu-flush-denormals-to-zero"}},
      {"ftz", "ftz", "false", {"-fno-gpu-flush-denormals-to-zero"}},
      {"prec-div", "prec-div", "true", {"-fhip-fp32-correctly-rounded-divide-sqrt"}},
      {"prec-div", "prec-div", "false", {0}},
      {"prec-sqrt", "prec-sqrt", "true", {"-fhip-fp32-correctly-rounded-divide-sqrt"}},
      {"prec-sqrt", "prec-sqrt", "false", {0}},
      {"use_fast_math",
       "use_fast_math",
       0,
       {"-fgpu-flush-denormals-to-zero", "-fno-hip-fp32-correctly-rounded-divide-sqrt",
        "-fcuda-approx-transcendentals"}},
      {"device-as-default-execution-space", "default-device", 0, {"-include", CU2HIP_DEFAULT_DEVICE}},
      {"device-c", "dc", 0, {"-fgpu-rdc"}},
      {"relocatable-device-code", "rdc", "true", {"-fgpu-rdc"}},
      {"relocatable-device-code", "rdc", "false", {0}},
      {"device-debug", "G", 0, {"-g"}},
      {"generate-line-info", "lineinfo", 0, {"-gline-tables-only"}},
      {"disable-warnings", "w", 0, {"-w"}},
      {"define-macro", "D", "*", {"-D"}},
      {"undefine-macro", "U", "*", {"-U"}},
      {"include-path", "I", "*", {"-I"}},
      {"pre-include", "include", "*", {"-include"}},
      {"std", "std", "*", {"--std"}},
      // AMD does without the rest. hipRTC compiles for the current device.
      {"gpu-architecture", "arch", "*", {0}},
      {"maxrregcount", "maxrregcount", "*", {0}},
      {"ptxas-options", "Xptxas", "*", {0}},
      {"dopt", "dopt", "*", {0}},
      {"Ofast-compile", "Ofc", "*", {0}},
      {"split-compile", "split-compile", "*", {0}},
      {"modify-stack-limit", "modify-stack-limit", "*", {0}},
      {"builtin-move-forward", "builtin-move-forward", "*", {0}},
      {"builtin-initializer-list", "builtin-initializer-list", "*", {0}},
      {"optimization-info", "opt-info", "*", {0}},
      {"diag-error", "diag-error", "*", {0}},
      {"diag-suppress", "diag-suppress", "*", {0}},
      {"diag-warn", "diag-warn", "*", {0}},
      {"brief-diagnostics", "brief-diag", "*", {0}},
      {"device-w", "dw", 0, {0}},
      {"extensible-whole-program", "ewp", 0, {0}},
      {"extra-device-vectorization", "extra-device-vectorization", 0, {0}},
      {"restrict", "restrict", 0, {0}},
      {"device-int128", "device-int128", 0, {0}},
      {"no-source-include", "no-source-include", 0, {0}},
      {"display-error-number", "err-no", 0, {0}},
      {"no-display-error-number", "no-err-no", 0, {0}},
      {"minimal", "minimal", 0, {0}},
      {"no-cache", "no-cache", 0, {0}},
      {0, 0, 0, {0}}};
  return rows;
}

// What follows the row's name in the option, or null if it is another option.
static inline const char *cu2hipAfterName(const cu2hipRtcOption *row, const char *option) {
  const int is_long = strncmp(option, "--", 2) == 0;
  const char *name = is_long ? row->name : row->short_name;
  if (option[0] != '-' || strncmp(option + 1 + is_long, name, strlen(name)) != 0) return 0;
  option += 1 + is_long + strlen(name);
  return *option == 0 || (row->value && (*option == '=' || *option == ' ')) ? option : 0;
}

// Appends Clang's words for the first option, and returns how many options that used: a value may be the next one.
static inline int cu2hipTranslateOption(const char *const *options, int left, const char **words, int *count) {
  const cu2hipRtcOption *row;
  for (row = cu2hipRtcOptions(); row->name; ++row) {
    const char *rest = cu2hipAfterName(row, options[0]), *value;
    int used, at;
    if (!rest) continue;
    used = row->value && !*rest ? 2 : 1;
    if (used > left) break;
    value = used == 2 ? options[1] : rest + strspn(rest, "= ");
    if (row->value && *row->value != '*' && strcmp(row->value, value) != 0) continue;
    // hipRTC takes an AMD GPU under this name too.
    if (strcmp(row->short_name, "arch") == 0 && strncmp(value, "gfx", 3) == 0) break;
    for (at = 0; at < cu2hipMostWords && row->clang[at]; ++at) words[(*count)++] = row->clang[at];
    if (row->clang[0] && row->value && *row->value == '*') words[(*count)++] = value;
    return used;
  }
  words[(*count)++] = options[0];
  return 1;
}

static inline hiprtcResult cu2hipCreateProgram(hiprtcProgram *program, const char *source, const char *name, int count,
                                               const char *const *headers, const char *const *names) {
  const char **all_headers, **all_names;
  hiprtcResult result;
  int at;
  if (count < 0 || (count > 0 && (!headers || !names))) return HIPRTC_ERROR_INVALID_INPUT;
  all_headers = (const char **)malloc(2 * ((size_t)count + 1) * sizeof *all_headers);
  if (!all_headers) return HIPRTC_ERROR_OUT_OF_MEMORY;
  all_names = all_headers + count + 1;
  for (at = 0; at < count; ++at) all_headers[at] = headers[at], all_names[at] = names[at];
  all_headers[count] = "#pragma clang force_cuda_host_device begin\n";
  all_names[count] = CU2HIP_DEFAULT_DEVICE;
  result = hiprtcCreateProgram(program, source, name, count + 1, all_headers, all_names);
  free((void *)all_headers);
  return result;
}

static inline hiprtcResult cu2hipCompileProgram(hiprtcProgram program, int count, const char *const *options) {
  const char **words;
  hiprtcResult result;
  int at = 0, word_count = 0;
  if (count <= 0 || !options) return hiprtcCompileProgram(program, count, (const char **)options);
  words = (const char **)malloc((size_t)count * cu2hipMostWords * sizeof *words);
  if (!words) return HIPRTC_ERROR_OUT_OF_MEMORY;
  while (at < count) at += cu2hipTranslateOption(options + at, count - at, words, &word_count);
  result = hiprtcCompileProgram(program, word_count, words);
  free((void *)words);
  return result;
}

#endif

#endif
