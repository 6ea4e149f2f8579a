// What retargeted device code and the runtime library agree on. retarget/ builds these structs member by member.
//
// Device code calls the functions that are named cu2hip_*. An operation of AMD's, llvm.amdgcn.a.b, becomes
// cu2hip_op_a_b: it takes its site, then each operand as the bits of a uint64_t, and returns its result likewise.
#pragma once

#include <cstdint>

namespace cu2hip::abi {

/// A place in device code. The meeting points of a function lie in one array, in the order that a wave reaches them.
struct Site {
  const char *file;
  const char *operation; ///< Null unless the runtime library may lack it.
  uint32_t line;
  uint32_t isInLibrary; ///< The function is a library's, and was not inlined into the user's.
};

/// Shared memory is addressed by 32-bit offsets, as on the GPU. No two variables of a program have the same one.
struct SharedVariable {
  uint64_t offset; ///< The runtime library chooses it.
  uint64_t bytes, alignment;
  const char *name;
  uint64_t isUsedOutsideKernels;
};

/// Every `extern __shared__` array starts here.
constexpr uint32_t dynamicSharedOffset = 4096;

struct Parameter {
  uint64_t offset, bytes;
};

template <typename T> struct List {
  T *items;
  uint64_t size;

  T *begin() const { return items; }
  T *end() const { return items + size; }
};

struct Kernel {
  const char *name;
  void (*entry)(const char *arguments);
  List<const Parameter> parameters;
  List<SharedVariable *const> sharedVariables;
  uint64_t sharedBytes, stackBytes, maxThreads;
  uint64_t meets;            ///< Its lanes wait for each other somewhere, so each needs a stack of its own.
  uint64_t callsUnknownCode; ///< Through a pointer, into another unit, or recursively.
};

struct Variable {
  const char *name;
  char *address;
  uint64_t bytes;
};

struct Gpu {
  const char *name;
  uint64_t lanes, sharedBytes, computeUnits, hasTextures, interpolatesFloats, hasOcpFp8;
};

/// The device code of one source file.
struct Unit {
  const char *id; ///< Its host code has this text in place of a fat binary. Empty for what a link adds.
  Gpu gpu;
  List<const Kernel> kernels;
  List<const Variable> variables;
  List<SharedVariable *const> sharedVariables;
};

constexpr char unitIdPrefix[] = "cu2hip-unit-";

/// The shadow has one byte for each granule of memory: how many of its bytes, from the first, a kernel may touch.
constexpr unsigned granuleBits = 6, granuleBytes = 1U << granuleBits, addressBits = 47;

struct Block {
  uint32_t id[3];
  char *sharedMemory;
  const uint8_t *shadow;
  const void *arguments, *implicitArguments, *dispatchPacket;
};

/// A lane's part of a matrix instruction, which is too wide for words. The result replaces `sum`.
struct MatrixOperands {
  uint8_t a[32], b[32], sum[128];
  uint32_t controls[3]; ///< The instruction's constants, in their order.
  uint32_t factorBytes, sumBytes;
};

/// The thread-local cu2hip_thread points to the one that runs.
struct Thread {
  uint32_t id[3];
  uint32_t lane;
  const Block *block;
  uint64_t stackLimit;
  uint64_t trace; ///< A sum of hashes of what it has polled, by which a loop tells that it repeats itself.
};

} // namespace cu2hip::abi
