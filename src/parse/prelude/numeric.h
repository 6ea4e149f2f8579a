// Precompiled only for the units that include one of these, since their many operators slow every other `<<` and `+`.
#define CU2HIP_NUMERIC_H
#include "standard.h"

#include <complex>
#include <random>
