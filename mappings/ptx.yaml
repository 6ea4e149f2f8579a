# Inline PTX that cu2hip translates for AMD. docs/maintaining-tables.md describes the format.
version: 1

types:
  pred: bool
  b8: uint8_t
  b16: uint16_t
  b32: uint32_t
  b64: uint64_t
  u8: uint8_t
  u16: uint16_t
  u32: uint32_t
  u64: uint64_t
  s8: int8_t
  s16: int16_t
  s32: int32_t
  s64: int64_t
  f16: cu2hip::ptx::f16
  f16x2: cu2hip::ptx::f16x2
  bf16: cu2hip::ptx::bf16
  bf16x2: cu2hip::ptx::bf16x2
  f32: float
  f64: double

sets:
  bits: [b16, b32, b64]
  long-bits: [b32, b64]
  word: [u32, s32]
  long: [word, u64, s64]
  widening: [word, u16, s16]
  signed: [s16, s32, s64]
  integer: [long, u16, s16]
  any-integer: [integer, u8, s8]
  real: [f32, f64]
  real16: [f16, bf16]
  pair16: [f16x2, bf16x2]
  any16: [real16, pair16]
  scalar-real: [real, real16]
  any-real: [real, any16]
  value: [bits, integer, real]
  stored: [value, b8, u8, s8]
  added: [long, real]
  truth: [word, f32]
  any-truth: [truth, u16, s16, any16]
  selector: [s32, f32]
  part: [lo, hi]
  rounding: [rn, rz, rm, rp]
  whole: [rni, rzi, rmi, rpi]
  order: [eq, ne, lt, le, gt, ge]
  relation: [order, lo, ls, hi, hs, equ, neu, ltu, leu, gtu, geu, num, nan]
  secondary: [add, min, max]
  scope: [cta, gpu, sys]
  atomic: [shared, "shared::cta", scope, relaxed, acquire, release, acq_rel]
  loading: [shared, "shared::cta", scope, volatile, relaxed, acquire, cg, cs, lu, cv, nc]
  storing: [shared, "shared::cta", scope, volatile, relaxed, release, cg, cs, wt]
  eviction: ["L1::evict_normal", "L1::evict_unchanged", "L1::evict_first", "L1::evict_last", "L1::no_allocate"]
  prefetching: ["L2::64B", "L2::128B", "L2::256B"]
  priority: ["L2::evict_normal", "L2::evict_unchanged", "L2::evict_first", "L2::evict_last"]
  plain-access: [global, const, weak, ca, wb, eviction, prefetching, priority, "L2::cache_hint"]
  plain-atomic: [global, "L2::cache_hint"]
  in-shared: [shared, "shared::cta"]
  copying: [ca, cg, global, in-shared, prefetching, "L2::cache_hint"]
  arriving: [release, relaxed, cta, noComplete]
  waiting: [acquire, relaxed, cta]
  block-barrier: [cta, aligned]
  shuffle: [up, down, bfly, idx]

spellings:
  add: sum
  min: least
  max: greatest
  and: conjunction
  or: disjunction
  xor: difference
  NaN: keep_nan
  nan: either_nan
  volatile: uncached
  gl: gpu
  "shared::cta": shared

hints: ["L2::cache_hint"]

registers:
  "%tid.x": {value: threadIdx.x}
  "%tid.y": {value: threadIdx.y}
  "%tid.z": {value: threadIdx.z}
  "%ntid.x": {value: blockDim.x}
  "%ntid.y": {value: blockDim.y}
  "%ntid.z": {value: blockDim.z}
  "%ctaid.x": {value: blockIdx.x}
  "%ctaid.y": {value: blockIdx.y}
  "%ctaid.z": {value: blockIdx.z}
  "%nctaid.x": {value: gridDim.x}
  "%nctaid.y": {value: gridDim.y}
  "%nctaid.z": {value: gridDim.z}
  "%laneid": {value: "cu2hip::lane_id()", header: warp.h}
  "%lanemask_eq": {value: "cu2hip::lanemask_eq()", header: warp.h}
  "%lanemask_lt": {value: "cu2hip::lanemask_lt()", header: warp.h}
  "%lanemask_le": {value: "cu2hip::lanemask_le()", header: warp.h}
  "%lanemask_gt": {value: "cu2hip::lanemask_gt()", header: warp.h}
  "%lanemask_ge": {value: "cu2hip::lanemask_ge()", header: warp.h}
  "%warpid": {value: "cu2hip::ptx::warp_id()", header: ptx_warp.h}
  "%clock": {value: "(unsigned)clock64()"}
  "%clock64": {value: "clock64()"}
  "%globaltimer": {value: "cu2hip::ptx::global_timer()", header: ptx_sync.h}
  "%globaltimer_lo": {value: "(unsigned)cu2hip::ptx::global_timer()", header: ptx_sync.h}
  "%globaltimer_hi": {value: "(unsigned)(cu2hip::ptx::global_timer() >> 32)", header: ptx_sync.h}
  "%smid": {value: "__smid()", warning: "on AMD, the numbers of the multiprocessors have gaps and can exceed their count"}
  WARP_SZ: {value: "32"}

