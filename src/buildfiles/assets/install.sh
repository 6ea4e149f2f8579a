#!/bin/sh
# install.sh DESTINATION
# Headers that were copied to DESTINATION include the support headers by a path that held in the source tree. This puts
# the support headers beside them, and mends that path. Written by cu2hip, for hip.mk.
set -eu
ours=$(cd "$(dirname "$0")" && pwd)
if [ -d "$1" ]; then cd "$1"; else cd "$(dirname "$1")"; fi

include='^( *# *include *")([.][.]/)*cu2hip/'
grep -rlE "$include" . | while IFS= read -r header; do
  path=$(grep -m 1 -E "$include" "$header" | cut -d '"' -f 2)
  up=$(printf %s "${header#./}" | sed -E 's|[^/]*$||; s|[^/]+|..|g')
  # The headers of another project, or of another command, have their own copy.
  if [ -e "${header%/*}/$path" ] && [ "${path%/*}" != "${up}cu2hip" ]; then continue; fi
  sed -E -i "s|$include|\\1${up}cu2hip/|" "$header"
  mkdir -p cu2hip
  [ "$PWD/cu2hip" = "$ours" ] || cp "$ours"/*.h cu2hip/
done
