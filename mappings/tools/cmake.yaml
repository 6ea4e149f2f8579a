# What the CUDA names of CMake become under HIP. Flags and link libraries are in nvcc.yaml.
#
# A name may end in `*`, which carries the rest over; the longest match wins. Its value is the HIP name, or:
#   hip           the HIP name
#   holds         `gpus` or `nvidia`, where only NVIDIA's build takes a value that the project gives it;
#                 `flag-string` or `flag-list` for nvcc's flags; `version`; `compiler`; `root`
#   unsupported   the next step, where it needs a person
#   caveat        what differs
version: 1

# The release that a test of CUDA's version sees on AMD, as in platform-macros.yaml.
version-on-amd: "12.0"

variables:
  CMAKE_CUDA_*: CMAKE_HIP_*
  CMAKE_CUDA_ARCHITECTURES: {hip: CMAKE_HIP_ARCHITECTURES, holds: gpus}
  CMAKE_CUDA_COMPILER: {hip: CMAKE_HIP_COMPILER, holds: compiler}
  CMAKE_CUDA_COMPILER_VERSION: {hip: CU2HIP_CUDA_VERSION, holds: version}
  CMAKE_CUDA_COMPILER_TOOLKIT_ROOT: {hip: HIP_TOOLKIT_ROOT, holds: root}
  CMAKE_CUDA_COMPILER_LIBRARY_ROOT: {hip: HIP_TOOLKIT_ROOT, holds: root}
  CMAKE_CUDA_FLAGS*: {hip: CMAKE_HIP_FLAGS*, holds: flag-string}
  CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES: HIP_LIBRARY_DIR
  CMAKE_CUDA_RUNTIME_LIBRARY: {hip: CMAKE_HIP_RUNTIME_LIBRARY, holds: nvidia}
  CMAKE_CUDA_SEPARABLE_COMPILATION: CU2HIP_SEPARABLE_COMPILATION
  CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES: HIP_INCLUDE_DIRS
  CMAKE_INCLUDE_SYSTEM_FLAG_CUDA: CMAKE_INCLUDE_SYSTEM_FLAG_HIP
  OpenMP_CUDA_*: OpenMP_CXX_*
  CUDAToolkit_FOUND: HIP_FOUND
  CUDATOOLKIT_FOUND: HIP_FOUND
  CUDAToolkit_BIN_DIR: HIP_TOOLKIT_BIN_DIR
  CUDAToolkit_INCLUDE_DIR: HIP_INCLUDE_DIRS
  CUDAToolkit_INCLUDE_DIRS: HIP_INCLUDE_DIRS
  CUDAToolkit_LIBRARY_DIR: HIP_LIBRARY_DIR
  CUDAToolkit_LIBRARY_ROOT: {hip: HIP_TOOLKIT_ROOT, holds: root}
  CUDAToolkit_ROOT_DIR: {hip: HIP_TOOLKIT_ROOT, holds: root}
  CUDAToolkit_TARGET_DIR: {hip: HIP_TOOLKIT_ROOT, holds: root}
  CUDAToolkit_NVCC_EXECUTABLE: {hip: CMAKE_HIP_COMPILER, holds: compiler}
  CUDAToolkit_VERSION: {hip: CU2HIP_CUDA_VERSION, holds: version}
  CUDAToolkit_VERSION_MAJOR: {hip: CU2HIP_CUDA_VERSION_MAJOR, holds: version}
  CUDAToolkit_VERSION_MINOR: CU2HIP_CUDA_VERSION_MINOR

