# yaml-language-server: $schema=schema.json
version: 1
library: nvshmem
title: NVSHMEM
prefixes: {nvshmem_: "", nvshmemx_: "", NVSHMEM_: "", NVSHMEMX_: ""}
alternative: "use rocSHMEM"
proof: none

headers:
  nvshmem.h: {}
  nvshmemx.h: {}
