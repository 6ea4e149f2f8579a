# Finds LLVM, Clang, yaml-cpp and fmt, and gathers them in the target cu2hip_options.

set(CU2HIP_LLVM_VERSION "" CACHE STRING "The major version of LLVM to build on; by default the newest of 22 to 19")
set(llvm_hints "")
foreach(version ${CU2HIP_LLVM_VERSION} 22 21 20 19)
  if(EXISTS "/usr/lib/llvm-${version}/include/clang/AST")
    list(APPEND llvm_hints "/usr/lib/llvm-${version}")
  endif()
endforeach()
find_package(LLVM REQUIRED CONFIG HINTS ${llvm_hints})
if(LLVM_VERSION_MAJOR LESS 19 OR (CU2HIP_LLVM_VERSION AND NOT LLVM_VERSION_MAJOR EQUAL CU2HIP_LLVM_VERSION))
  message(FATAL_ERROR "Found LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_DIR}, which is not the version needed. "
                      "Set LLVM_DIR to an LLVM of version 19 or later.")
endif()

# Clang's own CMake package is not used: Debian's fails unless every Clang tool is installed.
find_library(CU2HIP_CLANG_LIBRARY NAMES clang-cpp "libclang-cpp.so.${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}"
             PATHS ${LLVM_LIBRARY_DIRS} NO_DEFAULT_PATH REQUIRED)
set(llvm_libraries LLVM)
# Linked statically, a port takes a tenth less time: each of its many processes has fewer pages to map and to bind.
option(CU2HIP_STATIC_CLANG "Link Clang and LLVM into the program, if their static libraries are installed" ON)
if(CU2HIP_STATIC_CLANG AND NOT CU2HIP_SANITIZE AND EXISTS "${LLVM_LIBRARY_DIR}/libclangSema.a"
   AND EXISTS "${LLVM_LIBRARY_DIR}/libLLVMSupport.a" AND TARGET ZLIB::ZLIB AND TARGET zstd::libzstd_shared)
  file(GLOB archives "${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a" "${LLVM_LIBRARY_DIR}/libLLVM[A-Z]*.a")
  get_target_property(needs_of_llvm LLVMSupport INTERFACE_LINK_LIBRARIES)
  set(clang_library "")
  set(llvm_libraries -Wl,--gc-sections,--as-needed,--start-group ${archives} -Wl,--end-group ${needs_of_llvm})
else()
  set(clang_library "${CU2HIP_CLANG_LIBRARY}")
endif()
find_path(CU2HIP_CLANG_RESOURCE_DIR include/stddef.h
          PATHS "${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}" "${LLVM_INSTALL_PREFIX}/lib/clang/${LLVM_VERSION_MAJOR}"
          NO_DEFAULT_PATH REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(fmt REQUIRED)

add_library(cu2hip_options INTERFACE)
target_include_directories(cu2hip_options SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_include_directories(cu2hip_options INTERFACE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(cu2hip_options INTERFACE ${llvm_libraries} fmt::fmt
                      $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp>)
target_compile_options(cu2hip_options INTERFACE -Wall -Wextra -Wno-missing-field-initializers
                       $<$<BOOL:${CU2HIP_WERROR}>:-Werror> $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>
                       # Lets ccache reuse objects that were built with a precompiled header.
                       "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
