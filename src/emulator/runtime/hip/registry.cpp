// What the compiler's start-up code registers, and modules.
#include "emulator/runtime/device/memory.h"
#include "emulator/runtime/device/units.h"
#include "emulator/runtime/hip/kernel.h"

#include <cstring>
#include <fstream>
#include <map>
#include <sstream>

#include <dlfcn.h>
#include <elf.h>
#include <sys/mman.h>
#include <unistd.h>

namespace cu2hip {
namespace {

struct Symbol {
  char *address;
  size_t bytes;
};

struct Registry {
  std::mutex lock;
  /// Null for a kernel that came as AMD's machine code.
  std::map<const void *, const abi::Kernel *> kernels;
  std::map<const void *, Symbol> symbols;
};

Registry &registry() {
  static Registry &all = *new Registry;
  return all;
}

/// What a fat binary's handle points to. The unit is null where the binary is a real one.
struct Module {
  const abi::Unit *unit;
};

struct FatBinaryWrapper {
  uint32_t magic, version;
  const char *binary;
};

constexpr const char *machineCode = "a way to run AMD's machine code";

Symbol symbolOf(const void *symbol) {
  const std::lock_guard hold(registry().lock);
  const auto found = registry().symbols.find(symbol);
  require(found != registry().symbols.end(), hipErrorInvalidSymbol);
  return found->second;
}

const abi::Unit &unitOf(hipModule_t module) {
  return needed(reinterpret_cast<const abi::Unit *>(module), hipErrorInvalidHandle);
}

hipFunction_t functionFor(const abi::Kernel &kernel) {
  const std::lock_guard hold(registry().lock);
  registry().kernels[&kernel] = &kernel;
  return reinterpret_cast<hipFunction_t>(const_cast<abi::Kernel *>(&kernel));
}

/// The compiler writes a module as a shared library, whose section headers come last.
hipModule_t loadModule(const char *image) {
  require(image != nullptr);
  const bool isElf = strncmp(image, ELFMAG, SELFMAG) == 0;
  Elf64_Ehdr header{};
  if (isElf) memcpy(&header, image, sizeof header);
  if (header.e_machine != EM_X86_64) {
    if (isElf || strncmp(image, "__CLANG_OFFLOAD", 15) == 0 || strncmp(image, "CCOB", 4) == 0)
      stopForLack(std::string(machineCode) + ", which a module holds");
    throw Failure{hipErrorInvalidImage};
  }
  const ssize_t bytes = header.e_shoff + size_t{header.e_shnum} * header.e_shentsize;
  // The file stays open, since the loader tells libraries apart by their paths.
  const int file = memfd_create("cu2hip-module", MFD_CLOEXEC);
  require(file >= 0 && write(file, image, bytes) == bytes, hipErrorOutOfMemory);
  takeLoadedUnit();
  const bool isLoaded = dlopen(formatted("/proc/self/fd/%d", file).c_str(), RTLD_NOW | RTLD_LOCAL) != nullptr;
  const abi::Unit *const unit = takeLoadedUnit();
  require(isLoaded && unit, hipErrorInvalidImage);
  return reinterpret_cast<hipModule_t>(const_cast<abi::Unit *>(unit));
}

} // namespace

const abi::Kernel &kernelOf(const void *function) {
  const std::lock_guard hold(registry().lock);
  const auto found = registry().kernels.find(function);
  require(found != registry().kernels.end(), hipErrorInvalidDeviceFunction);
  if (!found->second) stopForLack(std::string(machineCode) + ", which a library or an object of the program holds");
  return *found->second;
}

char *symbolAddress(const void *symbol, size_t offset, size_t bytes) {
  const Symbol found = symbolOf(symbol);
  require(offset <= found.bytes && bytes <= found.bytes - offset);
  return found.address + offset;
}

extern "C" {

Module *__hipRegisterFatBinary(const FatBinaryWrapper *wrapper) {
  const bool isOurs = strncmp(wrapper->binary, abi::unitIdPrefix, strlen(abi::unitIdPrefix)) == 0;
  return new Module{isOurs ? unitNamed(wrapper->binary) : nullptr};
}

void __hipUnregisterFatBinary(const Module *module) {
  Queue::waitForAll();
  delete module;
}

void __hipRegisterFunction(const Module *module, const void *onHost, const char *, const char *name) {
  const abi::Kernel *const kernel = module->unit ? kernelNamed(*module->unit, name) : nullptr;
  const std::lock_guard hold(registry().lock);
  if (kernel || !module->unit) registry().kernels[onHost] = kernel;
}

void __hipRegisterVar(const Module *module, const void *onHost, const char *, const char *name) {
  const abi::Variable *const variable = module->unit ? variableNamed(*module->unit, name) : nullptr;
  const std::lock_guard hold(registry().lock);
  if (variable) registry().symbols[onHost] = {variable->address, variable->bytes};
}

/// On each side, the variable is a pointer to the managed memory.
void __hipRegisterManagedVar(const Module *module, char **onHost, const char *initial, const char *name, size_t bytes) {
  const abi::Variable *const onDevice = module->unit ? variableNamed(*module->unit, name) : nullptr;
  if (!*onHost) *onHost = allocateManagedVariable(name, initial, bytes);
  if (onDevice) memcpy(onDevice->address, static_cast<void *>(onHost), sizeof *onHost);
  const std::lock_guard hold(registry().lock);
  registry().symbols[*onHost] = registry().symbols[static_cast<const void *>(onHost)] = {*onHost, bytes};
}

void __hipRegisterTexture(const Module *module, const void *onHost, const char *, const char *name) {
  __hipRegisterVar(module, onHost, name, name);
}
void __hipRegisterSurface(const Module *module, const void *onHost, const char *, const char *name) {
  __hipRegisterVar(module, onHost, name, name);
}
}

} // namespace cu2hip

using namespace cu2hip;

hipError_t hipGetSymbolAddress(void **address, const void *symbol) {
  return api([&] { needed(address) = symbolOf(symbol).address; });
}

hipError_t hipGetSymbolSize(size_t *bytes, const void *symbol) {
  return api([&] { needed(bytes) = symbolOf(symbol).bytes; });
}

extern "C" hipError_t hipGetFuncBySymbol(hipFunction_t *function, const void *symbol) {
  return api([&] { needed(function) = functionFor(kernelOf(symbol)); });
}

hipError_t hipModuleLoadData(hipModule_t *module, const void *image) {
  return api([&] { needed(module) = loadModule(static_cast<const char *>(image)); });
}

hipError_t hipModuleLoadDataEx(hipModule_t *module, const void *image, unsigned, hipJitOption *, void **) {
  return hipModuleLoadData(module, image);
}

hipError_t hipModuleLoad(hipModule_t *module, const char *path) {
  return api([&] {
    std::ostringstream image;
    require(static_cast<bool>(image << std::ifstream(&needed(path), std::ios::binary).rdbuf()), hipErrorFileNotFound);
    needed(module) = loadModule(image.str().c_str());
  });
}

hipError_t hipModuleUnload(hipModule_t) { return api(Queue::waitForAll); }

hipError_t hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name) {
  return api(
      [&] { needed(function) = functionFor(needed(kernelNamed(unitOf(module), &needed(name)), hipErrorNotFound)); });
}

hipError_t hipModuleGetGlobal(hipDeviceptr_t *address, size_t *bytes, hipModule_t module, const char *name) {
  return api([&] {
    const abi::Variable &variable = needed(variableNamed(unitOf(module), &needed(name)), hipErrorNotFound);
    offer(address, variable.address);
    offer(bytes, variable.bytes);
  });
}
