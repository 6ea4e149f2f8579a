# What each library is called on AMD, for `cu2hip report`. A library with an `alternative` has no line here.
version: 1
hip:
  awbarrier: atomics in shared memory
  complex: HIP complex numbers
  cooperative-groups: HIP cooperative groups
  cub: hipCUB
  cublas: hipBLAS
  cublaslt: hipBLASLt
  cudnn: MIOpen
  cufft: hipFFT
  curand: hipRAND
  cusolver: hipSOLVER
  cusparse: hipSPARSE
  cutensor: hipTensor
  device: HIP device functions
  driver: HIP runtime
  graphics: HIP runtime
  half: HIP half, bfloat16 and fp8
  libcudacxx: The standard library, or libhipcxx
  nccl: RCCL
  nvrtc: hipRTC
  nvtx: rocTX
  runtime: HIP runtime
  tensorflow: TensorFlow for ROCm
  thrust: rocThrust
  torch: PyTorch for ROCm
  wmma: matrix cores
# Under --roc.
roc:
  cublas: rocBLAS
  curand: rocRAND
  cusolver: rocSOLVER
  cusparse: rocSPARSE
