# CPack runs this on the installed files before it packs them, to put them where Debian expects them.

set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
file(COPY_FILE "${share}/doc/cu2hip/LICENSE" "${share}/doc/cu2hip/copyright")
file(APPEND "${share}/doc/cu2hip/copyright" "
The program uses Clang and LLVM, and may have them linked in. They are by the LLVM Project, under the Apache License 2.0
with LLVM Exceptions: see /usr/share/common-licenses/Apache-2.0 and https://llvm.org/LICENSE.txt.
")
execute_process(COMMAND gzip -9n "${share}/man/man1/cu2hip.1" COMMAND_ERROR_IS_FATAL ANY)
# The packager's umask must not decide who can use the package.
execute_process(COMMAND chmod -R u+rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}" COMMAND_ERROR_IS_FATAL ANY)