# A project that does not use FindCUDA, and sets one of these itself, keeps it. So it is with CUDA_<library>_LIBRARY.
find-cuda-variables:
  CUDA_FOUND: HIP_FOUND
  CUDA_INCLUDE_DIRS: HIP_INCLUDE_DIRS
  CUDA_TOOLKIT_INCLUDE: HIP_INCLUDE_DIRS
  CUDA_LIBRARIES: HIP_host_LIBRARY
  CUDA_CUDART_LIBRARY: HIP_host_LIBRARY
  CUDA_CUDA_LIBRARY: HIP_host_LIBRARY
  CUDA_CUBLAS_LIBRARIES: HIP_hipblas_LIBRARY
  CUDA_CUFFT_LIBRARIES: HIP_hipfft_LIBRARY
  CUDA_NVCC_EXECUTABLE: {hip: CMAKE_HIP_COMPILER, holds: compiler}
  CUDA_NVCC_FLAGS*: {hip: HIP_HIPCC_FLAGS*, holds: flag-list}
  CUDA_SEPARABLE_COMPILATION: CU2HIP_SEPARABLE_COMPILATION
  CUDA_TOOLKIT_ROOT_DIR: {hip: HIP_TOOLKIT_ROOT, holds: root}
  CUDA_TOOLKIT_TARGET_DIR: {hip: HIP_TOOLKIT_ROOT, holds: root}
  CUDA_VERSION: {hip: CU2HIP_CUDA_RELEASE, holds: version}
  CUDA_VERSION_STRING: {hip: CU2HIP_CUDA_RELEASE, holds: version}
  CUDA_VERSION_MAJOR: {hip: CU2HIP_CUDA_VERSION_MAJOR, holds: version}
  CUDA_VERSION_MINOR: CU2HIP_CUDA_VERSION_MINOR

properties:
  CUDA_ARCHITECTURES: {hip: HIP_ARCHITECTURES, holds: gpus}
  CUDA_CLANG_TIDY: HIP_CLANG_TIDY
  CUDA_COMPILER_LAUNCHER: HIP_COMPILER_LAUNCHER
  CUDA_EXTENSIONS: HIP_EXTENSIONS
  CUDA_LINKER_LAUNCHER: HIP_LINKER_LAUNCHER
  CUDA_RESOLVE_DEVICE_SYMBOLS: {hip: HIP_RESOLVE_DEVICE_SYMBOLS, caveat: "device code is linked in the executables and shared libraries of this project; another project that links a static library with relocatable device code needs a device link of its own"}
  CUDA_RUNTIME_LIBRARY: {hip: HIP_RUNTIME_LIBRARY, holds: nvidia}
  CUDA_SEPARABLE_COMPILATION: CU2HIP_SEPARABLE_COMPILATION
  CUDA_STANDARD: HIP_STANDARD
  CUDA_STANDARD_REQUIRED: HIP_STANDARD_REQUIRED
  CUDA_VISIBILITY_PRESET: HIP_VISIBILITY_PRESET
  CUDA_CUBIN_COMPILATION: &module {unsupported: "CMake's HIP language makes only object files; build the module in a custom command, with cu2hip_compile_command and --cuda-device-only -c"}
  CUDA_FATBIN_COMPILATION: *module
  CUDA_PTX_COMPILATION: *module
  CUDA_OPTIX_COMPILATION: {unsupported: "OptiX runs only on NVIDIA; HIP RT is AMD's ray-tracing library"}

features:
  cuda_std_*: hip_std_*
  cuda_std_03: hip_std_98

expressions:
  CUDA_COMPILER_ID: HIP_COMPILER_ID
  CUDA_COMPILER_FRONTEND_VARIANT: HIP_COMPILER_FRONTEND_VARIANT
  CUDA_COMPILER_VERSION: {hip: HIP_COMPILER_VERSION, caveat: "on AMD this is the version of Clang; check the comparison"}
  DEVICE_LINK: {hip: DEVICE_LINK, caveat: "CMake has no device link for HIP, and drops these options; put those that matter among the compile options"}

# Macros by which a build steers CUDA's headers. NVIDIA keeps them.
macros:
  CUDA_API_PER_THREAD_DEFAULT_STREAM: HIP_API_PER_THREAD_DEFAULT_STREAM
  __CUDA_NO_HALF_CONVERSIONS__: __HIP_NO_HALF_CONVERSIONS__
  __CUDA_NO_HALF_OPERATORS__: __HIP_NO_HALF_OPERATORS__

