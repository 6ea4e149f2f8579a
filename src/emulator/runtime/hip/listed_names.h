// Turns the names that HIP's header declares into definitions. cu2hip writes the list that follows this header.
#pragma once

// Any function that the runtime library defines takes the place of this one.
#define CU2HIP_FUNCTION(name)                                                                                          \
  asm(".section .rodata\n1: .asciz \"" #name "\"\n.text\n.weak " #name "\n.type " #name ", @function\n" #name          \
      ":\nlea 1b(%rip), %rdi\njmp cu2hip_lacks_function@PLT\n");

// The variant that -fgpu-default-stream=per-thread calls.
#define CU2HIP_PER_THREAD(name)                                                                                        \
  asm(".text\n.globl " #name "_spt\n.type " #name "_spt, @function\n" #name                                            \
      "_spt:\nmov cu2hip_uses_thread_stream@gottpoff(%rip), %r11\nmovb $1, %fs:(%r11)\njmp " #name "@PLT\n");

namespace cu2hip {

struct ErrorName {
  int status;
  const char *name;
};

/// It ends with a null name.
extern const ErrorName errorNames[];

} // namespace cu2hip
