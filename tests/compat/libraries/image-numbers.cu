// A program that includes NPP for its numbers alone needs nothing else of it.
// RUN: %check_port
// RUN: %if sdk-amd %{ rm -rf %t.out && %cu2hip port %s -o %t.out && %amd -fsyntax-only --cuda-host-only %t.out/*.cu %}
#include <npp.h>
// CHECK: #include "cu2hip/image_numbers.h"

static_assert(NPP_MAX_32U == 4294967295u && NPP_MIN_16S == -32768 && NPP_MAX_8S == 127, "");
static_assert(NPP_MAXABS_32F == 3.402823466e+38f && NPP_MINABS_64F == 2.2250738585072014e-308, "");
static_assert(sizeof(Npp16u) == 2 && Npp8s(-1) < 0, "");
