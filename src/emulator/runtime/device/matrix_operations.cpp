// AMD's dense matrix instructions. The first lane computes for the whole wave, and rounds each sum once.
#include "emulator/runtime/device/faults.h"
#include "emulator/runtime/device/float8.h"
#include "emulator/runtime/device/matrix_instruction.h"
#include "emulator/runtime/device/messages.h"
#include "emulator/runtime/device/wave.h"

#include <cstring>
#include <vector>

namespace cu2hip {
namespace {

uint64_t itemOf(const uint8_t *operand, unsigned item, unsigned bits) {
  uint64_t value = 0;
  memcpy(&value, operand + item * bits / 8, (bits + 7) / 8);
  return bits == 4 ? value >> item % 2 * 4 & 15 : value;
}

double halfValue(uint64_t bits) {
  const int exponent = static_cast<int>(bits >> 10 & 31), fraction = static_cast<int>(bits & 1023);
  const double magnitude = exponent == 31
                               ? (fraction == 0 ? INFINITY : NAN)
                               : std::ldexp(fraction + (exponent > 0 ? 1024 : 0), std::max(exponent, 1) - 25);
  return bits & 0x8000 ? -magnitude : magnitude;
}

double singleValue(uint64_t bits) { return __builtin_bit_cast(float, static_cast<uint32_t>(bits)); }

double elementValue(MatrixElement element, uint64_t bits, bool isSigned) {
  switch (element) {
  case MatrixElement::F64:
    return __builtin_bit_cast(double, bits);
  case MatrixElement::F32:
    return singleValue(bits);
  case MatrixElement::Xf32:
    return std::isnan(singleValue(bits)) ? NAN : singleValue((bits + 0xfff + (bits >> 13 & 1)) & 0xffffe000);
  case MatrixElement::F16:
    return halfValue(bits);
  case MatrixElement::Bf16:
    return singleValue(bits << 16);
  case MatrixElement::Fp8:
    return Float8(3).decode(bits);
  case MatrixElement::Bf8:
    return Float8(2).decode(bits);
  default:
    const uint64_t sign = isSigned ? bits & uint64_t{1} << (bitsOf(element) - 1) : 0;
    return static_cast<double>(bits) - 2 * static_cast<double>(sign);
  }
}

class MatrixProduct {
public:
  MatrixProduct(const abi::Site *site, const MatrixInstruction &instruction, const Wave &wave)
      : site(site), instruction(instruction), isMfma(instruction.family == MatrixInstruction::Family::Mfma),
        flushes(strcmp(gpu().name, "gfx90a") == 0 && bitsOf(instruction.a) == 16) {
    memset(&unset, 0x7b, sizeof unset);
    for (unsigned lane = 0; lane < gpu().lanes; ++lane) {
      const bool hasEnded = lane >= wave.laneCount || !wave.siteOf(lane);
      if (!wave.isActive(lane) && !(isMfma && hasEnded))
        stopRunningThread(site, formatted("runs a matrix instruction while lane %u of its wave is inactive; the "
                                          "instruction reads and writes the registers of all lanes",
                                          lane));
      // NOLINTNEXTLINE(performance-no-int-to-ptr)
      lanes[lane] = wave.isActive(lane) ? reinterpret_cast<abi::MatrixOperands *>(wave.offers[lane]) : &unset;
    }
    std::copy_n(lanes[runningLane().lane]->controls, std::size(controls), controls);
    if (instruction.family == MatrixInstruction::Family::Gfx11) checkHalvesAgree(lanes[0]->factorBytes);
  }

