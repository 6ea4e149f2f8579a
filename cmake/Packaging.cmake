# The Debian package that `cpack` makes in the build folder.

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The cu2hip authors" CACHE STRING "The package's maintainer, as 'Name <address>'")
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/packaging/debian_layout.cmake")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "cu2hip ports a CUDA code base and its build files to HIP, so that it builds
for AMD and NVIDIA. What it cannot port, it names, with a place, a reason and
a next step. It needs no CUDA toolkit, no ROCm and no GPU.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The parser reads Clang's own headers and the C and C++ libraries', which no linked library brings in.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libclang-common-${LLVM_VERSION_MAJOR}-dev, g++ | libstdc++-dev, libc6-dev | libc-dev")
# dpkg-shlibdeps can miss libLLVM, which it may reach through a link that another package owns.
if(clang_library)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", libllvm${LLVM_VERSION_MAJOR}")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS git)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS hipcc)
include(CPack)
