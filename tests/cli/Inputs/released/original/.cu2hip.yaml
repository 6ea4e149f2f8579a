version: 1
hip-version: 6.4
launch-style: macro
warp: 32
plain: false
include: [include]
define: [LANES=32]
mappings: tools/names.yaml
disable: [unchecked-status]
amd-macro: SUM_FOR_AMD
exclude:
  - vendor
  - "*_reference.cu"
