# Facts for `cu2hip hipify-clang` and `cu2hip hipify-perl`.
version: 1

# A file with one of these suffixes is never read as C++, however much it looks like it.
other-languages: [py, pyi, pyx, pxd, pxi, f, f77, f90, f95, f03, f08, for, cuf, jl, rs, go, java, cs, lua, js, ts, rb,
                  pl, d, nim, zig, hs, ml, r, sh, cmake, mk, md, rst, json, yaml, yml, toml]

# The rest gives the headings under which statistics count names, in the order in which AMD's program prints them.
# A library that is not listed counts under its title.
apis:
  CUDA Driver API: driver
  CUDA RT API: [runtime, graphics, device, half, cooperative-groups]
  cuComplex API: complex
  cuBLAS API: [cublas, cublaslt]
  cuRAND API: curand
  cuDNN API: cudnn
  cuFFT API: cufft
  cuSPARSE API: cusparse
  cuSOLVER API: cusolver
  CUB API: cub
  RTC API: nvrtc
  TENSOR API: cutensor
type-order: [error, init, version, device, context, module, memory, virtual_memory, multicast, unified, stream, event,
             external_resource, stream_memory, execution, graph, occupancy, texture, surface, tensor, peer, graphics,
             driver_entry_point, profiler, openGL, thread, complex, library, device_library, device_function, include,
             include_cuda_main_header, include_cuda_main_header_v2, type, numeric_literal, define]
# Any other header is an "include".
header-types:
  include_cuda_main_header: [cuda.h, cuda_runtime.h, cuComplex.h, cublas.h, curand.h, cudnn.h, cufft.h, cusparse.h,
                             cusolverDn.h, nvrtc.h]
  include_cuda_main_header_v2: [cublas_v2.h, cusparse_v2.h]
# A function of one of these libraries takes the first of the core types that lists a part of its name.
core-libraries: [runtime, driver, graphics]
core-types:
  error: [GetError, LastError]
  version: [GetVersion]
  openGL: [GL]
  graphics: [Graphics]
  graph: [Graph, UserObject]
  occupancy: [Occupancy]
  texture: [Texture, TexRef, TexObject, ChannelDesc]
  surface: [Surface, SurfRef, SurfObject]
  tensor: [TensorMap]
  multicast: [Multicast]
  peer: [PeerAccess, AccessPeer]
  context: [Ctx]
  module: [Module, Link]
  library: [Library]
  external_resource: [External]
  stream_memory: [WaitValue, WriteValue, BatchMemOp]
  stream: [Stream]
  event: [Event]
  thread: [Thread]
  execution: [Launch, Func, Kernel]
  driver_entry_point: [EntryPoint, ProcAddress]
  virtual_memory: [cuMemAddress, cuMemCreate, cuMemRelease, cuMemMap, cuMemUnmap, cuMemSetAccess, cuMemGetAccess,
                   GetAllocation, RetainAllocation]
  unified: [PointerGet, PointerSet]
  device: [cudaIpc, cudaDevice, cuDevice, SetDevice, GetDeviceCount, GetDeviceProp, GetDeviceFlags]
  memory: [Mem, Malloc, Alloc, Free, Array, Host, Symbol, Pointer]
  profiler: [Profiler]
  init: [cuInit]
# Any other library's function takes the first of these, or else "library".
library-types:
  complex: [cuCadd, cuCsub, cuCmul, cuCdiv, cuCabs, cuCreal, cuCimag, cuCfma, cuConj, cuComplex, make_cu]
  device_library: [curand_, skipahead]
