# yaml-language-server: $schema=schema.json
version: 1
library: nvjitlink
title: "nvJitLink and nvFatbin"
prefixes: {nvJitLink: "", NVJITLINK_: "", nvFatbin: "", NVFATBIN_: ""}
alternative: "use hipRTC's linker, starting from hiprtcLinkCreate"
proof: none

headers:
  nvJitLink.h: {}
  nvFatbin.h: {}
