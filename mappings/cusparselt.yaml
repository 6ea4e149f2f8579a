# yaml-language-server: $schema=schema.json
version: 1
library: cusparselt
title: cuSPARSELt
prefixes: {cusparseLt: "", CUSPARSELT_: ""}
alternative: "port it by hand to hipSPARSELt, whose API is close to it"
proof: none

headers:
  cusparseLt.h: {}
