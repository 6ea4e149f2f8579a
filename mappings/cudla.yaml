# yaml-language-server: $schema=schema.json
version: 1
library: cudla
title: cuDLA
prefixes: {cudla: "", CUDLA_: ""}
alternative: "it drives NVIDIA's own accelerator; run the network with MIGraphX"
proof: none

headers:
  cudla.h: {}
  cudlaExternalEtbl.hpp: {}
