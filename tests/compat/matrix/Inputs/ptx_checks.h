// Checks one of PTX's matrix instructions, whose kernel write_ptx.py has made.
#pragma once

#include "reference.h"

// Of an element of a lane's fragment. `product` tells the four of m8n8k4 on halves apart.
struct Place {
  int row, column, product = 0;
};

struct Fragment {
  Type type;
  int elements;
  Place (*place)(int lane, int group, int member, int i);

  // The indices in a launch's array of the elements of a warp's matrix.
  std::vector<std::vector<int>> matrix(int warp, int product) const {
    std::vector<std::vector<int>> indices(256, std::vector<int>());
    for (int i = 0; i < 32 * elements; ++i) {
      const int lane = i / elements;
      const Place at = place(lane, lane >> 2, lane % 4, i % elements);
      if (at.product != product) continue;
      indices[at.row].resize(256);
      indices[at.row][at.column] = warp * 32 * elements + i;
    }
    return indices;
  }
};

struct Shape {
  int height, width, depth, products;
};

using Launch = void (*)(void *d, const void *a, const void *b, const void *c);

inline void checkProduct(const char *name, Launch launch, Shape shape, Operation operation, Fragment ofD, Fragment ofA,
                         Fragment ofB, Fragment ofC) {
  for (int round = 0; round < 2; ++round) {
    Packed a(ofA.type, threads * ofA.elements), b(ofB.type, threads * ofB.elements);
    Packed c(ofC.type, threads * ofC.elements), d(ofD.type, threads * ofD.elements);
    for (Packed *array : {&a, &b, &c}) randomize(*array, round, ofD.type.bits == 16);
    launch(d, a, b, c);
    cudaDeviceSynchronize();
    for (int each = 0; each < warps * shape.products; ++each) {
      const int warp = each % warps, product = each / warps;
      const auto inA = ofA.matrix(warp, product), inB = ofB.matrix(warp, product);
      const auto inC = ofC.matrix(warp, product), inD = ofD.matrix(warp, product);
      for (int i = 0; i < shape.height * shape.width; ++i) {
        const int row = i / shape.width, column = i % shape.width;
        std::vector<double> left, right;
        for (int k = 0; k < shape.depth; ++k) left.push_back(a[inA[row].at(k)]), right.push_back(b[inB[k].at(column)]);
        expect(isSum(d.type, d[inD[row].at(column)], c[inC[row].at(column)], left, right, operation), name, warp, row,
               column);
      }
    }
  }
}
