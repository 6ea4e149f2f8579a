// Prints a digest of each FP8 conversion: from every half and bfloat16, from the floats and doubles on and beside every
// rounding boundary, and from all 256 bytes. CUDA's own host code gives the expected digests. The port must give the
// same in a kernel for gfx942, whose instructions have other formats, for gfx1200, and under a host compiler.
// REQUIRES: sdk-amd, sdk-nvidia, emulator
// RUN: %cxx -x c++ -std=c++14 -I %sdk/cuda/targets/x86_64-linux/include %s -o %t.cuda && %t.cuda > %t.expected
// RUN: FileCheck %s < %t.expected
// RUN: rm -rf %t && %cu2hip port %s -o %t
// RUN: %run --gpu gfx942 %t/float8.cu | diff %t.expected -
// RUN: %run --gpu gfx1200 %t/float8.cu | diff %t.expected -
// RUN: %cxx -x c++ -std=c++11 -D__HIP_PLATFORM_AMD__ -isystem %sdk/rocm/include %t/float8.cu -o %t.host
// RUN: %t.host | diff %t.expected -
// CHECK: 448 is 0x7e, and 1 is 0x38
#include <cuda_fp8.h>
#include <cuda_runtime.h>

#include <cstdio>
#include <cstring>
#include <initializer_list>

constexpr unsigned inputs = 1 << 16, mostDigests = 128;

template <class To, class From> __host__ __device__ To bitsAs(From from) {
  To to = To();
  memcpy((void *)&to, (void *)&from, sizeof from < sizeof to ? sizeof from : sizeof to);
  return to;
}

// Adds each result to the digest of its place in the program.
struct Recorder {
  unsigned long long *digest;
  unsigned input;

  template <class T> __host__ __device__ void operator()(T result) {
    const unsigned long long mixed = (bitsAs<unsigned long long>(result) + 1) * 0x9e3779b97f4a7c15ull * (2 * input + 1);
#ifdef __CUDA_ARCH__
    atomicAdd(digest++, mixed ^ mixed >> 31);
#else
    *digest++ += mixed ^ mixed >> 31;
#endif
  }
  // Which NaN a float is depends on the GPU.
  __host__ __device__ void operator()(float result) { (*this)(result != result ? 1u : bitsAs<unsigned>(result)); }
};

template <class One, class Two, class Four>
__host__ __device__ void convert(Recorder &record, __nv_fp8_interpretation_t format) {
  const unsigned short bits = record.input, other = bits * 40503u;
  const __half2 halves(__ushort_as_half(bits), __ushort_as_half(other));
  const __nv_bfloat162 bfloats(__ushort_as_bfloat16(bits), __ushort_as_bfloat16(other));
  // Each boundary is a bfloat16.
  const float x = bitsAs<float>((unsigned)bits << 16), y = bitsAs<float>((unsigned)other << 16);
  for (const __nv_saturation_t saturation : {__NV_NOSAT, __NV_SATFINITE}) {
    for (const int step : {-1, 0, 1}) {
      record(__nv_cvt_float_to_fp8(bitsAs<float>(bitsAs<unsigned>(x) + step), saturation, format));
      const double near = bitsAs<double>(bitsAs<unsigned long long>((double)x) + step);
      record(__nv_cvt_double_to_fp8(near != near ? 0 : near, saturation, format));
    }
    record(__nv_cvt_halfraw_to_fp8(halves.x, saturation, format));
    record(__nv_cvt_bfloat16raw_to_fp8(bfloats.x, saturation, format));
    record(__nv_cvt_halfraw2_to_fp8x2(halves, saturation, format));
    record(__nv_cvt_bfloat16raw2_to_fp8x2(bfloats, saturation, format));
  }
  record(One(halves.x).__x | One(bfloats.x).__x << 8 | One((short)bits).__x << 16);
  record(One((unsigned long long)bits << bits % 40).__x);
  record(Two(halves).__x | (unsigned)Two(make_float2(x, y)).__x << 16);
  record(Four(bfloats, __nv_bfloat162(bfloats.y, bfloats.y)).__x);
  record(Four(make_float4(x, y, 1, -x)).__x);
  record(Four(make_double4((short)bits / 64.0, other, 1, -2)).__x);

  const One one = bitsAs<One>(bits);
  const Two two = bitsAs<Two>(bits);
  const float4 four = float4(bitsAs<Four>(bits | (unsigned)other << 16));
  record(__half(one)), record(__nv_bfloat16(one)), record(float(one)), record((float)double(one));
  record(bool(one)), record((signed char)one), record((unsigned char)one), record(short(one));
  record((unsigned short)one), record(int(one)), record(unsigned(one)), record((long long)one);
  record((unsigned long long)one), record(__half2(two)), record(float2(two).x), record(float2(two).y);
  record(four.x), record(four.y), record(four.z), record(four.w);
  record(__nv_cvt_fp8x2_to_halfraw2(bits, format).y);
}

__host__ __device__ void convertAll(Recorder record) {
  convert<__nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3>(record, __NV_E4M3);
  convert<__nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2>(record, __NV_E5M2);
}

#ifdef __CUDACC__
__global__ void convertEach(unsigned long long *digests) { convertAll({digests, blockIdx.x * 256 + threadIdx.x}); }
#endif

int main() {
  unsigned long long digests[mostDigests] = {};
#ifdef __CUDACC__
  unsigned long long *onDevice;
  if (cudaMalloc(&onDevice, sizeof digests) || cudaMemset(onDevice, 0, sizeof digests)) return 1;
  convertEach<<<inputs / 256, 256>>>(onDevice);
  if (cudaMemcpy(digests, onDevice, sizeof digests, cudaMemcpyDeviceToHost)) return 1;
#else
  for (unsigned input = 0; input < inputs; ++input) convertAll({digests, input});
#endif
  printf("448 is %#x, and 1 is %#x\n", __nv_fp8_e4m3(448.0f).__x, __nv_fp8_e4m3(1).__x);
  for (unsigned place = 0; place < mostDigests; ++place) printf("%u %llx\n", place, digests[place]);
}