instructions:
  ptx.h:
    - {opcode: mov, types: [value], operands: [out, in], copies: true}
    - {opcode: mov, types: [pred], operands: [out, predicate]}
    - {opcode: selp, types: [value], operands: [out, in, in, predicate]}
    - {opcode: set, types: [truth, value], modifiers: [relation], operands: [out, in, in]}
    - {opcode: slct, types: [value, selector], operands: [out, in, in, in]}
    - {opcode: setp, types: [value], modifiers: [relation], operands: [out, in, in]}
    - {opcode: setp, types: [value], modifiers: [relation, and, or, xor], operands: [out, in, in, predicate]}
    - {opcode: set, types: [truth, value], modifiers: [relation, and, or, xor], operands: [out, in, in, predicate]}
    - {opcode: setp, types: [value], modifiers: [relation], operands: [[out, out], in, in], function: setp_pair}
    - {opcode: setp, types: [value], modifiers: [relation, and, or, xor], operands: [[out, out], in, in, predicate], function: setp_pair}
    - {opcode: bra, ignores: [uni], operands: [label]}
    # These steer NVIDIA's caches and registers, and change no result. Discarded bytes may have any value.
    - {opcode: applypriority, ignores: [global, priority], operands: [address, unused], function: hint}
    - {opcode: discard, ignores: [global, L2], operands: [address, unused], function: hint}
    - {opcode: prefetchu, ignores: [L1], operands: [address], function: hint}
    - {opcode: cp.async.bulk.prefetch, ignores: [L2, global, "L2::cache_hint"], operands: [address, unused], function: hint}
    - {opcode: setmaxnreg, types: [u32], ignores: [inc, dec, sync, aligned], operands: [unused], function: hint}

  ptx_integer.h:
    - {opcode: add, types: [integer], modifiers: [sat], operands: [out, in, in]}
    - {opcode: sub, types: [integer], modifiers: [sat], operands: [out, in, in]}
    - {opcode: mul, types: [integer], modifiers: [part], operands: [out, in, in]}
    - {opcode: mad, types: [integer], modifiers: [part, sat], operands: [out, in, in, in]}
    - {opcode: mul.wide, types: [widening], operands: [out, in, in]}
    - {opcode: mad.wide, types: [widening], operands: [out, in, in, in]}
    - {opcode: mul24, types: [word], modifiers: [part], operands: [out, in, in]}
    - {opcode: mad24, types: [word], modifiers: [part, sat], operands: [out, in, in, in]}
    - {opcode: div, types: [integer], operands: [out, in, in]}
    - {opcode: rem, types: [integer], operands: [out, in, in]}
    - {opcode: neg, types: [signed], operands: [out, in]}
    - {opcode: abs, types: [signed], operands: [out, in], function: absolute}
    - {opcode: min, types: [integer], operands: [out, in, in], function: minimum}
    - {opcode: max, types: [integer], operands: [out, in, in], function: maximum}
    - {opcode: sad, types: [integer], operands: [out, in, in, in]}
    - {opcode: add.cc, types: [long], operands: [out, in, in], writes: carry}
    - {opcode: addc, types: [long], operands: [out, in, in], reads: carry}
    - {opcode: addc.cc, types: [long], operands: [out, in, in], reads: carry, writes: carry}
    - {opcode: sub.cc, types: [long], operands: [out, in, in], writes: borrow}
    - {opcode: subc, types: [long], operands: [out, in, in], reads: borrow}
    - {opcode: subc.cc, types: [long], operands: [out, in, in], reads: borrow, writes: borrow}
    - {opcode: mad.cc, types: [long], modifiers: [part], operands: [out, in, in, in], writes: carry}
    - {opcode: madc, types: [long], modifiers: [part], operands: [out, in, in, in], reads: carry}
    - {opcode: madc.cc, types: [long], modifiers: [part], operands: [out, in, in, in], reads: carry, writes: carry}
    - {opcode: dp4a, types: [word, word], operands: [out, in, in, in]}
    - {opcode: dp2a, types: [word, word], modifiers: [part], operands: [out, in, in, in]}

  ptx_bits.h:
    - {opcode: and, types: [bits], operands: [out, in, in], function: bit_and}
    - {opcode: or, types: [bits], operands: [out, in, in], function: bit_or}
    - {opcode: xor, types: [bits], operands: [out, in, in], function: bit_xor}
    - {opcode: not, types: [bits], operands: [out, in], function: bit_not}
    - {opcode: and, types: [pred], operands: [out, predicate, predicate], function: bit_and}
    - {opcode: or, types: [pred], operands: [out, predicate, predicate], function: bit_or}
    - {opcode: xor, types: [pred], operands: [out, predicate, predicate], function: bit_xor}
    - {opcode: not, types: [pred], operands: [out, predicate], function: cnot}
    - {opcode: cnot, types: [bits], operands: [out, in]}
    - {opcode: lop3, types: [b32], operands: [out, in, in, in, in]}
    - {opcode: shl, types: [bits], operands: [out, in, in]}
    - {opcode: shr, types: [bits], operands: [out, in, in]}
    - {opcode: shr, types: [integer], operands: [out, in, in]}
    - {opcode: shf.l, types: [b32], modifiers: [clamp], ignores: [wrap], operands: [out, in, in, in]}
    - {opcode: shf.r, types: [b32], modifiers: [clamp], ignores: [wrap], operands: [out, in, in, in]}
    - {opcode: bmsk, types: [b32], modifiers: [clamp], ignores: [wrap], operands: [out, in, in]}
    - {opcode: szext, types: [word], modifiers: [clamp], ignores: [wrap], operands: [out, in, in]}
    - {opcode: bfe, types: [long], operands: [out, in, in, in]}
    - {opcode: bfi, types: [long-bits], operands: [out, in, in, in, in]}
    - {opcode: bfind, types: [long], modifiers: [shiftamt], operands: [out, in]}
    - {opcode: popc, types: [long-bits], operands: [out, in]}
    - {opcode: clz, types: [long-bits], operands: [out, in]}
    - {opcode: brev, types: [long-bits], operands: [out, in]}
    - {opcode: prmt, types: [b32], modifiers: [f4e, b4e, rc8, ecl, ecr, rc16], operands: [out, in, in, in]}
    - {opcode: mov, types: [bits], operands: [out, [in, in]], function: pack}
    - {opcode: mov, types: [long-bits], operands: [out, [in, in, in, in]], function: pack}
    - {opcode: mov, types: [bits], operands: [[out, out], in], function: unpack2}
    - {opcode: mov, types: [long-bits], operands: [[out, out, out, out], in], function: unpack4}

  ptx_video.h:
    - {opcode: vadd, types: [word, word, word], modifiers: [sat], operands: [out, in, in]}
    - {opcode: vadd, types: [word, word, word], modifiers: [sat, secondary], operands: [out, in, in, in]}
    - {opcode: vsub, types: [word, word, word], modifiers: [sat], operands: [out, in, in]}
    - {opcode: vsub, types: [word, word, word], modifiers: [sat, secondary], operands: [out, in, in, in]}
    - {opcode: vabsdiff, types: [word, word, word], modifiers: [sat], operands: [out, in, in]}
    - {opcode: vabsdiff, types: [word, word, word], modifiers: [sat, secondary], operands: [out, in, in, in]}
    - {opcode: vmin, types: [word, word, word], modifiers: [sat], operands: [out, in, in]}
    - {opcode: vmin, types: [word, word, word], modifiers: [sat, secondary], operands: [out, in, in, in]}
    - {opcode: vmax, types: [word, word, word], modifiers: [sat], operands: [out, in, in]}
    - {opcode: vmax, types: [word, word, word], modifiers: [sat, secondary], operands: [out, in, in, in]}
    - {opcode: vshl, types: [word, word, u32], modifiers: [clamp], ignores: [wrap], operands: [out, in, in]}
    - {opcode: vshl, types: [word, word, u32], modifiers: [clamp, add], ignores: [wrap], operands: [out, in, in, in]}
    - {opcode: vshr, types: [word, word, u32], modifiers: [clamp], ignores: [wrap], operands: [out, in, in]}
    - {opcode: vshr, types: [word, word, u32], modifiers: [clamp, add], ignores: [wrap], operands: [out, in, in, in]}
    - {opcode: vadd2, types: [word, word, word], modifiers: [sat, add], operands: [out, in, in, in]}
    - {opcode: vsub2, types: [word, word, word], modifiers: [sat, add], operands: [out, in, in, in]}
    - {opcode: vavrg2, types: [word, word, word], modifiers: [sat, add], operands: [out, in, in, in]}
    - {opcode: vabsdiff2, types: [word, word, word], modifiers: [sat, add], operands: [out, in, in, in]}
    - {opcode: vmin2, types: [word, word, word], modifiers: [sat, add], operands: [out, in, in, in]}
    - {opcode: vmax2, types: [word, word, word], modifiers: [sat, add], operands: [out, in, in, in]}
    - {opcode: vset2, types: [word, word], modifiers: [order, add], operands: [out, in, in, in]}
    - {opcode: vadd4, types: [word, word, word], modifiers: [sat, add], operands: [out, in, in, in]}
    - {opcode: vsub4, types: [word, word, word], modifiers: [sat, add], operands: [out, in, in, in]}
    - {opcode: vavrg4, types: [word, word, word], modifiers: [sat, add], operands: [out, in, in, in]}
    - {opcode: vabsdiff4, types: [word, word, word], modifiers: [sat, add], operands: [out, in, in, in]}
    - {opcode: vmin4, types: [word, word, word], modifiers: [sat, add], operands: [out, in, in, in]}
    - {opcode: vmax4, types: [word, word, word], modifiers: [sat, add], operands: [out, in, in, in]}
    - {opcode: vset4, types: [word, word], modifiers: [order, add], operands: [out, in, in, in]}

  ptx_float.h:
    - {opcode: add, types: [any-real], modifiers: [rounding, ftz, sat], operands: [out, in, in], function: fadd}
    - {opcode: sub, types: [any-real], modifiers: [rounding, ftz, sat], operands: [out, in, in], function: fsub}
    - {opcode: mul, types: [any-real], modifiers: [rounding, ftz, sat], operands: [out, in, in], function: fmul}
    - {opcode: fma, types: [any-real], modifiers: [rounding, ftz, sat, relu], operands: [out, in, in, in]}
    - {opcode: mad, types: [real], modifiers: [rounding, ftz, sat], operands: [out, in, in, in], function: fma}
    - {opcode: div, types: [real], modifiers: [rounding, ftz], ignores: [full], operands: [out, in, in], function: fdiv}
    - {opcode: rcp, types: [real], modifiers: [rounding, ftz], operands: [out, in]}
    - {opcode: sqrt, types: [real], modifiers: [rounding, ftz], operands: [out, in]}
    - {opcode: min, types: [any-real], modifiers: [ftz, NaN], operands: [out, in, in], function: fmin}
    - {opcode: max, types: [any-real], modifiers: [ftz, NaN], operands: [out, in, in], function: fmax}
    - {opcode: abs, types: [any-real], modifiers: [ftz], operands: [out, in], function: fabs}
    - {opcode: neg, types: [any-real], modifiers: [ftz], operands: [out, in], function: fneg}
    - {opcode: setp, types: [scalar-real], modifiers: [relation, ftz], operands: [out, in, in], function: fsetp}
    - {opcode: setp, types: [scalar-real], modifiers: [relation, ftz, and, or, xor], operands: [out, in, in, predicate], function: fsetp}
    - {opcode: setp, types: [pair16], modifiers: [relation, ftz], operands: [[out, out], in, in], function: fsetp_pair}
    - {opcode: setp, types: [pair16], modifiers: [relation, ftz, and, or, xor], operands: [[out, out], in, in, predicate], function: fsetp_pair}
    - {opcode: set, types: [any-truth, any-real], modifiers: [relation, ftz], operands: [out, in, in], function: fset}
    - {opcode: set, types: [any-truth, any-real], modifiers: [relation, ftz, and, or, xor], operands: [out, in, in, predicate], function: fset}
    - {opcode: copysign, types: [real], operands: [out, in, in]}
    - {opcode: div.approx, types: [f32], modifiers: [ftz], operands: [out, in, in]}
    - {opcode: rcp.approx, types: [real], modifiers: [ftz], operands: [out, in]}
    - {opcode: sqrt.approx, types: [f32], modifiers: [ftz], operands: [out, in]}
    - {opcode: rsqrt.approx, types: [real], modifiers: [ftz], operands: [out, in]}
    - {opcode: ex2.approx, types: [any-real], modifiers: [ftz], operands: [out, in]}
    - {opcode: lg2.approx, types: [f32], modifiers: [ftz], operands: [out, in]}
    - {opcode: sin.approx, types: [f32], modifiers: [ftz], operands: [out, in]}
    - {opcode: cos.approx, types: [f32], modifiers: [ftz], operands: [out, in]}
    - {opcode: tanh.approx, types: [any-real], operands: [out, in]}

  ptx_convert.h:
    - {opcode: cvt, types: [any-integer, any-integer], modifiers: [sat], operands: [out, in], function: cvt_integer}
    - {opcode: cvt, types: [any-integer, scalar-real], modifiers: [whole, ftz], ignores: [sat], operands: [out, in], function: cvt_to_integer}
    - {opcode: cvt, types: [real, any-integer], modifiers: [rounding, sat], ignores: [ftz], operands: [out, in], function: cvt_from_integer}
    - {opcode: cvt, types: [real16, any-integer], modifiers: [rounding, sat], operands: [out, in], function: cvt_integer_to_16}
    - {opcode: cvt, types: [real, scalar-real], modifiers: [rounding, whole, ftz, sat], operands: [out, in], function: cvt_real}
    - {opcode: cvt, types: [real16, scalar-real], modifiers: [rounding, ftz, sat, relu], operands: [out, in], function: cvt_to_16}
    - {opcode: cvt, types: [real16, real16], modifiers: [whole, sat], operands: [out, in], function: cvt_real}
    - {opcode: cvt, types: [pair16, f32], modifiers: [rn, rz, relu], operands: [out, in, in], function: cvt_to_16}

  ptx_memory.h:
    - {opcode: ld, types: [stored], modifiers: [loading], ignores: [plain-access], operands: [out, address]}
    - {opcode: ld.v2, types: [stored], modifiers: [loading], ignores: [plain-access], operands: [[out, out], address]}
    - {opcode: ld.v4, types: [stored], modifiers: [loading], ignores: [plain-access], operands: [[out, out, out, out], address]}
    - {opcode: ldu, types: [stored], ignores: [global], operands: [out, address], function: ld}
    - {opcode: st, types: [stored], modifiers: [storing], ignores: [plain-access], operands: [address, in]}
    - {opcode: st.v2, types: [stored], modifiers: [storing], ignores: [plain-access], operands: [address, [in, in]], function: st}
    - {opcode: st.v4, types: [stored], modifiers: [storing], ignores: [plain-access], operands: [address, [in, in, in, in]], function: st}
    - {opcode: prefetch, ignores: [global, L1, L2, "L2::evict_last", "L2::evict_normal"], operands: [address]}
    - {opcode: cp.async, ignores: [copying], operands: [address, address, in]}
    - {opcode: cp.async, ignores: [copying], operands: [address, address, in, in]}
    - {opcode: cp.async, ignores: [copying], operands: [address, address, in, predicate], function: cp_async_unless}
    - {opcode: createpolicy, types: [b64], ignores: [fractional, priority], operands: [out]}
    - {opcode: createpolicy, types: [b64], ignores: [fractional, priority, cvt, L2], operands: [out, unused]}
    - {opcode: createpolicy, types: [b64], ignores: [range, global, priority], operands: [out, address, unused, unused]}
    # Each copy is complete at once, so a group has nothing left to wait for.
    - {opcode: cp.async.commit_group, function: compiler_barrier}
    - {opcode: cp.async.wait_all, function: compiler_barrier}
    - {opcode: cp.async.wait_group, operands: [unused], function: compiler_barrier}
    - {opcode: cp.async.bulk.commit_group, function: compiler_barrier}
    - {opcode: cp.async.bulk.wait_group, ignores: [read], operands: [unused], function: compiler_barrier}
    - {opcode: cvta, types: [u64], modifiers: [shared, "shared::cta"], ignores: [global], operands: [out, in]}
    - {opcode: cvta.to, types: [u64], modifiers: [shared, "shared::cta"], ignores: [global], operands: [out, in]}
    - {opcode: isspacep.shared, operands: [out, in]}
    - {opcode: isspacep.local, operands: [out, in]}
    - {opcode: isspacep.global, operands: [out, in]}
    - {opcode: atom.add, types: [added], modifiers: [atomic], ignores: [plain-atomic], operands: [out, address, in]}
    - {opcode: atom.min, types: [long], modifiers: [atomic], ignores: [plain-atomic], operands: [out, address, in]}
    - {opcode: atom.max, types: [long], modifiers: [atomic], ignores: [plain-atomic], operands: [out, address, in]}
    - {opcode: atom.and, types: [long-bits], modifiers: [atomic], ignores: [plain-atomic], operands: [out, address, in]}
    - {opcode: atom.or, types: [long-bits], modifiers: [atomic], ignores: [plain-atomic], operands: [out, address, in]}
    - {opcode: atom.xor, types: [long-bits], modifiers: [atomic], ignores: [plain-atomic], operands: [out, address, in]}
    - {opcode: atom.inc, types: [u32], modifiers: [atomic], ignores: [plain-atomic], operands: [out, address, in]}
    - {opcode: atom.dec, types: [u32], modifiers: [atomic], ignores: [plain-atomic], operands: [out, address, in]}
    - {opcode: atom.exch, types: [long-bits], modifiers: [atomic], ignores: [plain-atomic], operands: [out, address, in]}
    - {opcode: atom.cas, types: [bits], modifiers: [atomic], ignores: [plain-atomic], operands: [out, address, in, in]}
    - {opcode: atom.add.noftz, types: [any16], modifiers: [atomic], ignores: [plain-atomic], operands: [out, address, in], function: atom_add_16}
    - {opcode: red.add, types: [added], modifiers: [atomic], ignores: [plain-atomic], operands: [address, in], function: atom_add}
    - {opcode: red.min, types: [long], modifiers: [atomic], ignores: [plain-atomic], operands: [address, in], function: atom_min}
    - {opcode: red.max, types: [long], modifiers: [atomic], ignores: [plain-atomic], operands: [address, in], function: atom_max}
    - {opcode: red.and, types: [long-bits], modifiers: [atomic], ignores: [plain-atomic], operands: [address, in], function: atom_and}
    - {opcode: red.or, types: [long-bits], modifiers: [atomic], ignores: [plain-atomic], operands: [address, in], function: atom_or}
    - {opcode: red.xor, types: [long-bits], modifiers: [atomic], ignores: [plain-atomic], operands: [address, in], function: atom_xor}
    - {opcode: red.inc, types: [u32], modifiers: [atomic], ignores: [plain-atomic], operands: [address, in], function: atom_inc}
    - {opcode: red.dec, types: [u32], modifiers: [atomic], ignores: [plain-atomic], operands: [address, in], function: atom_dec}
    - {opcode: red.add.noftz, types: [any16], modifiers: [atomic], ignores: [plain-atomic], operands: [address, in], function: atom_add_16}

  ptx_mbarrier.h:
    - {opcode: mbarrier.init, types: [b64], modifiers: [in-shared], operands: [address, in]}
    - {opcode: mbarrier.inval, types: [b64], ignores: [in-shared], operands: [address]}
    - {opcode: mbarrier.expect_tx, types: [b64], modifiers: [in-shared], ignores: [arriving], operands: [address, in]}
    - {opcode: mbarrier.complete_tx, types: [b64], modifiers: [in-shared], ignores: [arriving], operands: [address, in]}
    - {opcode: mbarrier.arrive, types: [b64], modifiers: [in-shared], ignores: [arriving], operands: [out, address]}
    - {opcode: mbarrier.arrive, types: [b64], modifiers: [in-shared], ignores: [arriving], operands: [out, address, in]}
    - {opcode: mbarrier.arrive.expect_tx, types: [b64], modifiers: [in-shared], ignores: [arriving], operands: [out, address, in]}
    - {opcode: mbarrier.arrive_drop, types: [b64], modifiers: [in-shared], ignores: [arriving], operands: [out, address]}
    - {opcode: mbarrier.arrive_drop, types: [b64], modifiers: [in-shared], ignores: [arriving], operands: [out, address, in]}
    - {opcode: mbarrier.arrive_drop.expect_tx, types: [b64], modifiers: [in-shared], ignores: [arriving], operands: [out, address, in]}
    - {opcode: mbarrier.pending_count, types: [b64], operands: [out, in]}
    - {opcode: mbarrier.test_wait, types: [b64], modifiers: [in-shared], ignores: [waiting], operands: [out, address, in], function: mbarrier_wait}
    - {opcode: mbarrier.try_wait, types: [b64], modifiers: [in-shared], ignores: [waiting], operands: [out, address, in], function: mbarrier_wait}
    - {opcode: mbarrier.try_wait, types: [b64], modifiers: [in-shared], ignores: [waiting], operands: [out, address, in, unused], function: mbarrier_wait}
    - {opcode: mbarrier.test_wait.parity, types: [b64], modifiers: [in-shared], ignores: [waiting], operands: [out, address, in], function: mbarrier_wait_parity}
    - {opcode: mbarrier.try_wait.parity, types: [b64], modifiers: [in-shared], ignores: [waiting], operands: [out, address, in], function: mbarrier_wait_parity}
    - {opcode: mbarrier.try_wait.parity, types: [b64], modifiers: [in-shared], ignores: [waiting], operands: [out, address, in, unused], function: mbarrier_wait_parity}
    # The thread's copies have ended. Without .noinc, the arrival only takes back what the instruction has added.
    - {opcode: cp.async.mbarrier.arrive.noinc, types: [b64], modifiers: [in-shared], operands: [address], function: mbarrier_arrive}
    - {opcode: cp.async.mbarrier.arrive, types: [b64], ignores: [in-shared], operands: [address], function: hint}
    # With no clusters, a cluster's shared memory is the block's.
    - {opcode: "cp.async.bulk.global.mbarrier::complete_tx::bytes", ignores: ["shared::cta", "shared::cluster", "L2::cache_hint"], operands: [address, address, in, address], function: cp_bulk_in}
    - {opcode: "cp.async.bulk.global.shared::cta.bulk_group", ignores: ["L2::cache_hint"], operands: [address, address, in], function: cp_bulk_out}

  ptx_named_barrier.h:
    - {opcode: bar.sync, ignores: [block-barrier], operands: [in, in]}
    - {opcode: bar.arrive, ignores: [block-barrier], operands: [in, in]}
    - {opcode: bar.red.popc, types: [u32], ignores: [block-barrier], operands: [out, in, in, predicate]}
    - {opcode: bar.red.and, types: [pred], ignores: [block-barrier], operands: [out, in, in, predicate]}
    - {opcode: bar.red.or, types: [pred], ignores: [block-barrier], operands: [out, in, in, predicate]}
    - {opcode: barrier.sync, ignores: [block-barrier], operands: [in, in], function: bar_sync}
    - {opcode: barrier.arrive, ignores: [block-barrier], operands: [in, in], function: bar_arrive}
    - {opcode: barrier.red.popc, types: [u32], ignores: [block-barrier], operands: [out, in, in, predicate], function: bar_red_popc}
    - {opcode: barrier.red.and, types: [pred], ignores: [block-barrier], operands: [out, in, in, predicate], function: bar_red_and}
    - {opcode: barrier.red.or, types: [pred], ignores: [block-barrier], operands: [out, in, in, predicate], function: bar_red_or}

  ptx_sync.h:
    - {opcode: bar.sync, ignores: [block-barrier], operands: [in]}
    - {opcode: bar.red.popc, types: [u32], ignores: [block-barrier], operands: [out, in, predicate]}
    - {opcode: bar.red.and, types: [pred], ignores: [block-barrier], operands: [out, in, predicate]}
    - {opcode: bar.red.or, types: [pred], ignores: [block-barrier], operands: [out, in, predicate]}
    - {opcode: barrier.sync, ignores: [block-barrier], operands: [in], function: bar_sync}
    - {opcode: barrier.red.popc, types: [u32], ignores: [block-barrier], operands: [out, in, predicate], function: bar_red_popc}
    - {opcode: barrier.red.and, types: [pred], ignores: [block-barrier], operands: [out, in, predicate], function: bar_red_and}
    - {opcode: barrier.red.or, types: [pred], ignores: [block-barrier], operands: [out, in, predicate], function: bar_red_or}
    - {opcode: membar, modifiers: [cta, gl, sys], function: fence}
    - {opcode: fence, modifiers: [scope], ignores: [sc, acq_rel]}
    # They order a thread's accesses with its bulk copies, which here are its own accesses.
    - {opcode: fence.proxy.async, ignores: [global, "shared::cta", "shared::cluster"], function: compiler_barrier}
    - {opcode: fence.mbarrier_init.release.cluster, function: compiler_barrier}
    - {opcode: trap}
    - {opcode: brkpt}
    - {opcode: nanosleep, types: [u32], operands: [in]}

  ptx_warp.h:
    - {opcode: activemask, types: [b32], operands: [out]}
    - {opcode: bar.warp.sync, operands: [in]}
    - {opcode: vote.sync.all, types: [pred], operands: [out, predicate, in]}
    - {opcode: vote.sync.any, types: [pred], operands: [out, predicate, in]}
    - {opcode: vote.sync.uni, types: [pred], operands: [out, predicate, in]}
    - {opcode: vote.sync.ballot, types: [b32], operands: [out, predicate, in]}
    - {opcode: shfl.sync, types: [b32], modifiers: [shuffle], operands: [out, in, in, in, in], function: shfl}
    - {opcode: shfl.sync, types: [b32], modifiers: [shuffle], operands: [[out, out], in, in, in, in], function: shfl_checked}
    - {opcode: vote.all, types: [pred], operands: [out, predicate], function: vote_sync_all}
    - {opcode: vote.any, types: [pred], operands: [out, predicate], function: vote_sync_any}
    - {opcode: vote.uni, types: [pred], operands: [out, predicate], function: vote_sync_uni}
    - {opcode: vote.ballot, types: [b32], operands: [out, predicate], function: vote_sync_ballot}
    - {opcode: shfl, types: [b32], modifiers: [shuffle], operands: [out, in, in, in]}
    - {opcode: shfl, types: [b32], modifiers: [shuffle], operands: [[out, out], in, in, in], function: shfl_checked}
    - {opcode: match.any.sync, types: [long-bits], operands: [out, in, in]}
    - {opcode: elect.sync, operands: [[out, out], in]}
    - {opcode: redux.sync.and, types: [b32], operands: [out, in, in]}
    - {opcode: redux.sync.or, types: [b32], operands: [out, in, in]}
    - {opcode: redux.sync.xor, types: [b32], operands: [out, in, in]}
    - {opcode: redux.sync.add, types: [word], operands: [out, in, in]}
    - {opcode: redux.sync.min, types: [word], operands: [out, in, in]}
    - {opcode: redux.sync.max, types: [word], operands: [out, in, in]}

advice:
  wgmma: &matrix "AMD has no matrix instruction for several warps; use mma.sync or WMMA, which are ported"
  tcgen05: *matrix
  barrier: &cluster "AMD has no thread block clusters; share data through global memory, and synchronise the grid"
  mbarrier: *cluster
  mapa: *cluster
  cp: "AMD has no tensor maps or reducing copies; copy with cp.async, or with plain loads and stores"
  brx: &flow "write the control flow in C++"
  call: *flow
  ret: *flow
  exit: "AMD can end only a whole wave; return from the kernel instead"
  match: "use __match_all_sync"
  tex: &texture "use the texture and surface functions of C++"
  tld4: *texture
  txq: *texture
  suld: *texture
  sust: *texture
  griddepcontrol: &tuning "it only tunes speed; keep it for NVIDIA alone, under #ifdef __HIP_PLATFORM_NVIDIA__"
  pmevent: *tuning
  "%nsmid": "pass multiProcessorCount from the host"
  "%dynamic_smem_size": "pass the size from the host"
