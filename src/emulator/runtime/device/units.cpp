#include "emulator/runtime/device/units.h"

#include "emulator/runtime/device/memory.h"
#include "emulator/runtime/device/messages.h"

#include <algorithm>
#include <cstring>
#include <mutex>
#include <optional>
#include <sstream>
#include <utility>

#include <dlfcn.h>

namespace cu2hip {
namespace {

/// Dynamic shared memory ends before this on every GPU.
constexpr uint64_t firstSharedOffset = uint64_t{1} << 20;
constexpr uint64_t sharedGuardBytes = 256;

struct Program {
  std::mutex lock;
  std::optional<abi::Gpu> gpu, linkedGpu;
  std::vector<const abi::Unit *> units;
  uint64_t nextSharedOffset = firstSharedOffset;
};

Program &program() {
  static Program &all = *new Program;
  return all;
}

thread_local const abi::Unit *loadedUnit;

template <typename T> const T *itemNamed(abi::List<const T> list, std::string_view name) {
  const T *const found = std::find_if(list.begin(), list.end(), [&](const T &item) { return item.name == name; });
  return found == list.end() ? nullptr : found;
}

/// Otherwise the program's calls would go to AMD's library, and its kernels come here.
void requireFirstRuntime() {
  Dl_info own{}, first{};
  const void *const function = dlsym(RTLD_DEFAULT, "hipMalloc");
  if (function && dladdr(function, &first) && dladdr(&sharedGuardBytes, &own) && first.dli_fbase != own.dli_fbase)
    stopForLack(formatted("a way to work beside %s, which the program was linked with", first.dli_fname));
}

/// It outlives a unit that is unloaded.
abi::Gpu copyOf(abi::Gpu gpu) {
  gpu.name = strdup(gpu.name);
  return gpu;
}

/// For a program that the host's compiler has built alone, and that loads its kernels later. `emulate` sets this.
std::optional<abi::Gpu> gpuOfEnvironment() {
  const char *const facts = getenv("CU2HIP_GPU_FACTS");
  std::istringstream in(facts ? facts : "");
  std::string name;
  abi::Gpu gpu{};
  in >> name >> gpu.lanes >> gpu.sharedBytes >> gpu.computeUnits >> gpu.hasTextures >> gpu.interpolatesFloats >>
      gpu.hasOcpFp8;
  gpu.name = name.c_str();
  return in ? std::optional(copyOf(gpu)) : std::nullopt;
}

void chooseGpu(Program &all, const abi::Gpu &wanted) {
  if (!all.gpu) {
    requireFirstRuntime();
    all.gpu = copyOf(wanted);
  }
  if (strcmp(all.gpu->name, wanted.name) != 0 || all.gpu->lanes != wanted.lanes)
    stopForLack(formatted("a second GPU: one part of the program was built for %s with %lu lanes, and another for %s "
                          "with %lu; build it all afresh",
                          all.gpu->name, all.gpu->lanes, wanted.name, wanted.lanes));
}

void placeSharedVariable(Program &all, abi::SharedVariable &variable) {
  if (variable.offset != 0) return;
  variable.offset = roundedUp(all.nextSharedOffset, std::max<uint64_t>(variable.alignment, abi::granuleBytes));
  all.nextSharedOffset = variable.offset + variable.bytes + slackBytes() + sharedGuardBytes;
  if (all.nextSharedOffset > sharedAddressSpace) stopForLack("room for the shared variables of so many kernels");
}

} // namespace

const abi::Gpu &gpu() {
  const std::optional<abi::Gpu> &chosen = program().gpu ? program().gpu : program().linkedGpu;
  if (chosen) return *chosen;
  static const std::optional<abi::Gpu> inherited = gpuOfEnvironment();
  if (!inherited)
    stopForLack("a GPU to stand in for: its compiler has built no part of the program, and it does not run under "
                "'cu2hip emulate'");
  return *inherited;
}

const abi::Unit *unitNamed(std::string_view id) {
  const std::lock_guard hold(program().lock);
  for (const abi::Unit *unit : program().units)
    if (unit->id == id) return unit;
  return nullptr;
}

const abi::Unit *takeLoadedUnit() { return std::exchange(loadedUnit, nullptr); }

const abi::Kernel *kernelNamed(const abi::Unit &unit, std::string_view name) { return itemNamed(unit.kernels, name); }

const abi::Variable *variableNamed(const abi::Unit &unit, std::string_view name) {
  return itemNamed(unit.variables, name);
}

std::vector<const abi::SharedVariable *> sharedVariablesOf(const abi::Kernel &kernel) {
  std::vector<const abi::SharedVariable *> variables(kernel.sharedVariables.begin(), kernel.sharedVariables.end());
  if (!kernel.callsUnknownCode) return variables;
  const std::lock_guard hold(program().lock);
  for (const abi::Unit *unit : program().units)
    for (const abi::SharedVariable *variable : unit->sharedVariables)
      if (variable->isUsedOutsideKernels) variables.push_back(variable);
  return variables;
}

extern "C" void cu2hip_load_unit(const abi::Unit *unit) {
  Program &all = program();
  const std::lock_guard hold(all.lock);
  // A link need not name the GPU that its objects were built for.
  if (!*unit->id) {
    all.linkedGpu = copyOf(unit->gpu);
    return;
  }
  chooseGpu(all, unit->gpu);
  for (abi::SharedVariable *variable : unit->sharedVariables) placeSharedVariable(all, *variable);
  for (const abi::Variable &variable : unit->variables)
    adopt({variable.address, variable.bytes, MemoryKind::Variable, 0, true, false, variable.name});
  all.units.insert(all.units.begin(), unit);
  loadedUnit = unit;
}

extern "C" void cu2hip_unload_unit(const abi::Unit *unit) {
  const std::lock_guard hold(program().lock);
  for (const abi::Variable &variable : unit->variables) disown(variable.address);
  std::vector<const abi::Unit *> &units = program().units;
  units.erase(std::remove(units.begin(), units.end(), unit), units.end());
}

} // namespace cu2hip
