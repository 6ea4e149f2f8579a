# Any build has these targets, so that the linter knows their flags. Only a sanitized one can run them.
file(GLOB fuzz_targets CONFIGURE_DEPENDS fuzz/*_target.cpp)
foreach(source IN LISTS fuzz_targets)
  string(REGEX REPLACE ".*/(.*)_target.cpp" "fuzz-\\1" name "${source}")
  add_executable(${name} EXCLUDE_FROM_ALL "${source}" fuzz/fuzz.cpp)
  target_link_libraries(${name} PRIVATE cu2hip_text -fsanitize=fuzzer)
endforeach()

find_package(Python3 COMPONENTS Interpreter)
find_package(GTest)
# Beside lit.py, "lit" is a folder.
find_file(CU2HIP_LIT NAMES lit.py lit PATHS "${LLVM_TOOLS_BINARY_DIR}" "${LLVM_INSTALL_PREFIX}/build/utils/lit"
          NO_DEFAULT_PATH)
if(NOT GTest_FOUND OR NOT CU2HIP_LIT OR NOT Python3_FOUND)
  message(STATUS "The tests need GoogleTest, lit and Python; bin/test installs them")
  return()
endif()

file(GLOB unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(cu2hip-unit-tests EXCLUDE_FROM_ALL ${unit_sources})
target_link_libraries(cu2hip-unit-tests PRIVATE cu2hip_core GTest::gtest_main)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_custom_target(test-programs DEPENDS cu2hip cu2hip-unit-tests)
add_custom_target(check COMMAND Python3::Interpreter "${CU2HIP_LIT}" -sv "${CMAKE_CURRENT_BINARY_DIR}" USES_TERMINAL)
add_dependencies(check test-programs)
