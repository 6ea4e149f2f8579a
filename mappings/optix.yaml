# yaml-language-server: $schema=schema.json
version: 1
library: optix
title: OptiX
prefixes: {optix: "", Optix: "", OPTIX_: ""}
alternative: "use HIP RT"
proof: none

headers:
  optix.h: {}
  optix_device.h: {}
  optix_function_table.h: {}
  optix_function_table_definition.h: {}
  optix_host.h: {}
  optix_stack_size.h: {}
  optix_stubs.h: {}
  optix_types.h: {}
  optix_world.h: {}
  "optixu/*": {}
