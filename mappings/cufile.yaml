# yaml-language-server: $schema=schema.json
version: 1
library: cufile
title: cuFile
prefixes: {cuFile: "", CUfile: "", CU_FILE_: ""}
alternative: "read into memory from hipHostMalloc, then copy it with hipMemcpyAsync"
proof: none

headers:
  cufile.h: {}
