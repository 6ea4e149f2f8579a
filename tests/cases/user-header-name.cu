// RUN: rm -rf %t && split-file %s %t/in
// RUN: %cu2hip port %t/in -o %t/out 2>&1 | not grep -E ': (error|warning|note): '
// RUN: grep -v '^ *//' %t/out/main.cu | FileCheck %s
// RUN: grep -v '^ *//' %t/out/cuda.h | FileCheck %s --check-prefix HEADER
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %t/in %t/built main.cu %}

//--- main.cu
// The quoted header belongs to the program and only shares its name with a toolkit header.
// A port must keep including it, and must translate what is in it.
#include <cuda_runtime.h>
// CHECK: #include <hip/hip_runtime.h>
#include "cuda.h"
// CHECK: #include "cuda.h"

int main() {
  DeviceChoice choice = {0};
  return choice.apply() ? 0 : 1;
}

//--- cuda.h
// The program's own header: its name must stay, its API calls must be translated.
#pragma once
#include <cuda_runtime.h>
// HEADER: #include <hip/hip_runtime.h>

struct DeviceChoice {
  int index;
  bool apply() const { return cudaSetDevice(index) == cudaSuccess; }
  // HEADER: bool apply() const { return hipSetDevice(index) == hipSuccess; }
};
