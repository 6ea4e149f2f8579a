# What the porter of makefiles knows, beside nvcc.yaml.
version: 1

# Variables that usually name the CUDA toolkit's folder. src/buildfiles/assets/hip.mk reads the same.
toolkit-variables: [CUDA_PATH, CUDA_HOME, CUDA_ROOT, CUDA_DIR, CUDA_INSTALL_PATH, CUDA_TOOLKIT_ROOT_DIR, CUDA_TOOLKIT, CUDAPATH, CUDAHOME, CUDAROOT, CUDADIR, CUDA]
# Variables that name nvcc, even where no makefile sets them.
compiler-variables: [NVCC, CUDACXX, CUDACC, CUDA_NVCC]
# A target's prefix and a version's suffix may be added to these names.
host-compilers: [cc, c++, CC, gcc, g++, clang, clang++, icc, icpc, icx, icpx, nvc, nvc++, pgcc, pgc++, xlc, xlC, mpicc, mpicxx, mpic++, mpiCC, h5cc, gfortran, ifort, mpif90, mpifort]
# Words after which a command starts.
launchers: [ccache, sccache, distcc, time, nice, env, exec, then, else, do, if, "!", "(", "{"]
# A makefile that uses one of these is written for HIP.
hip-marks: [hipcc, HIPCC, hipconfig, HIP_PLATFORM, HIP_PATH, ROCM_PATH, ROCM_HOME, /opt/rocm, amdclang, amdhip64, --offload-arch=gfx]
# The variables that hip.mk sets for makefiles to use. One that sets any of them by itself cannot be ported.
helper-variables: [HIP_PLATFORM, HIP_AMD, HIP_FLAGS, HIP_CPPFLAGS, HIP_LDFLAGS, HIP_LIBS, HIP_LIB_DIR, HIP_COMMA]
# Programs that copy files to the place that their last argument names.
copiers: [cp, install, rsync, $(CP), $(INSTALL), $(INSTALL_DATA)]
# Support headers that need a library on AMD where CUDA's headers needed none, as HEADER:LIBRARY.
support-libraries: ["nvtx.h:roctx64"]
# Programs link these for the sake of another CUDA library too, so AMD gets one only where its header is included.
indirect-libraries: [cublasLt]
