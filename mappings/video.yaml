# yaml-language-server: $schema=schema.json
version: 1
library: video
title: "Video Codec SDK"
prefixes: {cuvid: "", CUVID: "", NvEncodeAPI: "", NV_ENC_: "", cudaVideo: ""}
alternative: "use rocDecode to decode, and AMF or VA-API to encode"
proof: none

headers:
  nvcuvid.h: {}
  cuviddec.h: {}
  nvEncodeAPI.h: {}
