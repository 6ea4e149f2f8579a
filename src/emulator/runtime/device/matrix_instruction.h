// What one of AMD's matrix instructions computes with, and where in a wave's registers that lies. The layouts are those
// of the CDNA3, RDNA3 and RDNA4 instruction set manuals, and of AMD's Matrix Instruction Calculator.
#pragma once

#include <cstdint>
#include <optional>

namespace cu2hip {

enum class MatrixElement : uint8_t { F64, F32, Xf32, F16, Bf16, Fp8, Bf8, I32, I8, I4 };

unsigned bitsOf(MatrixElement element);

/// A lane, and the number of an element in that lane's operand.
struct MatrixPlace {
  unsigned lane, item;
};

/// For each of several blocks, D = A * B + C. A is `size` by `depth`, and B the reverse.
struct MatrixInstruction {
  enum class Family : uint8_t { Mfma, Gfx11, Gfx12 };

  Family family;
  unsigned size, depth, blocks;
  MatrixElement a, b, sum;

  /// `name` is LLVM's, as in "mfma.f32.16x16x16f16". Nothing for an instruction that is not modelled.
  static std::optional<MatrixInstruction> named(const char *name, unsigned sumBytes);

  /// Of an element of A in row `line`, or of B in that column.
  MatrixPlace input(unsigned block, unsigned line, unsigned k) const;
  MatrixPlace output(unsigned block, unsigned row, unsigned column) const;
};

} // namespace cu2hip
