#include "rules/rule.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

StringRef nameOf(Family family) {
  static constexpr StringRef names[] = {"api",      "includes", "preprocessor", "launch", "language", "types",
                                        "numerics", "warp",     "ptx",          "build",  "pipeline"};
  return names[static_cast<size_t>(family)];
}

llvm::ArrayRef<Rule> allRules() {
  static const Rule all[] = {
      {.name = "missing-header"},
      {.name = "parse-error"},
      {.name = "conflict", .concernsNvidia = true},
      {.name = "vendored-code"},
      {.name = "cmake", .family = Family::Build},
      {.name = "makefile", .family = Family::Build},
      {.name = "setup-py", .family = Family::Build},
      {.name = "build-system", .family = Family::Build},
#define RULE(object) rules::object,
#include "rules/rules.def"
  };
  return all;
}

const Rule *findRule(StringRef name) {
  const Rule *found = llvm::find_if(allRules(), [&](const Rule &rule) { return rule.name == name; });
  return found == allRules().end() ? nullptr : found;
}

} // namespace cu2hip
