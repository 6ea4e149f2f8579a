# yaml-language-server: $schema=schema.json
version: 1
library: tensorrt
title: TensorRT
prefixes: {NV_TENSORRT_: ""}
alternative: "use MIGraphX"
proof: none

headers:
  NvInfer.h: {}
  NvInferPlugin.h: {}
  NvInferRuntime.h: {}
  NvInferVersion.h: {}
  NvOnnxParser.h: {}

namespaces:
  nvinfer1: {}
  nvonnxparser: {}
