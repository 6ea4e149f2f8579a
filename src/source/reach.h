#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace cu2hip {

/// Ordered so that "and" is the minimum and "or" the maximum.
enum class Truth : uint8_t { No, Unknown, Yes };

inline Truth negated(Truth truth) { return static_cast<Truth>(2 - static_cast<int>(truth)); }

/// A build for which a condition is evaluated.
enum class Target : uint8_t {
  Any,    ///< Only the project's own constants are known.
  Nvidia, ///< Of source that is still CUDA. Only the platform is known.
  Amd,    ///< Only the platform is known, so the answer holds for every level and every setting.
  // The two passes of the ported build for AMD, with the levels that the port gives CUDA's macros.
  AmdHost,
  AmdDevice,
};

constexpr Target allTargets[] = {Target::Any, Target::Nvidia, Target::Amd, Target::AmdHost, Target::AmdDevice};

/// Whether each target compiles a piece of code, in the unit that is likeliest to.
class Reach {
public:
  Reach() { truths.fill(Truth::Unknown); }

  Truth &operator[](Target target) { return truths[static_cast<size_t>(target)]; }
  Truth operator[](Target target) const { return truths[static_cast<size_t>(target)]; }

  bool isNvidiaOnly() const { return (*this)[Target::Amd] == Truth::No; }
  bool isAmdOnly() const { return (*this)[Target::Nvidia] == Truth::No && !isNvidiaOnly(); }
  bool isDead() const { return (*this)[Target::Any] == Truth::No; }
  Truth onAmd() const { return std::max((*this)[Target::AmdHost], (*this)[Target::AmdDevice]); }

private:
  std::array<Truth, std::size(allTargets)> truths;
};

} // namespace cu2hip
