// CUB's iterator over a texture gives the memory's values on a GPU with no texture unit.
//
// REQUIRES: emulator
// RUN: %run %s --gpu gfx942
#include "Inputs/checks.h"

#include <cub/cub.cuh>

__global__ void read(cub::TexObjInputIterator<double> from, double *out) {
  const auto first = from++;
  out[0] = *first, out[1] = from[1], out[2] = (from + 3) - first;
}

int main() {
  double *const values = shared<double>(8), *const out = shared<double>(3);
  for (int index = 0; index < 8; ++index) values[index] = index + 0.5;
  cub::TexObjInputIterator<double> from;
  OK(from.BindTexture(values, 8 * sizeof *values, 2));
  read<<<1, 1>>>(from, out);
  OK(cudaDeviceSynchronize());
  OK(from.UnbindTexture());
  EXPECT(out[0] == 2.5 && out[1] == 4.5 && out[2] == 4);
}
