# The build systems whose files are reported and not rewritten. The first whose `files` match is taken.
#   files    ends of file names, in lower case
#   marks    text that shows CUDA, beside the common marks; case is ignored
#   advice   the next step
version: 1
marks: [nvcc, -gencode, cudart, -lcuda, cublas, cufft, curand, cusparse, cusolver, cudnn, nvrtc, /usr/local/cuda]
# A file that has one of these is written for HIP.
hip-marks: [hipcc, amdhip64, rocm, HIP_PLATFORM, HIP_PATH, "AMD HIP", "HIP_clang", "HIP clang", "HIP_nvcc", "HIP nvcc"]
systems:
  Meson:
    files: [meson.build]
    marks: ["'cuda'", "'unstable-cuda'", cuda_args, cuda_std, cuda_link_args]
    advice: "compile the kernels with hipcc in a custom_target() or generator(), define the platform's macro for other sources, and link amdhip64"
  Bazel:
    files: [build, .bazel, .bzl]
    marks: [cuda_library, cuda_binary, cuda_objects, rules_cuda, local_config_cuda, "@local_cuda", "@cuda//"]
    advice: "compile the kernels with a toolchain or genrule that runs hipcc, and link amdhip64"
  Visual Studio:
    files: [.vcxproj, .vcproj, .props]
    marks: ["<CudaCompile", "<CudaLink", "CUDA Runtime API", "CudaToolkit", 'BuildCustomizations\CUDA', "$(CUDAPropsPath)"]
    advice: "use the HIP platform toolset of AMD's HIP SDK for Windows, or build with CMake"
  Autotools:
    files: [makefile.am, makefile.in, configure.ac, configure.in]
    marks: [CUDA_CFLAGS, CUDA_LIBS, with-cuda, AX_CUDA, AX_CHECK_CUDA, ".cu.o:"]
    advice: "run hipcc in place of nvcc, give other sources -D__HIP_PLATFORM_AMD__ and ROCm's headers, and link amdhip64"
  SCons:
    files: [sconstruct, sconscript]
    marks: ["'cuda'", '"cuda"']
    advice: "add a Builder that runs hipcc, and link amdhip64"
  qmake:
    files: [.pro, .pri]
    marks: [CUDA_SOURCES, CUDA_DIR]
    advice: "run hipcc in the extra compiler, and link amdhip64"
  Xmake:
    files: [xmake.lua]
    marks: [add_cugencodes, add_cuflags, '.cu"']
    advice: "add a rule that compiles the kernels with hipcc, and link amdhip64"
  Premake:
    files: [premake5.lua]
    marks: [cudaFiles, buildcustomizations]
    advice: "add a build command that compiles the kernels with hipcc, and link amdhip64"
  NMAKE or BSD make:
    files: [""]
    marks: []
    advice: "run hipcc in place of nvcc, and link amdhip64"
