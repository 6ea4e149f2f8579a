// What has no translation is an error that names it, and stays as it is.
// RUN: rm -rf %t && mkdir -p %t/in && grep -v '^ *//' %s > %t/in/main.cu
// RUN: not %cu2hip port %t/in -o %t/out 2>&1 | FileCheck %s --implicit-check-not='[inline-ptx]'
// RUN: grep -c 'cu2hip::' %t/out/main.cu | FileCheck %s --check-prefix=TRANSLATED --match-full-lines
// TRANSLATED: 3

// CHECK: error: PTX instruction '.global' has no translation for AMD [inline-ptx]
asm(".global .u32 counter;");

// CHECK: error: this PTX stands outside all functions [inline-ptx]
asm(".reg .u32 everywhere;");

// No call shows what the text becomes.
// CHECK: error: this PTX cannot be translated for AMD, because the preprocessor supplies a part of it [inline-ptx]
#define LOAD(hint, to, from) asm("ld.global." #hint ".u32 %0, [%1];" : "=r"(to) : "l"(from))

__global__ void refused(unsigned *x, unsigned long long *wide, int i) {
  // CHECK: error: PTX instruction 'ldmatrix.sync.aligned.m16n16.x1.trans.shared.b8' has no translation for AMD [inline-ptx]
  // CHECK: only m8n8 matrices
  asm volatile("mov.u32 %0, 0; ldmatrix.sync.aligned.m16n16.x1.trans.shared.b8 {%0}, [%1];" : "=r"(x[0]) : "r"(i));

  // CHECK: error: PTX instruction 'bar.arrive' with the operands '1' has no translation for AMD [inline-ptx]
  asm volatile("bar.arrive 1;");

  // CHECK: error: PTX instruction 'barrier.cluster.wait' has no translation for AMD [inline-ptx]
  // CHECK: AMD has no thread block clusters
  asm volatile("barrier.cluster.wait;");

  // An unknown modifier is never dropped.
  // CHECK: error: PTX instruction 'max.relu.s32' has no translation for AMD [inline-ptx]
  asm("max.relu.s32 %0, %0, 1;" : "+r"(i));

  // CHECK: error: PTX instruction 'invented.u32' has no translation for AMD [inline-ptx]
  asm("invented.u32 %0;" : "=r"(i));

  // CHECK: error: PTX operand '%nsmid' of 'mov.u32' has no translation for AMD [inline-ptx]
  // CHECK: pass multiProcessorCount
  asm volatile("mov.u32 %0, %%nsmid;" : "=r"(i));

  // CHECK: error: PTX operand '%0.b1' of 'vadd.u32.u32.u32' has no translation for AMD [inline-ptx]
  asm("vadd.u32.u32.u32 %0, %0.b1, %0.h0;" : "+r"(i));

  // CHECK: error: this PTX branches to 'ELSEWHERE', a label of another asm statement [inline-ptx]
  asm volatile("{ .reg .pred p; setp.eq.u32 p, %0, 0; @p bra ELSEWHERE; }" ::"r"(i));

  // CHECK: error: PTX instruction 'exit' has no translation for AMD [inline-ptx]
  asm volatile("exit;");

  // A register is shared only within the block of C++ that declares it.
  // CHECK: error: PTX operand 't' of 'mov.u32' has no translation for AMD [inline-ptx]
  { asm(".reg .u32 t;"); }
  asm("mov.u32 t, %0;" ::"r"(i));

  // CHECK: error: PTX instruction 'addc.u32' takes a borrow for a carry [inline-ptx]
  asm("sub.cc.u32 %0, %0, 1; addc.u32 %0, 0, 0;" : "+r"(i));

  // CHECK: warning: this PTX takes a carry for a borrow [inline-ptx]
  asm volatile("add.cc.u32 %0, %0, 1;" : "+r"(i));
  asm volatile("subc.u32 %0, 0, 0;" : "=r"(i));

  // CHECK: error: a '+' operand of this PTX has a side effect, which a translation would repeat [inline-ptx]
  asm("not.b32 %0, %0;" : "+r"(x[i++]));

  // CHECK: error: this PTX has no operand %3 [inline-ptx]
  asm("not.b32 %0, %3;" : "=r"(i));

  // CHECK: error: PTX constant '12z' has no translation for AMD [inline-ptx]
  asm("mov.b32 %0, 12z;" : "=r"(i));

  // CHECK: error: this PTX cannot be translated for AMD, because the preprocessor supplies a part of it [inline-ptx]
  asm("add.u32 %0, %0, 1;" FROM_THE_COMMAND_LINE : "+r"(i));

  // One call that has no translation is enough.
  // CHECK: error: PTX instruction 'invented.b32' has no translation for AMD [inline-ptx]
#define APPLY(operation) asm(#operation ".b32 %0, %0;" : "+r"(i))
  APPLY(not);
  APPLY(invented);
}
