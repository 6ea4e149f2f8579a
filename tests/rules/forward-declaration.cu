// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}

struct CUstream_st;
typedef struct CUstream_st *cudaStream_t;
using cudaEvent_t = struct CUevent_st *;
struct float2;
// CHECK: #include <hip/hip_runtime.h>
// CHECK-NOT: {{_st|float2;}}

struct cudaDeviceProp;
// CHECK: struct hipDeviceProp_t;
struct Engine;
// CHECK-NEXT: struct Engine;
typedef cudaStream_t Queue;
// CHECK-NEXT: typedef hipStream_t Queue;

#ifdef WITH_ARRAYS
struct cudaArray;
#endif
// CHECK: #ifdef WITH_ARRAYS
// CHECK-NOT: Array
// CHECK: #endif

void submit(Engine &, Queue, cudaEvent_t, const float2 *, const cudaDeviceProp &);
// CHECK: void submit(Engine &, Queue, hipEvent_t, const float2 *, const hipDeviceProp_t &);

struct PacketTraits {
  typedef float4 half;
  // CHECK: typedef float4 half;
};
