# yaml-language-server: $schema=schema.json
version: 1
library: nvjpeg
title: nvJPEG
prefixes: {nvjpeg: "", NVJPEG_: "", NVJPEG2K_: ""}
alternative: "use rocJPEG, which decodes but does not encode"
proof: none

headers:
  nvjpeg.h: {defines: [NVJPEGAPI]}
  nvjpeg2k.h: {}

guards:
  NVJPEGAPI: {}
