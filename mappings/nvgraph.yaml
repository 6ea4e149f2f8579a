# yaml-language-server: $schema=schema.json
version: 1
library: nvgraph
title: nvGRAPH
prefixes: {nvgraph: "", NVGRAPH_: ""}
alternative: "express the graph algorithm with hipSPARSE or rocThrust"
proof: none

headers:
  nvgraph.h: {}
