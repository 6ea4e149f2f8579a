#pragma once

#include "source/expression.h"
#include "source/macro_index.h"

namespace cu2hip {

/// The macros that the parser is expected to have at a place in a unit. It takes for granted that the system's headers
/// define no name that a program might choose for itself.
class ExpectedMacros : MacroScope {
public:
  ExpectedMacros(const Tables &tables, const MacroIndex &index, const Unit &unit, llvm::ArrayRef<std::string> flags);

  /// For a #define or an #undef.
  void note(const File &file, const Directive &line, Truth isTaken);

  struct Answer {
    Truth holds = Truth::Unknown;
    bool mayDependOnSystem = false;
  };
  Answer test(const File &file, const Directive &line);

private:
  struct Macro {
    Truth isDefined = Truth::No;
    std::optional<MacroDefinition> definition;
    std::optional<int64_t> number;
  };

  Truth definedness(StringRef name);
  Value isDefined(StringRef name) override;
  Value valueOf(StringRef name) override;
  bool isArchitecture(StringRef) const override { return false; }
  bool isClosed(const Gate &) const override { return false; }

  const Tables &tables;
  const MacroIndex &index;
  llvm::DenseMap<StringRef, Macro> macros;
  unsigned expansions = 0;
  bool askedSystem = false;
};

} // namespace cu2hip
