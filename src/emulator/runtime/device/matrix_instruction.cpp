#include "emulator/runtime/device/matrix_instruction.h"

#include "emulator/runtime/device/units.h"

#include <cstdio>
#include <string_view>
#include <utility>

namespace cu2hip {
namespace {

constexpr unsigned mfmaLanes = 64;

std::optional<MatrixElement> elementNamed(std::string_view name) {
  constexpr std::pair<std::string_view, MatrixElement> names[] = {
      {"f64", MatrixElement::F64}, {"f32", MatrixElement::F32},   {"xf32", MatrixElement::Xf32},
      {"f16", MatrixElement::F16}, {"bf16", MatrixElement::Bf16}, {"fp8", MatrixElement::Fp8},
      {"bf8", MatrixElement::Bf8}, {"i32", MatrixElement::I32},   {"i8", MatrixElement::I8},
      {"iu8", MatrixElement::I8},  {"iu4", MatrixElement::I4}};
  for (const auto &[known, element] : names)
    if (known == name) return element;
  return std::nullopt;
}

} // namespace

unsigned bitsOf(MatrixElement element) {
  switch (element) {
  case MatrixElement::F64:
    return 64;
  case MatrixElement::F32:
  case MatrixElement::Xf32:
  case MatrixElement::I32:
    return 32;
  case MatrixElement::F16:
  case MatrixElement::Bf16:
    return 16;
  case MatrixElement::I4:
    return 4;
  default:
    return 8;
  }
}

std::optional<MatrixInstruction> MatrixInstruction::named(const char *name, unsigned sumBytes) {
  char unit = 0, sumName[8] = "", aName[8] = "", bName[8] = "";
  unsigned size = 0, depth = 0;
  int shapeEnd = 0;
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the numbers are in LLVM's own names.
  if (sscanf(name, "%c%*[a-z].%7[^.].%ux%*ux%u%n", &unit, sumName, &size, &depth, &shapeEnd) != 4) return std::nullopt;
  sscanf(name + shapeEnd + (name[shapeEnd] == '.'), "%7[^.].%7[^.]", aName, bName);
  const std::optional<MatrixElement> sum = elementNamed(sumName), a = elementNamed(aName);
  if (!sum || !a || bitsOf(*sum) < 32) return std::nullopt;

  const Family family = unit == 'm' ? Family::Mfma : gpu().name[4] == '1' ? Family::Gfx11 : Family::Gfx12;
  const unsigned lanes = family == Family::Mfma ? mfmaLanes : mfmaLanes / 2;
  const unsigned blocks = lanes * sumBytes * 8 / bitsOf(*sum) / (size * size);
  // AMD's documents disagree on the layout of several blocks of doubles.
  if (lanes != gpu().lanes || (*sum == MatrixElement::F64 && blocks > 1)) return std::nullopt;
  return MatrixInstruction{family, size, depth, blocks, *a, elementNamed(bName).value_or(*a), *sum};
}

MatrixPlace MatrixInstruction::input(unsigned block, unsigned line, unsigned k) const {
  if (family == Family::Gfx11) return {line, k};
  if (family == Family::Gfx12 && bitsOf(a) == 16) return {line + size * (k / 4 % 2), k / 8 * 4 + k % 4};
  const unsigned inLane = family == Family::Gfx12 ? depth / 2 : depth * size * blocks / mfmaLanes;
  return {line + size * (block + blocks * (k / inLane)), k % inLane};
}

MatrixPlace MatrixInstruction::output(unsigned block, unsigned row, unsigned column) const {
  if (family == Family::Gfx11) return {column + size * (row % 2), row / 2};
  if (family == Family::Gfx12) return {column + size * (row / 8), row % 8};
  // Groups of rows, block after block, fill the wave and then go on to the next registers.
  const unsigned height = sum == MatrixElement::F64 ? 1 : 4;
  const unsigned group = (block * size + row) / height, groupsAcross = mfmaLanes / size;
  return {column + size * (group % groupsAcross), group / groupsAcross * height + row % height};
}

} // namespace cu2hip
