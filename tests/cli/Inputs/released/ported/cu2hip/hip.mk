# Builds HIP code with GNU Make, for AMD or for NVIDIA. Written by cu2hip, which replaces it when it ports again.
#
# Set these on make's command line or in the environment:
#   HIP_PLATFORM   amd, the default, or nvidia
#   ROCM_PATH      where HIP is installed; by default HIP_PATH, the folder above the hipcc on PATH, or /opt/rocm
#   GPU_TARGETS    AMD's GPUs to build for, such as "gfx90a gfx1100"; by default those of this machine
#   CUDA_PATH      for NVIDIA, the CUDA toolkit; by default the folder above the nvcc on PATH, or /usr/local/cuda
#   HIPCC          the compiler; by default hipcc for AMD, and nvcc for NVIDIA
#   HIPFLAGS       further flags for it
#
# Makefiles use these:
#   HIP_AMD        not empty on AMD, as in $(if $(HIP_AMD),flags for Clang,flags for nvcc)
#   HIP_FLAGS      what $(HIPCC) needs
#   HIP_CPPFLAGS   what another compiler needs to include HIP's headers
#   HIP_LDFLAGS    the folders of HIP's libraries
#   HIP_LIBS       those folders, and the runtime library

# Makefiles find their own folder by the last word of this list.
MAKEFILE_LIST := $(filter-out $(lastword $(MAKEFILE_LIST)),$(MAKEFILE_LIST))

ifndef HIP_COMMA
HIP_COMMA := ,

export HIP_PLATFORM := $(or $(HIP_PLATFORM),amd)
ifeq ($(filter amd nvidia,$(HIP_PLATFORM)),)
$(error HIP_PLATFORM is '$(HIP_PLATFORM)', but must be amd or nvidia)
endif
HIP_AMD := $(filter amd,$(HIP_PLATFORM))

hip_on_path = $(firstword $(wildcard $(addsuffix /$1,$(subst :, ,$(PATH)))))
hip_home_of = $(patsubst %/bin/$1,%,$(filter %/bin/$1,$(realpath $(call hip_on_path,$1))))

ROCM_PATH := $(or $(ROCM_PATH),$(HIP_PATH),$(call hip_home_of,hipcc),/opt/rocm)
HIP_LIB_DIR := $(firstword $(dir $(wildcard $(ROCM_PATH)/lib64/libamdhip64.so)) $(ROCM_PATH)/lib)
# Naming the system's own folder would put it before the C++ library's.
hip_include := $(addprefix -I,$(filter-out /usr/include,$(ROCM_PATH)/include))

ifdef HIP_AMD

HIPCC ?= $(or $(wildcard $(ROCM_PATH)/bin/hipcc),$(call hip_on_path,hipcc),hipcc)

# hipcc looks for Clang there.
ifneq ($(wildcard $(ROCM_PATH)/llvm),)
export ROCM_PATH
endif

hip_local_gpus = $(sort $(filter gfx%,$(shell $(ROCM_PATH)/llvm/bin/amdgpu-arch 2>/dev/null || amdgpu-arch 2>/dev/null)))
hip_no_gpu = $(if $(wildcard $(HIPCC)),$(warning no AMD GPU found, so building for gfx90a; set GPU_TARGETS))gfx90a
export GPU_TARGETS := $(or $(GPU_TARGETS),$(AMDGPU_TARGETS),$(HCC_AMDGPU_TARGET),$(hip_local_gpus),$(hip_no_gpu))

# ROCm's Clang may not default to -fPIE, and a link by GCC needs it.
HIP_FLAGS = $(addprefix --offload-arch=,$(subst ;, ,$(subst $(HIP_COMMA), ,$(GPU_TARGETS)))) -fPIE $(HIPFLAGS)
HIP_CPPFLAGS = -D__HIP_PLATFORM_AMD__ $(hip_include)
HIP_LDFLAGS = -L$(HIP_LIB_DIR)
HIP_LIBS = $(HIP_LDFLAGS) -lamdhip64

# Clang reads every file after a source in that source's language, objects too, unless it is told otherwise.
hip_language = $(if $(filter %.cu %.hip %.cpp %.cc %.cxx,$1),hip,$(if $(filter %.c,$1),c))
hip_inputs = $(foreach input,$1,$(if $(call hip_language,$(input)),-x $(call hip_language,$(input)) $(input) -x none,$(input)))

# Clang links device code by itself only into an archive, whose last member is the object that nvcc's -dlink makes.
# Its symbols are made weak, so that a later link by hipcc may link the device code again.
hip_device_object = && ar p $1 "$$(ar t $1 | tail -n 1)" >$1.tmp && objcopy --weaken $1.tmp $1 && rm $1.tmp

else

# The makefile's own setting counts too. It is read unexpanded, since it may be derived from the compiler.
hip_cuda_variables := CUDA_PATH CUDA_HOME CUDA_ROOT CUDA_DIR CUDA_INSTALL_PATH CUDA_TOOLKIT_ROOT_DIR CUDA_TOOLKIT \
  CUDAPATH CUDAHOME CUDAROOT CUDADIR CUDA
hip_cuda_homes = $(foreach name,$(hip_cuda_variables),$(filter /%,$(value $(name)))) $(call hip_home_of,nvcc)
hip_cuda = $(firstword $(patsubst %/bin/nvcc,%,$(wildcard $(addsuffix /bin/nvcc,$(hip_cuda_homes)))) /usr/local/cuda)
hip_cuda_folders = $(filter-out /usr/include,$(wildcard $(addprefix $(hip_cuda)/,$1)))

HIPCC ?= $(or $(wildcard $(hip_cuda)/bin/nvcc),$(call hip_on_path,nvcc),nvcc)

# Older HIP libraries test the second macro.
hip_platform := -D__HIP_PLATFORM_NVIDIA__ -D__HIP_PLATFORM_NVCC__ $(hip_include)
HIP_FLAGS = $(hip_platform) -L$(HIP_LIB_DIR) $(HIPFLAGS)
HIP_CPPFLAGS = $(hip_platform) $(addprefix -I,$(call hip_cuda_folders,include targets/$(hip_machine)-linux/include))
HIP_LDFLAGS = $(addprefix -L,$(HIP_LIB_DIR) $(call hip_cuda_folders,lib64 targets/$(hip_machine)-linux/lib))
HIP_LIBS = $(HIP_LDFLAGS) -lcudart
hip_machine := $(shell uname -m)

hip_inputs = $1
hip_device_object =

endif

# The host compiler's flags in a list that was written for nvcc's -Xcompiler, which divides it at commas.
hip_host_flags = $(foreach flag,$1,$(if $(filter -Wl% -Wa$(HIP_COMMA)%,$(flag)),$(flag),$(subst $(HIP_COMMA), ,$(flag))))
# The file of one of HIP's libraries, if it is installed.
hip_library = $(firstword $(wildcard $(HIP_LIB_DIR)/lib$1.so $(HIP_LIB_DIR)/*-linux-gnu/lib$1.so))

endif
