# Links relocatable device code for NVIDIA, and then runs the link command that follows `--`, with the result as one
# more object. The including script sets `device_linker`. Written by cu2hip.
cmake_policy(VERSION 3.21)

set(command "")
math(EXPR last "${CMAKE_ARGC} - 1")
foreach(index RANGE 4 ${last})
  string(REPLACE ";" "\\;" word "${CMAKE_ARGV${index}}")
  list(APPEND command "${word}")
endforeach()

set(words "")
foreach(word IN LISTS command)
  if(word MATCHES "^@(.*)")
    file(READ "${CMAKE_MATCH_1}" word)
    separate_arguments(word NATIVE_COMMAND "${word}")
  endif()
  list(APPEND words ${word})
endforeach()

set(inputs ${words})
list(FILTER inputs INCLUDE REGEX "^-L.|^[^-].*[.][oa]$")
list(FILTER inputs EXCLUDE REGEX "libcudart_static[.]a$|/lib(rt|dl|pthread)[.]a$")
list(REMOVE_DUPLICATES inputs)
list(FIND command -o at)
math(EXPR next "${at} + 1")
list(GET command ${next} output)

# Each configuration of a target has an output of its own, and may be linked at the same time.
string(MD5 stem "${output}")
get_filename_component(object "${CMAKE_SCRIPT_MODE_FILE}/../device_link_${stem}.o" ABSOLUTE)
execute_process(COMMAND ${device_linker} -Wno-deprecated-gpu-targets -Xcompiler=-fPIC -shared -dlink ${inputs}
                        -o "${object}" COMMAND_ERROR_IS_FATAL ANY)
list(INSERT command ${at} "${object}")
execute_process(COMMAND ${command} COMMAND_ERROR_IS_FATAL ANY)
