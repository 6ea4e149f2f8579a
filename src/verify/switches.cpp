#include "verify/switches.h"

#include "buildfiles/nvcc/flags.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace {

bool isHostSwitch(StringRef word) {
  static const llvm::Regex pattern(
      "^(-pthread|-fopenmp(-simd)?|-fpermissive|-Wno-narrowing|-f(template|constexpr)-depth=[0-9]+"
      "|-f(no-)?(exceptions|rtti|(un)?signed-char|char8_t|short-enums|operator-names|sized-deallocation|gnu89-inline)"
      "|-m(arch|cpu)=[a-z0-9.+_-]+|-m(no-)?(s?sse|avx|amx|fma|f16c|bmi|popcnt|lzcnt|aes|pclmul|sha|cx16)[a-z0-9.-]*)$");
  return pattern.match(word);
}

bool isClangSwitch(StringRef word) {
  static const llvm::Regex pattern(
      "^(-Wno-[a-z0-9+=-]+|-f(constexpr-steps|bracket-depth)=[0-9]+|--gpu-max-threads-per-block=[0-9]+"
      "|-f(no-)?(fast-math|ms-extensions|declspec|delayed-template-parsing)"
      "|-f(no-)?gpu-(defer-diag|allow-device-init|flush-denormals-to-zero)|-f(no-)?(gpu|cuda)-approx-transcendentals"
      "|-f(no-)?hip-fp32-correctly-rounded-divide-sqrt|-ffp-contract=(on|off|fast)"
      "|-m(no-)?(unsafe-fp-atomics|wavefrontsize64|cumode))$");
  return pattern.match(word);
}

/// Reads values such as "gfx90a,gfx942" and "arch=compute_80,code=[sm_80,sm_86]".
void addArchitectures(StringRef value, std::vector<std::string> &architectures) {
  llvm::SmallVector<StringRef> names;
  llvm::SplitString(value, names, ",;=[]\" ");
  for (StringRef written : names) {
    const std::string name = written.consume_front("compute_") ? "sm_" + written.str() : written.str();
    if ((isAmdArchitecture(name) || isNvidiaArchitecture(name)) && !llvm::is_contained(architectures, name))
      architectures.push_back(name);
  }
}

/// `word` is in Clang's spelling.
void addSwitch(StringRef word, StringRef next, Switches &switches) {
  const auto [name, value] = word.split('=');
  if (name == "-fgpu-rdc" || name == "-fcuda-rdc" || name == "-fno-gpu-rdc")
    switches.isRelocatable = name != "-fno-gpu-rdc";
  else if (name == "-fgpu-default-stream")
    switches.hasStreamForThread = value == "per-thread";
  else if (name == "--offload-arch" || name == "--cuda-gpu-arch" || name == "--amdgpu-target")
    addArchitectures(value, switches.architectures);
  else if (name.starts_with("-x"))
    switches.language = name == "-x" ? next : name.drop_front(2);
  else if (isHostSwitch(word))
    switches.forHost.push_back(word.str());
  else if (isClangSwitch(word))
    switches.forClang.push_back(word.str());
}

} // namespace

bool isAmdArchitecture(StringRef name) {
  static const llvm::Regex pattern("^gfx[0-9][0-9a-z-]*(:[a-z]+[+-])*$");
  return pattern.match(name);
}

bool isNvidiaArchitecture(StringRef name) {
  static const llvm::Regex pattern("^sm_[0-9]{2,3}[a-z]?$");
  return pattern.match(name);
}

Switches readSwitches(llvm::ArrayRef<std::string> words) {
  Switches switches;
  std::vector<std::string> forClang;
  for (const NvccFlag &flag : classifyNvccFlags(words)) {
    if (flag.kind == FlagKind::Architecture) addArchitectures(flag.value, switches.architectures);
    llvm::append_range(forClang, flag.amd);
  }
  for (size_t at = 0; at < forClang.size(); ++at) {
    addSwitch(forClang[at], at + 1 < forClang.size() ? forClang[at + 1] : "", switches);
    // What follows is meant for another tool.
    if (StringRef(forClang[at]).starts_with("-X") && !StringRef(forClang[at]).contains('=')) ++at;
  }
  return switches;
}

} // namespace cu2hip
