# The build step of cu2hip_port. The including script sets `command` and `allow_errors`.
cmake_policy(VERSION 3.21)
execute_process(COMMAND ${command} RESULT_VARIABLE status)
if(status STREQUAL "1" AND NOT allow_errors)
  message(FATAL_ERROR "The port has errors that need a person. Mend them, or give cu2hip_port the option ALLOW_ERRORS.")
elseif(NOT status MATCHES "^[01]$")
  message(FATAL_ERROR "cu2hip failed: ${status}")
endif()
