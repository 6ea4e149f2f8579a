// RUN: %check_port
#include <cublas_v2.h>
#include <stdio.h>

#include <fstream>

struct Plan {
  int size;
  cublasOperation_t operations[2];
};

void exchange(FILE *file, std::ofstream &stream, Plan &plan, cublasFillMode_t fill, cudaMemcpyKind kind) {
  fread(&plan, sizeof plan, 1, file);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this reads or writes a cublasOperation_t as a number, but CUBLAS_OP_N is 0 in CUDA and 111 on AMD [enum-value]
  stream.write(reinterpret_cast<const char *>(&fill), sizeof fill);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this reads or writes a cublasFillMode_t as a number
  fscanf(file, "%d", (int *)&fill);
  // FINDING: :[[@LINE-1]]:{{.*}} warning: this reads or writes a cublasFillMode_t as a number
  fwrite(&kind, sizeof kind, 1, file);
  fwrite(&plan.size, sizeof plan.size, 1, file);
}
