# PTX's matrix instructions, in the format of ../ptx.yaml. docs/matrix.md says how they work on AMD.
version: 1

types:
  tf32: cu2hip::ptx::tf32
  e4m3: cu2hip::ptx::e4m3
  e5m2: cu2hip::ptx::e5m2
  e4m3x2: cu2hip::ptx::e4m3x2
  e5m2x2: cu2hip::ptx::e5m2x2
  s4: cu2hip::ptx::s4
  u4: cu2hip::ptx::u4
  b1: cu2hip::ptx::b1

sets:
  float8: [e4m3, e5m2]
  pair8: [e4m3x2, e5m2x2]
  byte: [s8, u8]
  nibble: [s4, u4]
  factor: [real16, tf32, f64, byte, nibble, b1]
  total: [f16, f32, f64, s32]
  layout: [row, col]
  together: [sync, aligned]
  dense: [together, layout]
  rows: [trans, shared, "shared::cta"]
  k16: [m16n16k16, m32n8k16, m8n32k16]
  placed: [k16, m16n16k8, m8n8k4, m8n8k32, m8n8k128, layout, shared, "shared::cta"]

spellings:
  row: row_major
  col: col_major
  trans: transposed

instructions:
  ptx_matrix_moves.h:
    - {opcode: ldmatrix.x1, types: [b16], modifiers: [rows], ignores: [together, m8n8], operands: [out, address]}
    - {opcode: ldmatrix.x2, types: [b16], modifiers: [rows], ignores: [together, m8n8], operands: [&out2 [out, out], address]}
    - {opcode: ldmatrix.x4, types: [b16], modifiers: [rows], ignores: [together, m8n8], operands: [&out4 [out, out, out, out], address]}
    - {opcode: stmatrix.x1, types: [b16], modifiers: [rows], ignores: [together, m8n8], operands: [address, in], function: stmatrix}
    - {opcode: stmatrix.x2, types: [b16], modifiers: [rows], ignores: [together, m8n8], operands: [address, &in2 [in, in]], function: stmatrix}
    - {opcode: stmatrix.x4, types: [b16], modifiers: [rows], ignores: [together, m8n8], operands: [address, &in4 [in, in, in, in]], function: stmatrix}
    - {opcode: movmatrix.trans, types: [b16], ignores: [together, m8n8], operands: [out, in], function: movmatrix}

  # The types are those of D, A, B and C, and so are the groups of registers.
  ptx_mma.h:
    - {opcode: mma, types: [f32, real16, real16, f32], modifiers: [m16n8k8], ignores: [dense], operands: [*out4, *in2, in, *in4]}
    - {opcode: mma, types: [f16, f16, f16, f16], modifiers: [m16n8k8], ignores: [dense], operands: [*out2, *in2, in, *in2]}
    - {opcode: mma, types: [f32, f16, f16, f16], modifiers: [m16n8k8], ignores: [dense], operands: [*out4, *in2, in, *in2]}
    - {opcode: mma, types: [f16, f16, f16, f32], modifiers: [m16n8k8], ignores: [dense], operands: [*out2, *in2, in, *in4]}
    - {opcode: mma, types: [f32, real16, real16, f32], modifiers: [m16n8k16], ignores: [dense], operands: [*out4, *in4, *in2, *in4]}
    - {opcode: mma, types: [f16, f16, f16, f16], modifiers: [m16n8k16], ignores: [dense], operands: [*out2, *in4, *in2, *in2]}
    - {opcode: mma, types: [f32, f16, f16, f16], modifiers: [m16n8k16], ignores: [dense], operands: [*out4, *in4, *in2, *in2]}
    - {opcode: mma, types: [f16, f16, f16, f32], modifiers: [m16n8k16], ignores: [dense], operands: [*out2, *in4, *in2, *in4]}
    - {opcode: mma, types: [f32, tf32, tf32, f32], modifiers: [m16n8k4], ignores: [dense], operands: [*out4, *in2, in, *in4]}
    - {opcode: mma, types: [f32, tf32, tf32, f32], modifiers: [m16n8k8], ignores: [dense], operands: [*out4, *in4, *in2, *in4]}
    - {opcode: mma, types: [f32, float8, float8, f32], modifiers: [m16n8k16], ignores: [dense], operands: [*out4, *in2, in, *in4]}
    - {opcode: mma, types: [f16, float8, float8, f16], modifiers: [m16n8k16], ignores: [dense], operands: [*out2, *in2, in, *in2]}
    - {opcode: mma, types: [f32, float8, float8, f32], modifiers: [m16n8k32], ignores: [dense], operands: [*out4, *in4, *in2, *in4]}
    - {opcode: mma, types: [f16, float8, float8, f16], modifiers: [m16n8k32], ignores: [dense], operands: [*out2, *in4, *in2, *in2]}
    - {opcode: mma, types: [f64, f64, f64, f64], modifiers: [m8n8k4], ignores: [dense, rn], operands: [*out2, in, in, *in2]}
    - {opcode: mma, types: [f64, f64, f64, f64], modifiers: [m16n8k4], ignores: [dense, rn], operands: [*out4, *in2, in, *in4]}
    - {opcode: mma, types: [f64, f64, f64, f64], modifiers: [m16n8k8], ignores: [dense, rn], operands: [*out4, *in4, *in2, *in4]}
    - {opcode: mma, types: [f64, f64, f64, f64], modifiers: [m16n8k16], ignores: [dense, rn], operands: [*out4, &in8 [in, in, in, in, in, in, in, in], *in4, *in4]}
    - {opcode: mma, types: [s32, byte, byte, s32], modifiers: [m8n8k16], ignores: [dense], operands: [*out2, in, in, *in2]}
    - {opcode: mma, types: [s32, byte, byte, s32], modifiers: [m16n8k16], ignores: [dense], operands: [*out4, *in2, in, *in4]}
    - {opcode: mma, types: [s32, byte, byte, s32], modifiers: [m16n8k32], ignores: [dense], operands: [*out4, *in4, *in2, *in4]}
    - {opcode: mma.satfinite, types: [s32, byte, byte, s32], modifiers: [m8n8k16], ignores: [dense], operands: [*out2, in, in, *in2]}
    - {opcode: mma.satfinite, types: [s32, byte, byte, s32], modifiers: [m16n8k16], ignores: [dense], operands: [*out4, *in2, in, *in4]}
    - {opcode: mma.satfinite, types: [s32, byte, byte, s32], modifiers: [m16n8k32], ignores: [dense], operands: [*out4, *in4, *in2, *in4]}
    - {opcode: mma, types: [s32, nibble, nibble, s32], modifiers: [m8n8k32], ignores: [dense], operands: [*out2, in, in, *in2]}
    - {opcode: mma, types: [s32, nibble, nibble, s32], modifiers: [m16n8k32], ignores: [dense], operands: [*out4, *in2, in, *in4]}
    - {opcode: mma, types: [s32, nibble, nibble, s32], modifiers: [m16n8k64], ignores: [dense], operands: [*out4, *in4, *in2, *in4]}
    - {opcode: mma.satfinite, types: [s32, nibble, nibble, s32], modifiers: [m8n8k32], ignores: [dense], operands: [*out2, in, in, *in2]}
    - {opcode: mma.satfinite, types: [s32, nibble, nibble, s32], modifiers: [m16n8k32], ignores: [dense], operands: [*out4, *in2, in, *in4]}
    - {opcode: mma.satfinite, types: [s32, nibble, nibble, s32], modifiers: [m16n8k64], ignores: [dense], operands: [*out4, *in4, *in2, *in4]}
    - {opcode: mma, types: [s32, b1, b1, s32], modifiers: [m8n8k128, and, xor], ignores: [dense, popc], operands: [*out2, in, in, *in2]}
    - {opcode: mma, types: [s32, b1, b1, s32], modifiers: [m16n8k128, and, xor], ignores: [dense, popc], operands: [*out4, *in2, in, *in4]}
    - {opcode: mma, types: [s32, b1, b1, s32], modifiers: [m16n8k256, and, xor], ignores: [dense, popc], operands: [*out4, *in4, *in2, *in4]}
    - {opcode: mma.m8n8k4, types: [f16, f16, f16, f16], modifiers: [layout], ignores: [together], operands: [*out4, *in2, *in2, *in4]}
    - {opcode: mma.m8n8k4, types: [f32, f16, f16, f16], modifiers: [layout], ignores: [together], operands: [&out8 [out, out, out, out, out, out, out, out], *in2, *in2, *in4]}
    - {opcode: mma.m8n8k4, types: [f32, f16, f16, f32], modifiers: [layout], ignores: [together], operands: [*out8, *in2, *in2, *in8]}

  ptx_wmma.h:
    - {opcode: wmma.load.a, types: [factor], modifiers: [placed], ignores: [together, global], operands: [out, address]}
    - {opcode: wmma.load.a, types: [factor], modifiers: [placed], ignores: [together, global], operands: [out, address, in]}
    - {opcode: wmma.load.a, types: [factor], modifiers: [placed], ignores: [together, global], operands: [*out2, address]}
    - {opcode: wmma.load.a, types: [factor], modifiers: [placed], ignores: [together, global], operands: [*out2, address, in]}
    - {opcode: wmma.load.a, types: [factor], modifiers: [placed], ignores: [together, global], operands: [*out4, address]}
    - {opcode: wmma.load.a, types: [factor], modifiers: [placed], ignores: [together, global], operands: [*out4, address, in]}
    - {opcode: wmma.load.a, types: [factor], modifiers: [placed], ignores: [together, global], operands: [*out8, address]}
    - {opcode: wmma.load.a, types: [factor], modifiers: [placed], ignores: [together, global], operands: [*out8, address, in]}
    - {opcode: wmma.load.b, types: [factor], modifiers: [placed], ignores: [together, global], operands: [out, address]}
    - {opcode: wmma.load.b, types: [factor], modifiers: [placed], ignores: [together, global], operands: [out, address, in]}
    - {opcode: wmma.load.b, types: [factor], modifiers: [placed], ignores: [together, global], operands: [*out2, address]}
    - {opcode: wmma.load.b, types: [factor], modifiers: [placed], ignores: [together, global], operands: [*out2, address, in]}
    - {opcode: wmma.load.b, types: [factor], modifiers: [placed], ignores: [together, global], operands: [*out4, address]}
    - {opcode: wmma.load.b, types: [factor], modifiers: [placed], ignores: [together, global], operands: [*out4, address, in]}
    - {opcode: wmma.load.b, types: [factor], modifiers: [placed], ignores: [together, global], operands: [*out8, address]}
    - {opcode: wmma.load.b, types: [factor], modifiers: [placed], ignores: [together, global], operands: [*out8, address, in]}
    - {opcode: wmma.load.c, types: [total], modifiers: [placed], ignores: [together, global], operands: [*out2, address]}
    - {opcode: wmma.load.c, types: [total], modifiers: [placed], ignores: [together, global], operands: [*out2, address, in]}
    - {opcode: wmma.load.c, types: [total], modifiers: [placed], ignores: [together, global], operands: [*out4, address]}
    - {opcode: wmma.load.c, types: [total], modifiers: [placed], ignores: [together, global], operands: [*out4, address, in]}
    - {opcode: wmma.load.c, types: [total], modifiers: [placed], ignores: [together, global], operands: [*out8, address]}
    - {opcode: wmma.load.c, types: [total], modifiers: [placed], ignores: [together, global], operands: [*out8, address, in]}
    - {opcode: wmma.store.d, types: [total], modifiers: [placed], ignores: [together, global], operands: [address, *in2]}
    - {opcode: wmma.store.d, types: [total], modifiers: [placed], ignores: [together, global], operands: [address, *in2, in]}
    - {opcode: wmma.store.d, types: [total], modifiers: [placed], ignores: [together, global], operands: [address, *in4]}
    - {opcode: wmma.store.d, types: [total], modifiers: [placed], ignores: [together, global], operands: [address, *in4, in]}
    - {opcode: wmma.store.d, types: [total], modifiers: [placed], ignores: [together, global], operands: [address, *in8]}
    - {opcode: wmma.store.d, types: [total], modifiers: [placed], ignores: [together, global], operands: [address, *in8, in]}
    - {opcode: wmma.mma, types: [f16, f16], modifiers: [k16], ignores: [together, layout], operands: [*out4, *in8, *in8, *in4], function: wmma_mma_f16}
    - {opcode: wmma.mma, types: [f32, f16], modifiers: [k16], ignores: [together, layout], operands: [*out8, *in8, *in8, *in4], function: wmma_mma_f16}
    - {opcode: wmma.mma, types: [f16, f32], modifiers: [k16], ignores: [together, layout], operands: [*out4, *in8, *in8, *in8], function: wmma_mma_f16}
    - {opcode: wmma.mma, types: [f32, f32], modifiers: [k16], ignores: [together, layout], operands: [*out8, *in8, *in8, *in8], function: wmma_mma_f16}
    - {opcode: wmma.mma, types: [f32, bf16, bf16, f32], modifiers: [m16n16k16], ignores: [together, layout], operands: [*out8, *in4, *in4, *in8]}
    - {opcode: wmma.mma, types: [f32, bf16, bf16, f32], modifiers: [m32n8k16], ignores: [together, layout], operands: [*out8, *in8, *in2, *in8]}
    - {opcode: wmma.mma, types: [f32, bf16, bf16, f32], modifiers: [m8n32k16], ignores: [together, layout], operands: [*out8, *in2, *in8, *in8]}
    - {opcode: wmma.mma, types: [f32, tf32, tf32, f32], modifiers: [m16n16k8], ignores: [together, layout], operands: [*out8, *in4, *in4, *in8]}
    - {opcode: wmma.mma, types: [f64, f64, f64, f64], modifiers: [m8n8k4], ignores: [together, layout, rn], operands: [*out2, in, in, *in2]}
    - {opcode: wmma.mma, types: [s32, byte, byte, s32], modifiers: [m16n16k16], ignores: [together, layout], operands: [*out8, *in2, *in2, *in8]}
    - {opcode: wmma.mma, types: [s32, byte, byte, s32], modifiers: [m32n8k16], ignores: [together, layout], operands: [*out8, *in4, in, *in8]}
    - {opcode: wmma.mma, types: [s32, byte, byte, s32], modifiers: [m8n32k16], ignores: [together, layout], operands: [*out8, in, *in4, *in8]}
    - {opcode: wmma.mma, types: [s32, nibble, nibble, s32], modifiers: [m8n8k32], ignores: [together, layout], operands: [*out2, in, in, *in2]}
    - {opcode: wmma.mma.satfinite, types: [s32, byte, byte, s32], modifiers: [m16n16k16], ignores: [together, layout], operands: [*out8, *in2, *in2, *in8]}
    - {opcode: wmma.mma.satfinite, types: [s32, byte, byte, s32], modifiers: [m32n8k16], ignores: [together, layout], operands: [*out8, *in4, in, *in8]}
    - {opcode: wmma.mma.satfinite, types: [s32, byte, byte, s32], modifiers: [m8n32k16], ignores: [together, layout], operands: [*out8, in, *in4, *in8]}
    - {opcode: wmma.mma.satfinite, types: [s32, nibble, nibble, s32], modifiers: [m8n8k32], ignores: [together, layout], operands: [*out2, in, in, *in2]}
    - {opcode: wmma.mma, types: [s32, b1, b1, s32], modifiers: [m8n8k128, and, xor], ignores: [together, layout, popc], operands: [*out2, in, in, *in2]}

  ptx_matrix_convert.h:
    - {opcode: cvt, types: [tf32, f32], modifiers: [rn, rz, relu], ignores: [rna], operands: [out, in], function: cvt_to_tf32}
    - {opcode: cvt.satfinite, types: [tf32, f32], modifiers: [rn, rz, relu], ignores: [rna], operands: [out, in], function: cvt_satfinite_to_tf32}
    - {opcode: cvt.rn.satfinite, types: [pair8, f32], modifiers: [relu], operands: [out, in, in], function: cvt_to_fp8}
    - {opcode: cvt.rn.satfinite, types: [pair8, f16x2], modifiers: [relu], operands: [out, in], function: cvt_to_fp8}
    - {opcode: cvt.rn, types: [f16x2, pair8], modifiers: [relu], operands: [out, in], function: cvt_from_fp8}

advice:
  mma: &dense "only the dense forms that round to nearest are translated; expand a sparse matrix, and widen other types"
  wmma: *dense
  ldmatrix: &sixteen "only m8n8 matrices of 16 bits are translated; use plain loads, stores and shuffles"
  stmatrix: *sixteen
