// Apart from the rest of Thrust, since after `using namespace std` its names would clash with a program's.
#pragma once
#include <complex>

namespace thrust {
using std::complex;
}
