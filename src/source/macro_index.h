#pragma once

#include "source/code_base.h"

#include <llvm/ADT/StringMap.h>

namespace cu2hip {

struct MacroDefinition {
  const File *file = nullptr;
  const Directive *line = nullptr;
  std::optional<TokenRange> parameters; ///< Nothing for an object-like macro.
  TokenRange body;
};

/// Nothing for a line that is no #define.
std::optional<MacroDefinition> definitionIn(const File &file, const Directive &line);

/// Every #define of the code base, in any branch.
class MacroIndex {
public:
  explicit MacroIndex(const CodeBase &base);

  llvm::ArrayRef<MacroDefinition> find(StringRef name) const {
    const auto found = definitions.find(name);
    if (found == definitions.end()) return {};
    return found->second;
  }

  auto names() const { return definitions.keys(); }

private:
  llvm::StringMap<std::vector<MacroDefinition>> definitions;
};

} // namespace cu2hip
