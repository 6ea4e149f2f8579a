// The device code that the program holds.
#pragma once

#include "emulator/runtime/abi.h"

#include <string_view>
#include <vector>

namespace cu2hip {

/// The GPU that the program was built for.
const abi::Gpu &gpu();

/// The offsets of all shared variables lie below this.
constexpr uint64_t sharedAddressSpace = uint64_t{256} << 20;

const abi::Unit *unitNamed(std::string_view id);
/// The one that this thread has loaded since it last asked.
const abi::Unit *takeLoadedUnit();

const abi::Kernel *kernelNamed(const abi::Unit &unit, std::string_view name);
const abi::Variable *variableNamed(const abi::Unit &unit, std::string_view name);

/// The shared variables that a kernel may use.
std::vector<const abi::SharedVariable *> sharedVariablesOf(const abi::Kernel &kernel);

} // namespace cu2hip