  void compute() {
    const unsigned size = instruction.size, depth = instruction.depth;
    std::vector<double> a(size_t{size} * depth), b(a.size());
    for (unsigned block = 0; block < instruction.blocks; ++block) {
      for (unsigned at = 0; at < a.size(); ++at) {
        const MatrixPlace place = instruction.input(block, at / depth, at % depth);
        a[at] = factor(instruction.a, lanes[sourceOfA(place.lane)]->a, place.item, controls[0]);
        b[at] = factor(instruction.b, lanes[sourceOfB(place.lane)]->b, place.item, controls[1]);
      }
      for (unsigned row = 0; row < size; ++row)
        for (unsigned column = 0; column < size; ++column)
          addProducts(instruction.output(block, row, column), &a[size_t{row} * depth], &b[size_t{column} * depth]);
    }
  }

private:
  void checkHalvesAgree(size_t bytes) const {
    for (unsigned lane = 0; lane < 16; ++lane)
      if (memcmp(lanes[lane]->a, lanes[lane + 16]->a, bytes) != 0 ||
          memcmp(lanes[lane]->b, lanes[lane + 16]->b, bytes) != 0)
        stopRunningThread(site, formatted("gives WMMA other operands in lane %u than in lane %u", lane + 16, lane));
  }

  /// MFMA's controls are CBSZ, ABID and BLGP. WMMA's tell whether A and B are signed, and whether sums saturate.
  unsigned sourceOfA(unsigned lane) const {
    const unsigned span = maxLanes >> controls[0];
    return isMfma && span > 0 ? (lane % span + span * controls[1]) % maxLanes : lane;
  }

  unsigned sourceOfB(unsigned lane) const {
    const unsigned pattern = controls[2] & 7;
    if (!isMfma || pattern == 0) return lane;
    if (pattern < 3) return lane % 32 + 32 * (pattern - 1);
    return pattern == 3 ? (lane + 16) % maxLanes : lane % 16 + 16 * (pattern - 4);
  }

  double flushedBelow(double least, double value) const { return flushes && std::fabs(value) < least ? 0 : value; }

  double factor(MatrixElement element, const uint8_t *operand, unsigned item, bool isSigned) const {
    const double value = elementValue(element, itemOf(operand, item, bitsOf(element)), isMfma || isSigned);
    return flushedBelow(element == MatrixElement::F16 ? 0x1p-14 : 0x1p-126, value);
  }

  void addProducts(MatrixPlace place, const double *a, const double *b) {
    uint8_t *const sums = lanes[place.lane]->sum;
    const unsigned bits = bitsOf(instruction.sum);
    double total = elementValue(instruction.sum, itemOf(sums, place.item, bits), /*isSigned=*/true);
    for (unsigned k = 0; k < instruction.depth; ++k)
      total = bits == 64 ? std::fma(a[k], b[k], total) : a[k] * b[k] + total;

    auto result = __builtin_bit_cast(uint64_t, total);
    if (instruction.sum == MatrixElement::F32)
      result = __builtin_bit_cast(uint32_t, static_cast<float>(flushedBelow(0x1p-126, total)));
    if (instruction.sum == MatrixElement::I32)
      result = static_cast<int64_t>(!isMfma && controls[2] ? std::clamp<double>(total, INT32_MIN, INT32_MAX) : total);
    memcpy(sums + place.item * bits / 8, &result, bits / 8);
  }

  const abi::Site *site;
  const MatrixInstruction &instruction;
  bool isMfma;
  bool flushes; ///< gfx90a takes subnormal halves and bfloat16 for zero.
  abi::MatrixOperands unset, *lanes[maxLanes];
  uint32_t controls[3];
};

} // namespace

extern "C" void cu2hip_matrix_operation(const abi::Site *site, const char *name, abi::MatrixOperands *operands) {
  Wave &wave = *runningLane().wave;
  wave.meet(site, reinterpret_cast<uintptr_t>(operands));
  if (!wave.isFirstActive(runningLane().lane)) return;
  const std::optional<MatrixInstruction> instruction = MatrixInstruction::named(name, operands->sumBytes);
  const bool hasControls = (operands->controls[0] | operands->controls[1] | operands->controls[2]) != 0;
  if (!instruction || (instruction->sum == MatrixElement::F64 && hasControls))
    stopForLackAt(site, formatted("the GPU's operation '%s'", name));
  MatrixProduct(site, *instruction, wave).compute();
}

} // namespace cu2hip
