// RUN: %check_port
#include <cuda.h>
#include <cuda_runtime.h>

struct Failure {
  Failure(cudaError_t status) : isDriver(false) {}
  Failure(CUresult status) : isDriver(true) {}
  // FINDING: :[[@LINE-1]]:{{.*}} error: this 'Failure' and an earlier one differ only by types that are one type in HIP [merged-overload]
  bool isDriver;
};

template <typename T> const char *apiOf();
template <> const char *apiOf<cudaError_t>() { return "runtime"; }
template <> const char *apiOf<CUresult>() { return "driver"; }
// FINDING: :[[@LINE-1]]:{{.*}} error: this 'apiOf' and an earlier one differ only by types that are one type in HIP [merged-overload]

template <typename T> struct Api;
template <> struct Api<cudaError_t> { static const int id = 0; };
template <> struct Api<CUresult> { static const int id = 1; };
// FINDING: :[[@LINE-1]]:{{.*}} error: this 'Api' and an earlier one differ only by types that are one type in HIP [merged-overload]
