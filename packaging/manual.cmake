# Writes the manual page, whose commands and options are the program's own help:
#
#   cmake -DPROGRAM=build/bin/cu2hip -DOUTPUT=cu2hip.1 -P packaging/manual.cmake
cmake_minimum_required(VERSION 3.22)

# What the program prints, escaped for roff. It is never split into a list, since it holds semicolons and brackets.
function(ask variable)
  execute_process(COMMAND "${PROGRAM}" ${ARGN} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "'" "\\(aq" text "${text}")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

ask(VERSION --version)
string(REGEX MATCH "[0-9.]+" VERSION "${VERSION}")

ask(overview --help)
string(REGEX MATCH "(\n  [^\n]*)+" SYNOPSIS "${overview}")
string(REGEX REPLACE "\n  (cu2hip [^ \n]+)([^\n]*)\n +" "\n.TP\n\\\\fB\\1\\\\fR\\2\n\\\\&" SYNOPSIS "${SYNOPSIS}")
string(STRIP "${SYNOPSIS}" SYNOPSIS)

string(REGEX MATCHALL "\n  cu2hip [a-z]+ " commands "${overview}")
list(TRANSFORM commands REPLACE "\n  cu2hip ([a-z]+) " "\\1")
set(OPTIONS "")
foreach(command IN LISTS commands)
  ask(help ${command} --help)
  string(REGEX MATCH "(\n  [^\n]*)+" help "${help}")
  string(REGEX REPLACE "\n +((\\\\-., |)\\\\-\\\\-[^ \n]+)( [^ \n]+|) +" "\n.TP\n\\\\fB\\1\\\\fI\\3\\\\fR\n\\\\&" help "${help}")
  string(APPEND OPTIONS ".SS ${command}${help}\n")
endforeach()
string(STRIP "${OPTIONS}" OPTIONS)

configure_file("${CMAKE_CURRENT_LIST_DIR}/cu2hip.1.in" "${OUTPUT}" @ONLY)
