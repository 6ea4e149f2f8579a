// Comes first in the device pass. It stands in for the parts of AMD's device library that talk to the GPU's driver or
// its texture unit, so that they are not linked in. The emulator's runtime library has the functions that these call.
#pragma clang system_header

namespace cu2hip_services {

typedef unsigned long long Word;

#define CU2HIP_SERVICE extern "C" __attribute__((device))
CU2HIP_SERVICE Word cu2hip_op_print_begin(Word isError);
CU2HIP_SERVICE Word cu2hip_op_print_number(Word message, Word bits, Word isLast);
CU2HIP_SERVICE Word cu2hip_op_print_string(Word message, const char *text, Word isLast);
CU2HIP_SERVICE Word cu2hip_op_allocate(Word bytes);
CU2HIP_SERVICE void cu2hip_op_release(Word address);

// The names in C++ are our own, since HIP's headers declare the library's with types that change between releases.
#define CU2HIP_REPLACE(Result, name, ...)                                                                              \
  __attribute__((device)) inline Result name(__VA_ARGS__) __asm__("__ockl_" #name);                                    \
  __attribute__((device, used, always_inline)) inline Result name(__VA_ARGS__)

#define CU2HIP_REPLACE_PRINTING(function)                                                                              \
  CU2HIP_REPLACE(Word, function##_append_args, Word message, unsigned count, Word a, Word b, Word c, Word d, Word e,   \
                 Word f, Word g, unsigned isLast) {                                                                    \
    const Word all[] = {a, b, c, d, e, f, g};                                                                          \
    for (unsigned index = 0; index < count; ++index)                                                                   \
      message = cu2hip_op_print_number(message, all[index], isLast && index + 1 == count);                             \
    return message;                                                                                                    \
  }                                                                                                                    \
  CU2HIP_REPLACE(Word, function##_append_string_n, Word message, const char *text, Word, unsigned isLast) {            \
    return cu2hip_op_print_string(message, text, isLast);                                                              \
  }

CU2HIP_REPLACE_PRINTING(printf)
CU2HIP_REPLACE_PRINTING(fprintf)
CU2HIP_REPLACE(Word, printf_begin, Word) { return cu2hip_op_print_begin(false); }
CU2HIP_REPLACE(Word, fprintf_stdout_begin, void) { return cu2hip_op_print_begin(false); }
CU2HIP_REPLACE(Word, fprintf_stderr_begin, void) { return cu2hip_op_print_begin(true); }
CU2HIP_REPLACE(Word, dm_alloc, Word bytes) { return cu2hip_op_allocate(bytes); }
CU2HIP_REPLACE(void, dm_dealloc, Word address) { cu2hip_op_release(address); }

#include "device_images.h"

#undef CU2HIP_REPLACE_PRINTING
#undef CU2HIP_REPLACE
#undef CU2HIP_SERVICE

} // namespace cu2hip_services
