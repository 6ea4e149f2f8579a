# What `cmake --install` copies. This is included where the target cu2hip is defined.

# Without BUILD_WITH_INSTALL_RPATH, CMake pads the library path with an empty entry, which means the working folder:
# the program would load a library from the tree that it is asked to port.
set_target_properties(cu2hip PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
install(TARGETS cu2hip)
install(PROGRAMS "${PROJECT_SOURCE_DIR}/bin/cu2hip-convert-in-place" "${PROJECT_SOURCE_DIR}/bin/cu2hip-examine" TYPE BIN)

set(packaging "${PROJECT_SOURCE_DIR}/packaging")
set(generated "${PROJECT_BINARY_DIR}/packaging")

set_property(TARGET cu2hip APPEND PROPERTY LINK_DEPENDS "${packaging}/cu2hip.1.in" "${packaging}/manual.cmake")
add_custom_command(TARGET cu2hip POST_BUILD
                   COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:cu2hip>" "-DOUTPUT=${generated}/cu2hip.1"
                           -P "${packaging}/manual.cmake" VERBATIM)
install(FILES "${generated}/cu2hip.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

file(GLOB rules CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/docs/rules" "${PROJECT_SOURCE_DIR}/docs/rules/[a-z]*.md")
list(TRANSFORM rules REPLACE "\\.md$" "")
list(JOIN rules " " CU2HIP_RULES)
configure_file("${packaging}/completion.bash" "${generated}/bash/cu2hip" @ONLY)
configure_file("${packaging}/completion.zsh" "${generated}/zsh/_cu2hip" @ONLY)
install(FILES "${generated}/bash/cu2hip" DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES "${generated}/zsh/_cu2hip" DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")

install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/CONTRIBUTING.md" "${PROJECT_SOURCE_DIR}/LICENSE"
        TYPE DOC)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" "${PROJECT_SOURCE_DIR}/examples" TYPE DOC)

# What has the name of one of AMD's tools stays out of bin, where it would shadow the real one.
file(RELATIVE_PATH bin "${CMAKE_INSTALL_FULL_LIBEXECDIR}/cu2hip" "${CMAKE_INSTALL_FULL_BINDIR}")
file(MAKE_DIRECTORY "${generated}/links")
function(link_to program)
  foreach(name IN LISTS ARGN)
    file(CREATE_LINK "${bin}/${program}" "${generated}/links/${name}" SYMBOLIC)
  endforeach()
endfunction()
link_to(cu2hip hipify-clang hipify-perl)
link_to(cu2hip-convert-in-place hipconvertinplace.sh hipconvertinplace-perl.sh)
link_to(cu2hip-examine hipexamine.sh hipexamine-perl.sh)
install(DIRECTORY "${generated}/links/" DESTINATION "${CMAKE_INSTALL_LIBEXECDIR}/cu2hip")
