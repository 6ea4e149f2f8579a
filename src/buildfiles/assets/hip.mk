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

hip_folder := $(dir $(abspath $(lastword $(MAKEFILE_LIST))))
# Makefiles find their own folder by the last word of this list.
MAKEFILE_LIST := $(filter-out $(lastword $(MAKEFILE_LIST)),$(MAKEFILE_LIST))

ifndef hip_is_read
hip_is_read := yes
HIP_COMMA := ,

export HIP_PLATFORM := $(or $(HIP_PLATFORM),amd)
ifeq ($(filter amd nvidia,$(HIP_PLATFORM)),)
$(error HIP_PLATFORM is '$(HIP_PLATFORM)', but must be amd or nvidia)
endif
HIP_AMD := $(filter amd,$(HIP_PLATFORM))

hip_from = $(foreach name,$2,$(if $(filter $1,$(firstword $(origin $(name)))),$(name)))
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

# A makefile may have a GPU_TARGETS of its own, which names other things.
hip_gpus_in = $(filter gfx% native amdgcn%,$(subst ;, ,$(subst $(HIP_COMMA), ,$1)))
hip_named_gpus = $(or $(call hip_gpus_in,$(GPU_TARGETS)), \
  $(call hip_gpus_in,$(or $(AMDGPU_TARGETS),$(HCC_AMDGPU_TARGET))))
hip_local_gpus = $(sort $(filter gfx%,$(shell $(ROCM_PATH)/llvm/bin/amdgpu-arch 2>/dev/null || amdgpu-arch 2>/dev/null)))
hip_no_gpu = $(if $(wildcard $(HIPCC)),$(warning no AMD GPU found, so building for gfx90a; set GPU_TARGETS))gfx90a
export HIP_GPUS := $(or $(hip_named_gpus),$(HIP_GPUS),$(hip_local_gpus),$(hip_no_gpu))

# ROCm's Clang may not default to -fPIE, and a link by GCC needs it.
# As with nvcc, host code is optimised only if a later flag asks for it, and what is linked finds the runtime.
hip_gpu_flags = $(addprefix --offload-arch=,$(or $(hip_named_gpus),$(HIP_GPUS)))
HIP_FLAGS = $(hip_gpu_flags) $(hip_leniency) -frtlib-add-rpath -O3 -Xarch_host -O0 -fPIE $(HIPFLAGS)
# Clang stops at these, where nvcc at most warns.
hip_leniency := @leniency@
HIP_CPPFLAGS = -D__HIP_PLATFORM_AMD__ $(hip_include)
# For makefiles that use -Werror.
hip_despite_werror = $(patsubst -I%,-isystem %,$(hip_include)) @host-leniency@
HIP_LDFLAGS = -L$(HIP_LIB_DIR)
HIP_LIBS = $(HIP_LDFLAGS) -lamdhip64

# Clang reads every file after a source in that source's language, objects too, unless it is told otherwise.
hip_language = $(if $(filter %.cu %.hip %.cpp %.cc %.cxx,$1),hip,$(if $(filter %.c,$1),c))
# $2 is the compiler, where that may be another.
hip_inputs = $(if $(filter $(HIPCC),$(or $2,$(HIPCC))),$(foreach input,$1,$(hip_input)),$1)
hip_input = $(if $(call hip_language,$(input)),-x $(call hip_language,$(input)) $(input) -x none,$(input))

# Clang links device code by itself only into an archive, whose last member is the object that nvcc's -dlink makes.
# Its symbols are made weak, so that a later link by hipcc may link the device code again.
hip_device_object = && ar p $1 "$$(ar t $1 | tail -n 1)" >$1.tmp && objcopy --weaken $1.tmp $1 && rm $1.tmp

# Stands before a host compiler, and hands the files named here to hipcc.
hip_thrust = sh "$(hip_folder)thrust.sh" '$(HIPCC) $(HIP_FLAGS)' '$1'

# For a link by the host compiler $1. Clang's OpenMP library serves GCC's code too, so it must come before GCC's.
hip_openmp = $(if $(findstring ++,$1)$(findstring cc,$1)$(findstring cxx,$1),$(foreach file,$(hip_omp),$(hip_first)))
hip_omp = $(or $(wildcard $(ROCM_PATH)/llvm/lib/libomp.so),$(filter /%,$(hip_system_omp)))
hip_system_omp = $(shell $(HIPCC) $(hip_gpu_flags) -print-file-name=libomp.so 2>/dev/null)
hip_first = -Wl,--push-state,--no-as-needed $(file) -Wl,--pop-state,-rpath,$(dir $(file))

hip_nvcc_flags = $(shell sh "$(hip_folder)nvcc_flags.sh" '$(hip_gpu_flags)' $1)$(if $(filter -lcu%,$1), $(HIP_LDFLAGS))
hip_own_cuda_h =
hip_cxx17 = $(if $(filter %++98 %++03 %++0x %++11 %++14 %++1y,$1),$(firstword $(subst +, ,$1))++17,$1)

