#include "dot.h"

#include <cstdio>

int main() {
  const std::vector<float> ones(10000, 1.0f);
  const std::vector<float> twos(10000, 2.0f);
  const float result = scaledDot(ones, twos, 0.5f);
  std::printf("%g (expected 10000)\n", result);
  return result == 10000.0f ? 0 : 1;
}
