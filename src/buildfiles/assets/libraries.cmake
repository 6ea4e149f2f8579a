# Targets for HIP's libraries that are right on both platforms. Written by cu2hip.
#
# They have the names that ROCm's own packages give them, and step aside where the project has loaded those. The
# packages are not loaded here because on NVIDIA they leave hip::host empty, and on AMD some pass Clang's flags to g++.

function(_cu2hip_library target)
  cmake_parse_arguments(PARSE_ARGV 1 library "ALWAYS_ON_AMD" "VARIABLE" "AMD;NVIDIA;STANDS_FOR")
  set_property(GLOBAL APPEND PROPERTY CU2HIP_LIBRARIES ${target})
  foreach(name IN LISTS library_STANDS_FOR)
    set_property(GLOBAL PROPERTY CU2HIP_TARGET_FOR_${name} ${target})
  endforeach()
  foreach(key VARIABLE AMD NVIDIA ALWAYS_ON_AMD)
    set_property(GLOBAL PROPERTY CU2HIP_${target}_${key} ${library_${key}})
  endforeach()
endfunction()

@LIBRARIES@
function(_cu2hip_set_library_variables)
  get_property(targets GLOBAL PROPERTY CU2HIP_LIBRARIES)
  foreach(target IN LISTS targets)
    get_property(variable GLOBAL PROPERTY CU2HIP_${target}_VARIABLE)
    set(${variable} ${target} PARENT_SCOPE)
  endforeach()
endfunction()

# Stands for a find_library whose name is known only when CMake runs. One of CUDA's gives HIP's target for it.
function(cu2hip_find_library result)
  set(names ${ARGN})
  list(REMOVE_ITEM names NAMES NAME)
  list(GET names 0 name)
  string(REGEX REPLACE "^lib|_static.*|[.](a|so.*)$" "" name "${name}")
  get_property(target GLOBAL PROPERTY CU2HIP_TARGET_FOR_${name})
  if(target)
    set(${result} ${target} CACHE INTERNAL "")
  else()
    find_library(${result} ${ARGN})
  endif()
  set(${result} "${${result}}" PARENT_SCOPE)
endfunction()

# A missing library stops only the targets that link it.
function(_cu2hip_find_library result name)
  get_property(root GLOBAL PROPERTY CU2HIP_ROOT)
  get_property(folder GLOBAL PROPERTY CU2HIP_HIP_LIBRARY_DIR)
  find_library(CU2HIP_${name}_LIBRARY ${name} HINTS "${folder}" "${root}/lib" "${root}/lib64")
  mark_as_advanced(CU2HIP_${name}_LIBRARY)
  if(CU2HIP_${name}_LIBRARY)
    set(${result} "${CU2HIP_${name}_LIBRARY}" PARENT_SCOPE)
    return()
  endif()
  set(${result} -l${name} PARENT_SCOPE)
  if(NOT _cu2hip_is_quiet)
    message(WARNING "Cannot find the library ${name}, so what needs it may not link. "
                    "Install it, or set CU2HIP_${name}_LIBRARY to its file.")
  endif()
endfunction()

function(cu2hip_import)
  foreach(name HIP_INCLUDE_DIRS HIP_DEFINITIONS CMAKE_HIP_PLATFORM CUDAToolkit_ROOT)
    get_property(${name} GLOBAL PROPERTY CU2HIP_${name})
  endforeach()
  if(NOT HIP_DEFINITIONS)
    return()
  endif()
  set(platform AMD)
  if(CMAKE_HIP_PLATFORM STREQUAL "nvidia")
    set(platform NVIDIA)
    find_package(CUDAToolkit QUIET)
  endif()

  foreach(target hip::host ${ARGN})
    if(TARGET ${target})
      continue()
    endif()
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    get_property(names GLOBAL PROPERTY CU2HIP_${target}_${platform})
    if(platform STREQUAL "NVIDIA" AND target MATCHES "^CUDA::(.*)")
      set(names ${CMAKE_MATCH_1})
    elseif(CMAKE_HIP_RUNTIME_LIBRARY MATCHES "^[Ss][Hh]")
      list(TRANSFORM names REPLACE "_static$" "")
    endif()
    foreach(name IN LISTS names)
      set(library CUDA::${name})
      if(platform STREQUAL "AMD" OR library STREQUAL target OR NOT TARGET ${library})
        _cu2hip_find_library(library ${name})
      endif()
      target_link_libraries(${target} INTERFACE ${library})
    endforeach()
    if(target STREQUAL "hip::host")
      target_include_directories(hip::host INTERFACE ${HIP_INCLUDE_DIRS})
      target_compile_definitions(hip::host INTERFACE ${HIP_DEFINITIONS})
    else()
      target_link_libraries(${target} INTERFACE hip::host)
    endif()
  endforeach()
endfunction()

# Stands for a find_path or find_file of cuDNN's headers on AMD. Sources include dnn.h, but find modules read the version
# from the text of these. It is that of dnn_level.h.
function(cu2hip_find_cudnn_header search result name)
  set(folder "${CMAKE_BINARY_DIR}/cu2hip-cudnn")
  foreach(header cudnn.h cudnn_version.h)
    file(CONFIGURE OUTPUT "${folder}/${header}" CONTENT [[
#error "On AMD, include cu2hip/dnn.h in place of this header"
#define CUDNN_MAJOR 8
#define CUDNN_MINOR 9
#define CUDNN_PATCHLEVEL 7
]])
  endforeach()
  cmake_language(CALL ${search} ${result} ${name} PATHS "${folder}" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
endfunction()

# Stands for the CMake packages of Thrust, CUB and CCCL on AMD, where their headers lie beside HIP's.
macro(cu2hip_import_thrust)
  foreach(_cu2hip_name Thrust::Thrust CUB::CUB libcudacxx::libcudacxx CCCL::CCCL CCCL::Thrust CCCL::CUB
                       CCCL::libcudacxx)
    _cu2hip_add_header_target(${_cu2hip_name})
  endforeach()
  foreach(_cu2hip_name Thrust CUB libcudacxx CCCL)
    set(${_cu2hip_name}_FOUND TRUE)
  endforeach()
  function(thrust_create_target target)
    _cu2hip_add_header_target(${target})
  endfunction()
  cu2hip_find_hip(REQUIRED)
  cu2hip_require_cxx17()
endmacro()

function(_cu2hip_add_header_target target)
  if(NOT TARGET ${target})
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(${target} INTERFACE hip::host)
  endif()
endfunction()
