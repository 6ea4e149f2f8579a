# `cmake -D@SWITCH@=ON` builds this CUDA project for AMD. Without that, this file does nothing. Written by cu2hip.
#
#   CMAKE_HIP_ARCHITECTURES  the GPUs to build for; by default GPU_TARGETS, or those of this machine
#   ROCM_PATH                where HIP is installed, if it is not found; the environment's serves too
#   CMAKE_HIP_COMPILER       HIP's compiler; by default HIPCXX, or ROCm's clang++
#   CMAKE_HIP_FLAGS          further flags for it
if(NOT DEFINED @SWITCH@)
  option(@SWITCH@ "Build for AMD's GPUs, with HIP" OFF)
endif()

if(@SWITCH@)
  include("${CMAKE_CURRENT_LIST_DIR}/toolkit.cmake")
elseif(CU2HIP_TOOLKIT)
  message(FATAL_ERROR "This build folder was set up for AMD; use another one without @SWITCH@")
endif()
