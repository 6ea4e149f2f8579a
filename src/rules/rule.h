// A unit rule matches the AST of one unit, in a worker. A file rule reads one file's tokens after all units are
// parsed, so it also sees inactive branches and macro bodies.
#pragma once

#include "fix/fix.h"

#include <llvm/ADT/ArrayRef.h>

namespace cu2hip {

class UnitContext;
struct FileContext;

/// The folder that holds a rule's code. The rules of the last two are part of the tool's other stages.
enum class Family : uint8_t {
  Api,
  Includes,
  Preprocessor,
  Launch,
  Language,
  Types,
  Numerics,
  Warp,
  Ptx,
  Build,
  Pipeline
};

StringRef nameOf(Family family);

/// Which code a rule is about. CUDA and HIP share many names, but not their meanings.
enum class Scope : uint8_t { AnyCode, CudaCode, HardwareWarps };

struct Rule {
  StringRef name;
  Family family = Family::Pipeline;
  void (*matchUnit)(UnitContext &) = nullptr;
  void (*readFile)(FileContext &) = nullptr;
  // What its fixes have, unless one says otherwise.
  FixKind kind = FixKind::ValidCuda;
  StringRef message;
  bool isHazard = false;

  Scope scope = Scope::AnyCode;
  /// Its findings hold for NVIDIA's build too, and so also in a branch that AMD does not take.
  bool concernsNvidia = false;
  /// Its errors stop the build for some of AMD's GPUs only, so they change no exit status.
  bool sparesSomeGpus = false;
};

namespace rules {
#define RULE(object) extern const Rule object;
#include "rules/rules.def"
} // namespace rules

/// In the order in which they run.
llvm::ArrayRef<Rule> allRules();
const Rule *findRule(StringRef name);

inline bool sparesSomeGpus(const Finding &finding) {
  const Rule *rule = findRule(finding.rule);
  return rule && rule->sparesSomeGpus;
}

} // namespace cu2hip
