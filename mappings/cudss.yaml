# yaml-language-server: $schema=schema.json
version: 1
library: cudss
title: cuDSS
prefixes: {cudss: "", CUDSS_: ""}
alternative: "use hipSOLVER's sparse solvers, or rocALUTION"
proof: none

headers:
  cudss.h: {}
