#include "rules/rule.h"

namespace cu2hip {

llvm::ArrayRef<Rule> allRules() {
  static constexpr Rule rules[] = {
#define UNIT_RULE(name, function) {name, function, nullptr},
#define FILE_RULE(name, function) {name, nullptr, function},
#define FINDING(name) {name, nullptr, nullptr},
#include "rules/rules.def"
  };
  return rules;
}

} // namespace cu2hip
