# The GPUs that `cu2hip run` can stand in for.
#   lanes         of a wave, unless the compiler is told otherwise
#   shared        the most shared memory of a block, in KiB
#   units         the compute units of the largest such GPU, as HIP counts them; they limit the blocks that run at a time
#   textures      false where there is no texture unit
#   float-filter  false where a texture of floats cannot be filtered linearly
#   ocp-fp8       true where the 8-bit formats are OCP's, as NVIDIA's are
version: 1
gpus:
  gfx900: {lanes: 64, shared: 64, units: 64}
  gfx906: {lanes: 64, shared: 64, units: 64}
  gfx908: {lanes: 64, shared: 64, units: 120}
  gfx90a: {lanes: 64, shared: 64, units: 110, float-filter: false}
  gfx942: {lanes: 64, shared: 64, units: 304, textures: false}
  gfx950: {lanes: 64, shared: 160, units: 256, textures: false, ocp-fp8: true}
  gfx1030: {lanes: 32, shared: 64, units: 40}
  gfx1100: {lanes: 32, shared: 64, units: 48}
  gfx1101: {lanes: 32, shared: 64, units: 30}
  gfx1102: {lanes: 32, shared: 64, units: 16}
  gfx1151: {lanes: 32, shared: 64, units: 20}
  gfx1200: {lanes: 32, shared: 64, units: 16, ocp-fp8: true}
  gfx1201: {lanes: 32, shared: 64, units: 32, ocp-fp8: true}
