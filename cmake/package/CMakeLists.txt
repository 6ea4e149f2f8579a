# Installs the package that `find_package(cu2hip)` loads.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(destination "${CMAKE_INSTALL_DATADIR}/cmake/cu2hip")
configure_package_config_file(cu2hip-config.cmake.in cu2hip-config.cmake INSTALL_DESTINATION "${destination}"
                              PATH_VARS CMAKE_INSTALL_BINDIR NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)
write_basic_package_version_file(cu2hip-config-version.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/cu2hip-config.cmake" "${CMAKE_CURRENT_BINARY_DIR}/cu2hip-config-version.cmake"
              port.cmake run_port.cmake
        DESTINATION "${destination}")
