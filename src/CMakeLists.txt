# Each folder depends only on those before it: base, mapping, fix, project, source, parse, model, ptx, rules,
# buildfiles, report, verify, driver, emulator, cli. tests/project/layers.test checks that.

function(glob_sources variable)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

glob_sources(base_sources base)
add_library(cu2hip_base STATIC ${base_sources} mapping/loader.cpp)
target_link_libraries(cu2hip_base PUBLIC cu2hip_options)

add_executable(cu2hip-embed mapping/generator/main.cpp)
target_link_libraries(cu2hip-embed PRIVATE cu2hip_base)

set(root "${PROJECT_SOURCE_DIR}")
file(GLOB tables CONFIGURE_DEPENDS RELATIVE "${root}" "${root}/mappings/*.yaml" "${root}/mappings/*/*.yaml")
file(GLOB data CONFIGURE_DEPENDS RELATIVE "${root}" "${root}/support/*/*.h" "${root}/src/parse/*/*.h"
     "${root}/docs/rules/*.md" "${root}/mappings/pt[x].yaml" "${root}/mappings/ptx/*.yaml"
     "${root}/mappings/tools/*.yaml" "${root}/src/*/assets/*")
# The emulator builds its runtime library itself, with the user's HIP.
file(GLOB_RECURSE runtime CONFIGURE_DEPENDS RELATIVE "${root}" "${root}/src/emulator/runtime/*")
list(APPEND data ${runtime})
list(REMOVE_ITEM tables ${data})
set(embedded ${tables} ${data})
list(TRANSFORM embedded PREPEND "${root}/")
add_custom_command(OUTPUT embedded.cpp COMMAND cu2hip-embed embedded.cpp "${root}" ${tables} -- ${data}
                   DEPENDS cu2hip-embed ${embedded} COMMENT "Compiling the mapping tables" VERBATIM)
add_library(cu2hip_embedded STATIC "${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp")
target_link_libraries(cu2hip_embedded PRIVATE cu2hip_options)
target_compile_options(cu2hip_embedded PRIVATE -w)

# Only the parser and the unit rules need Clang's AST, whose headers are slow to compile and to lint.
set(common_headers <fmt/format.h> <llvm/ADT/STLExtras.h> <llvm/ADT/StringMap.h> <llvm/Support/Error.h> <filesystem> <map>
                   <set>)
glob_sources(text_sources mapping fix project source model ptx buildfiles)
list(FILTER text_sources EXCLUDE REGEX "/mapping/(loader|generator/main)\\.cpp$")
add_library(cu2hip_text STATIC ${text_sources})
target_link_libraries(cu2hip_text PUBLIC cu2hip_base ${clang_library} INTERFACE cu2hip_embedded)
target_precompile_headers(cu2hip_text PRIVATE ${common_headers})

glob_sources(ast_sources parse)
list(FILTER ast_sources EXCLUDE REGEX "/skipped_checks\\.cpp$")
glob_sources(rule_sources rules)
foreach(source IN LISTS rule_sources)
  file(STRINGS "${source}" ast_includes REGEX "^#include .*(shared/ast|unit_context|match_runner|variation|clang/AST)")
  if(ast_includes)
    list(APPEND ast_sources "${source}")
  else()
    list(APPEND token_rule_sources "${source}")
  endif()
endforeach()
add_library(cu2hip_token_rules OBJECT ${token_rule_sources})
target_link_libraries(cu2hip_token_rules PRIVATE cu2hip_options)
target_precompile_headers(cu2hip_token_rules PRIVATE ${common_headers})
add_library(cu2hip_ast STATIC ${ast_sources} $<TARGET_OBJECTS:cu2hip_token_rules>)
target_link_libraries(cu2hip_ast PUBLIC cu2hip_text)
target_precompile_headers(cu2hip_ast PRIVATE <clang/ASTMatchers/ASTMatchFinder.h> <clang/Lex/Preprocessor.h>
                          ${common_headers})

glob_sources(retarget_sources emulator/retarget)
add_library(cu2hip_retarget OBJECT ${retarget_sources})
target_link_libraries(cu2hip_retarget PRIVATE cu2hip_options)
target_precompile_headers(cu2hip_retarget PRIVATE <llvm/Analysis/LoopInfo.h> <llvm/IR/IRBuilder.h>
                          <llvm/IR/IntrinsicInst.h> ${common_headers})

glob_sources(core_sources report verify driver emulator)
list(FILTER core_sources EXCLUDE REGEX "/emulator/(retarget|runtime)/")
add_library(cu2hip_core STATIC ${core_sources} $<TARGET_OBJECTS:cu2hip_retarget>)
target_link_libraries(cu2hip_core PUBLIC cu2hip_ast)
target_precompile_headers(cu2hip_core PRIVATE ${common_headers})

glob_sources(cli_sources cli)
add_executable(cu2hip ${cli_sources} parse/skipped_checks.cpp)
# Sema::CheckCompletedExpr. With a Clang that lacks it, or a shared one, nothing is skipped.
set(expression_check _ZN5clang4Sema18CheckCompletedExprEPNS_4ExprENS_14SourceLocationEb)
target_link_options(cu2hip PRIVATE "LINKER:--wrap=${expression_check}")
set_source_files_properties(parse/skipped_checks.cpp PROPERTIES
                            COMPILE_DEFINITIONS CU2HIP_EXPRESSION_CHECK="${expression_check}")
target_link_libraries(cu2hip PRIVATE cu2hip_core)
target_precompile_headers(cu2hip PRIVATE ${common_headers})
target_compile_definitions(cu2hip PRIVATE CU2HIP_VERSION="${PROJECT_VERSION}")
set_source_files_properties(parse/resource_folder.cpp PROPERTIES
                            COMPILE_DEFINITIONS CU2HIP_CLANG_RESOURCE_DIR="${CU2HIP_CLANG_RESOURCE_DIR}")
include("${root}/cmake/Install.cmake")
