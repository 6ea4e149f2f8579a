# yaml-language-server: $schema=schema.json
version: 1
library: cutlass
title: CUTLASS
prefixes: {CUTLASS_: "", CUTE_: ""}
alternative: "use Composable Kernel, or hipBLASLt for plain matrix products"
proof: none

headers:
  "cutlass/*": {}
  "cute/*": {}

namespaces:
  cutlass: {}