else

# The command line outranks the environment, and the variables that the makefile reads, HIP_TOOLKIT_VARIABLES, outrank
# others. Its own setting is read unexpanded, since it may be derived from the compiler.
hip_cuda_variables := CUDA_PATH CUDA_HOME CUDA_ROOT CUDA_DIR CUDA_INSTALL_PATH CUDA_TOOLKIT_ROOT_DIR CUDA_TOOLKIT \
  CUDAPATH CUDAHOME CUDAROOT CUDADIR CUDA
hip_cuda_ranking = $(call hip_from,command,$(HIP_TOOLKIT_VARIABLES) $(hip_cuda_variables)) \
  $(call hip_from,environment,$(HIP_TOOLKIT_VARIABLES)) CUDA_PATH $(HIP_TOOLKIT_VARIABLES) $(hip_cuda_variables)
hip_cuda_value = $(if $(call hip_from,command,$(name)),$(abspath $(wildcard $($(name)))),$(filter /%,$(value $(name))))
hip_cuda_homes = $(hip_given_cuda) $(foreach name,$(hip_cuda_ranking),$(hip_cuda_value)) $(call hip_home_of,nvcc)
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
hip_thrust =
hip_despite_werror =
hip_openmp =
hip_nvcc_flags = $1

# HIP includes <cuda.h>, and must not get the project's own from the folder $1. $2 is -Xcompiler for nvcc.
hip_own_cuda_h = $(addprefix -I,$(call hip_cuda_folders,include targets/$(hip_machine)-linux/include)) $2 -iquote$1

endif

# The host compiler's flags in a list that was written for nvcc's -Xcompiler, which divides it at commas, and keeps it
# from device code.
hip_host_flags = $(foreach flag,$(patsubst -Ofast,-O3 -ffast-math,$(hip_kept)),$(hip_for_host))
hip_kept = $(filter-out $(hip_left_out),$(hip_divided))
hip_divided = $(foreach flag,$1,$(if $(filter -Wl% -Wa$(HIP_COMMA)%,$(flag)),$(flag),$(subst $(HIP_COMMA), ,$(flag))))
hip_for_host = $(if $(filter $(hip_host_only),$(flag)),-Xarch_host )$(flag)
hip_host_only := $(subst *,%,@host-only@)
hip_left_out := $(subst *,%,@left-out@)
# The file of one of HIP's libraries, if it is installed.
hip_library = $(firstword $(wildcard $(HIP_LIB_DIR)/lib$1.so $(HIP_LIB_DIR)/*-linux-gnu/lib$1.so))
# Links one of AMD's libraries that only some configurations need, if it is installed.
hip_optional = $(if $(and $(HIP_AMD),$(call hip_library,$1)),-L$(dir $(call hip_library,$1)) -l$1)
# Follows a command that copies headers to $1.
hip_install = && sh "$(hip_folder)install.sh" $1

# $(call hip_adopt,NAMES) ports the variables among NAMES that hold nvcc or its flags. It is for values that the port
# did not see: those of the command line, of the environment, and of a makefile outside the ported tree.
hip_adopt = $(foreach name,$(filter-out $(hip_reserved),$1),$(call hip_adopt_one,$(name),$(value $(name))))
hip_reserved := hip_% HIP% MAKE% MFLAGS -% .%
hip_adopt_one = $(if $(hip_is_ported),,$(if $(filter nvcc %/nvcc,$(firstword $2)),$(hip_adopt_nvcc),$(hip_adopt_flags)))
hip_is_ported = $(findstring HIP_AMD,$2)$(findstring __HIP_PLATFORM,$2)
hip_adopt_nvcc = $(eval hip_given_cuda := $$(patsubst %/bin/nvcc,%,$(firstword $2))) \
  $(call hip_redefine,$1,$(wordlist 2,$(words $2),$2),$$(HIPCC) $$(HIP_FLAGS) )
hip_adopt_flags = $(if $(and $(HIP_AMD),$(filter $(hip_telling_flags),$(subst =, ,$2))),$(call hip_redefine,$1,$2))
hip_redefine = $(eval hip_given_$1 = $2)$(eval $(hip_rank) $1 = $3$$(call hip_nvcc_flags,$$(hip_given_$1)))
hip_rank = $(if $(call hip_from,command override,$1),override) $(if $(call hip_from,command environment,$1),export)
hip_telling_flags := @telling-flags@
hip_outside_variables = $(call hip_from,file,$(.VARIABLES))

hip_flag_variables := $(filter NVCC CUDACXX CUDACC %FLAGS %ARCH %GENCODE %OPTS,$(.VARIABLES))
$(strip $(call hip_adopt,$(call hip_from,command,$(.VARIABLES)) $(call hip_from,environment,$(hip_flag_variables))))

# A makefile that exports all variables would expand these, with no arguments, for each command.
unexport $(filter hip_%,$(.VARIABLES))

endif
