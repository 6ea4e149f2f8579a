// A unit rule matches the AST of one unit, in a worker. A file rule reads one file's tokens after all units are
// parsed, so it also sees inactive branches and macro bodies.
#pragma once

#include "base/error.h"

#include <llvm/ADT/ArrayRef.h>

namespace cu2hip {

class UnitContext;
struct FileContext;

#define UNIT_RULE(name, function) void function(UnitContext &context);
#define FILE_RULE(name, function) void function(FileContext &context);
#define FINDING(name)
#include "rules/rules.def"

struct Rule {
  StringRef name;
  void (*matchUnit)(UnitContext &) = nullptr;
  void (*readFile)(FileContext &) = nullptr;
};

/// In the order in which they run.
llvm::ArrayRef<Rule> allRules();

} // namespace cu2hip
