# Completes an installation for AMD, once the project's own rules have run. Written by cu2hip.
#
# - Installed headers that include CUDA's get this folder's headers, in a folder cu2hip beside them.
# - An installed CMake package gets all of this folder, and turns the build for AMD on in the project that finds it.
cmake_policy(VERSION 3.21)

function(_cu2hip_install_headers)
  _cu2hip_installed_files(headers "h|hh|hpp|hxx|cuh|cu|inl|inc|ipp|tpp|tcc|txx" "# *include *[<\"](cu|nv|nccl|thrust)")
  if(headers)
    _cu2hip_common_folder(home ${headers})
    file(INSTALL "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/" DESTINATION "${home}/cu2hip"
         FILES_MATCHING REGEX "/cu2hip/include/|[.]h$")
    set(CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_MANIFEST_FILES}" PARENT_SCOPE)
  endif()
endfunction()

function(_cu2hip_install_toolkit toolkit)
  set(load "include(\"\${CMAKE_CURRENT_LIST_DIR}/cu2hip/toolkit.cmake\")\n")
  _cu2hip_installed_files(packages cmake .)
  foreach(path IN LISTS packages)
    file(READ "$ENV{DESTDIR}${path}" text)
    string(REPLACE "${toolkit}" "\${CU2HIP_TOOLKIT}" text "${text}")
    string(FIND "${text}" "${load}" at)
    if(path MATCHES "(Config|-config)[.]cmake$" AND at EQUAL -1)
      get_filename_component(folder "${path}" DIRECTORY)
      file(INSTALL "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/" DESTINATION "${folder}/cu2hip" REGEX "/install[^/]*$" EXCLUDE)
      string(PREPEND text "${load}")
    endif()
    file(WRITE "$ENV{DESTDIR}${path}" "${text}")
  endforeach()
  set(CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_MANIFEST_FILES}" PARENT_SCOPE)
endfunction()

function(_cu2hip_add_toolkit_install_step)
  install(CODE "include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/install.cmake]==])
include([==[${CMAKE_CURRENT_FUNCTION_LIST_FILE}]==])
_cu2hip_install_headers()
_cu2hip_install_toolkit([==[${CU2HIP_TOOLKIT}]==])" ALL_COMPONENTS)
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE AND DEFINED CMAKE_GENERATOR)
  # Under the older policy, the rules of subdirectories would run after this one.
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL cmake_policy SET CMP0082 NEW)
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _cu2hip_add_toolkit_install_step)
endif()
