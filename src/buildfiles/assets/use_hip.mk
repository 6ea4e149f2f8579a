# `make @SWITCH@=1` builds this CUDA project for AMD. Without that, this file does nothing. Written by cu2hip.
#
# Set these on make's command line or in the environment:
#   ROCM_PATH     where HIP is installed; by default HIP_PATH, the folder above the hipcc on PATH, or /opt/rocm
#   GPU_TARGETS   the GPUs to build for, such as "gfx90a gfx1100"; by default those of this machine
#   HIPCXX        HIP's compiler; by default ROCm's clang++
#   HIPFLAGS      further flags for it
#
# Makefiles can use HIP_TOOLKIT, the folder that stands for the CUDA toolkit. It is empty when the switch is off.

ifneq ($(filter 1 ON on YES yes TRUE true,$(@SWITCH@)),)
ifneq ($(origin hip_is_read),file)
hip_is_read := yes

hip_folder := $(dir $(lastword $(MAKEFILE_LIST)))
hip_settings := ROCM_PATH HIP_PATH GPU_TARGETS AMDGPU_TARGETS HIPCXX
HIP_TOOLKIT := $(shell $(foreach name,$(hip_settings),$(name)='$($(name))') sh '$(hip_folder)toolkit.sh')
ifeq ($(HIP_TOOLKIT),)
$(error cannot build for AMD; the message above says why)
endif

# Each command, and each $(shell), now finds that toolkit in place of CUDA's.
.SHELLFLAGS := $(HIP_TOOLKIT)/bin/cu2hip-shell $(or $(.SHELLFLAGS),-c)
export PATH := $(HIP_TOOLKIT)/bin:$(PATH)
export HIPFLAGS
hip_toolkit_variables := @TOOLKIT_VARIABLES@
$(foreach name,$(hip_toolkit_variables),$(eval override $(name) := $(HIP_TOOLKIT)))

endif
endif

# Makefiles find their own folder by the last word of this list.
MAKEFILE_LIST := $(filter-out $(lastword $(MAKEFILE_LIST)),$(MAKEFILE_LIST))
