// RUN: %check_port
struct OnDevice {
  OnDevice() = default;
  __device__ OnDevice(const OnDevice &) {}
};
struct OnBoth {
  OnBoth() = default;
  __host__ __device__ OnBoth(const OnBoth &) {}
};
template <class Mask> __global__ void apply(Mask mask) {}

template <class Mask> void run(const Mask &mask) { apply<<<1, 1>>>(mask); }
// FINDING: :[[@LINE-1]]:68: error: on AMD, a launch copies this on the host, but the constructor of 'OnDevice' is only __device__ [kernel-launch]
// CHECK: apply<<<1, 1>>>(mask);

void runAll(const OnBoth &both) {
  run(OnDevice());
  apply<<<1, 1>>>(both);
  apply<<<1, 1>>>(OnDevice());
}
