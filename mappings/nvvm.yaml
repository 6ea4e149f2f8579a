# yaml-language-server: $schema=schema.json
version: 1
library: nvvm
title: "NVVM and the PTX compiler"
prefixes: {nvvm: "", NVVM_: "", nvPTXCompiler: "", NVPTXCOMPILE_: ""}
alternative: "compile HIP source with hipRTC, or LLVM IR with AMD's code object manager (amd_comgr)"

headers:
  nvvm.h: {proof: none}
  nvPTXCompiler.h: {}
