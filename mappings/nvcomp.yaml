# yaml-language-server: $schema=schema.json
version: 1
library: nvcomp
title: nvCOMP
prefixes: {nvcomp: "", NVCOMP_: ""}
alternative: "use hipCOMP, which is not part of ROCm"
proof: none

headers:
  nvcomp.h: {}
  nvcomp.hpp: {}
  "nvcomp/*": {}