commands:
  cuda_add_executable: cu2hip_add_executable
  cuda_add_library: cu2hip_add_library
  cuda_compile: cu2hip_compile
  cuda_include_directories: include_directories
  cuda_select_nvcc_arch_flags: cu2hip_select_arch_flags
  cuda_add_cublas_to_target: {hip: target_link_libraries, library: cublas}
  cuda_add_cufft_to_target: {hip: target_link_libraries, library: cufft}
  cuda_compile_cubin: cu2hip_compile_cubin
  cuda_compile_fatbin: cu2hip_compile_fatbin
  cuda_compile_ptx: {hip: cu2hip_compile_ptx, caveat: "on AMD the output is a binary code object, which hipModuleLoad takes; code that reads or embeds it as text must change"}
  cuda_wrap_srcs: cu2hip_wrap_srcs
  cuda_compute_separable_compilation_object_file_name: &objects {unsupported: "list the sources in a target with the property CU2HIP_SEPARABLE_COMPILATION, which gets its own device link"}
  cuda_link_separable_compilation_objects: *objects
  cuda_build_clean_target: {unsupported: "remove this call; the HIP language tracks dependencies by itself"}
  cuda_detect_installed_gpus: cu2hip_detect_installed_gpus
  cuda_find_library_local_first: {hip: find_library}

packages:
  CUDA: cu2hip_find_hip
  CUDAToolkit: cu2hip_find_hip
  CCCL: cu2hip_import_thrust
  CUB: cu2hip_import_thrust
  Thrust: cu2hip_import_thrust
  libcudacxx: cu2hip_import_thrust
  NvidiaCutlass: {unsupported: "port the kernels to Composable Kernel or rocWMMA"}
  OptiX: {unsupported: "OptiX runs only on NVIDIA; HIP RT is AMD's ray-tracing library"}
  mathdx: {unsupported: "ROCm has no device-side math libraries of this kind; call hipBLAS, hipFFT or hipSOLVER from the host"}

# Headers that a support header stands for, and whose text projects read. On AMD this command replaces the search.
headers:
  cudnn.h: cu2hip_find_cudnn_header
  cudnn_version.h: cu2hip_find_cudnn_header

# Each target stands for the libraries of nvcc.yaml that it lists; the first says what it links.
#   variable   what holds the target's name, in place of FindCUDA's variables
#   nvidia     what it links on NVIDIA, where nvcc.yaml does not say it all
#   support    a support header that needs it on AMD, even where CUDA needed no library
#   separate   it is installed apart from the toolkit, so on NVIDIA the project's own search for it stays
targets:
  hip::host: {libraries: [cudart, cuda, cudadevrt, culibos], variable: HIP_host_LIBRARY, nvidia: [cudart_static, cuda_driver]}
  hiprtc::hiprtc: {libraries: [nvrtc, nvrtc-builtins], variable: HIP_hiprtc_LIBRARY}
  roc::hipblas: {libraries: cublas, variable: HIP_hipblas_LIBRARY}
  roc::hipblaslt: {libraries: cublasLt, variable: HIP_hipblaslt_LIBRARY}
  hip::hipfft: {libraries: cufft, variable: HIP_hipfft_LIBRARY}
  hip::hiprand: {libraries: curand, variable: HIP_hiprand_LIBRARY}
  roc::hipsolver: {libraries: cusolver, variable: HIP_hipsolver_LIBRARY}
  roc::hipsparse: {libraries: cusparse, variable: HIP_hipsparse_LIBRARY}
  hiptensor::hiptensor: {libraries: cutensor, variable: HIP_hiptensor_LIBRARY}
  roc::rccl: {libraries: nccl, variable: HIP_rccl_LIBRARY}
  cu2hip::miopen: {libraries: cudnn, variable: HIP_miopen_LIBRARY, separate: true}
  cu2hip::nvml: {libraries: nvidia-ml, variable: HIP_nvml_LIBRARY, nvidia: nvml}
  cu2hip::roctx: {libraries: nvToolsExt, variable: HIP_roctx_LIBRARY, nvidia: nvtx3, support: nvtx.h}

# The library that a CUDA:: target links, where the names differ.
toolkit-targets:
  cuda_driver: cuda
  toolkit: cudart
  cufft_static_nocallback: cufft
  cusolver_lapack_static: cusolver
  cusolver_metis_static: cusolver
  nvrtc_builtins: nvrtc-builtins
  nvrtc_builtins_static: nvrtc-builtins
  nvtx3: nvToolsExt
  nvml: nvidia-ml
  nvml_static: nvidia-ml
  cuFile: cufile
  cuFile_static: cufile
