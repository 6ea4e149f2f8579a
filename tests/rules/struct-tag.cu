// RUN: %check_port
// RUN: %if sdk-amd && sdk-nvidia %{ %check_builds %s %t %}
#include <cuda_runtime.h>

cudaArray *image;
// CHECK: hipArray_t image;
struct cudaArray *left, *right;
// CHECK-NEXT: {{^}}hipArray_t left, right;
void read(const cudaArray *from, cudaArray **to);
// CHECK-NEXT: void read(hipArray_const_t from, hipArray_t *to);
void wait(CUstream_st *stream);
// CHECK-NEXT: void wait(hipStream_t stream);

struct cudaFuncAttributes attributes;
// CHECK-NEXT: {{^}}hipFuncAttributes attributes;
enum cudaMemcpyKind direction;
// CHECK-NEXT: {{^}}hipMemcpyKind direction;
struct float4 colour;
// CHECK-NEXT: {{^}}float4 colour;

#define DECLARE_ARRAY(name) cudaArray *name
// CHECK-NEXT: #define DECLARE_ARRAY(name) hipArray_t name
DECLARE_ARRAY(volume);

#ifdef _WIN32
struct cudaArray *shared;
// CHECK: {{^}}hipArray_t shared;
#endif

struct cudaDeviceProp properties;
// CHECK: struct hipDeviceProp_t properties;
struct Image *own;
// CHECK-NEXT: struct Image *own;
void trailing(cudaArray const *from, struct cudaArray const *const other, cudaArray *const to);
// CHECK-NEXT: void trailing(hipArray_const_t from, hipArray_const_t const other, hipArray_t const to);
