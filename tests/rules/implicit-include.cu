// RUN: rm -rf %t && split-file %s %t/tree
// RUN: %cu2hip port %t/tree -o %t/once && %cu2hip port %t/once -o %t/twice && diff -r %t/once %t/twice
// RUN: cd %t/once && tail -n +1 text.h text.cu given.cu device.cu own.cu fragment.cu part.inc blas.cpp plain.cpp pair.h \
// RUN:   lowest.cu largest.cu masks.cu precision.cu \
// RUN:   | FileCheck %s --implicit-check-not '#include <{{c?}}string'
// RUN: %if sdk-amd %{ cd %t/once && %amd -w --cuda-host-only -fsyntax-only text.cu fragment.cu masks.cu precision.cu %}

// CHECK:      ==> text.h
// CHECK:      #include <string.h>
// CHECK-NEXT: inline int lengthOf
// CHECK:      ==> text.cu
// CHECK:      #include <stdio.h>
// CHECK-NEXT: #include <string.h>
// CHECK:      ==> given.cu
// CHECK:      #include <cstring>
// CHECK:      ==> fragment.cu
// CHECK:      #include <string.h>
// CHECK:      ==> blas.cpp
// CHECK:      #include <cstring>
// CHECK:      ==> pair.h
// CHECK:      #include "cu2hip/qualifiers.h"
// CHECK:      ==> lowest.cu
// CHECK:      #include <float.h>
// CHECK:      ==> largest.cu
// CHECK:      #include <thrust/extrema.h>
// CHECK:      #include <thrust/unique.h>
// CHECK:      ==> masks.cu
// CHECK:      #undef MASK2
// CHECK:      ==> precision.cu
// CHECK:      #include <hip/hip_complex.h>
// CHECK:      #define real double

//--- text.h
#pragma once
inline int lengthOf(const char *text) { return strlen(text); }
//--- text.cu
#include <stdio.h>
#include "text.h"
__global__ void kernel() {}
void clear(char *text) { memset(text, 0, lengthOf(text)); }
//--- given.cu
#include <cstring>
__global__ void kernel() {}
void clear(char *text) { memset(text, 0, 1); }
//--- device.cu
__global__ void kernel(char *text) { memset(text, 0, 1); }
//--- own.cu
struct Text { int strlen(); };
__global__ void kernel() {}
int lengthOf(Text text) { return text.strlen(); }
//--- fragment.cu
__global__ void kernel() {}
void clear(char *text) {
#include "part.inc"
}
//--- part.inc
memset(text, 0, 1);
//--- blas.cpp
#include <cublas_v2.h>
void clear(char *text) { std::memset(text, 0, 1); }
//--- plain.cpp
#include "pair.h"
void clear(char *text) { memset(text, 0, 1); }
//--- pair.h
#include <cuda_runtime.h>
struct __align__(8) Pair { float x, y; };
//--- lowest.cu
#include <cub/cub.cuh>
__global__ void kernel(float *value) { *value = -FLT_MAX; }
//--- largest.cu
#include <thrust/execution_policy.h>
int largest(int *values) { return *thrust::max_element(thrust::host, values, values + 4); }
void thin(int *values) { thrust::unique(thrust::host, values, values + 4); }
//--- masks.cu
struct Masks { unsigned MASK2; };
__global__ void kernel(Masks *masks) { masks->MASK2 = 1; }
//--- precision.cu
#define real double
#include <cufft.h>
real scale;
