// One line of a header needs a different edit in each unit that includes it.
// RUN: rm -rf %t && split-file %s %t/in
// RUN: not %cu2hip port %t/in -o %t/out 2>%t/log
// RUN: FileCheck %s --check-prefix FINDING --implicit-check-not '{{: (error|warning|note): }}' < %t/log
// RUN: FileCheck %s < %t/out/first.h

// Alone, either unit gets its edit.
// RUN: rm %t/in/driver.cpp && %cu2hip port %t/in -o %t/alone
// RUN: FileCheck %s --check-prefix ALONE < %t/alone/first.h

// FINDING: first.h:1:{{.*}} error: this code needs two different edits: '{{hip.*}}' [enum-value] and '{{hip.*}}' [enum-value] [conflict]
// CHECK: inline auto first() { return (decltype(kind()))3; }
// CHECK: inline bool isFine(int status) { return status == hipSuccess; }
// ALONE: inline auto first() { return hipDeviceAttributeMaxBlockDimY; }

//--- first.h
inline auto first() { return (decltype(kind()))3; }
inline bool isFine(int status) { return status == cudaSuccess; }
//--- runtime.cpp
#include <cuda_runtime.h>
cudaDeviceAttr kind();
#include "first.h"
//--- driver.cpp
#include <cuda.h>
#include <cuda_runtime.h>
CUmemorytype kind();
#include "first.h"
