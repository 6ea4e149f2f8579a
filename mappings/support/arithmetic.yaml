version: 1
library: support-arithmetic
support: arithmetic.h
functions:
  __fadd_rn: cu2hip::fadd_rn
  __fsub_rn: cu2hip::fsub_rn
  __fmul_rn: cu2hip::fmul_rn
  __dadd_rn: cu2hip::dadd_rn
  __dsub_rn: cu2hip::dsub_rn
  __dmul_rn: cu2hip::dmul_rn
  __fdiv_rn: cu2hip::fdiv_rn
  __frcp_rn: cu2hip::frcp_rn
  __fsqrt_rn: cu2hip::fsqrt_rn
  __frsqrt_rn: cu2hip::frsqrt_rn
  __saturatef: cu2hip::saturatef
