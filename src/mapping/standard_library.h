// The facts of mappings/tools/standard-library.yaml.
#pragma once

#include "base/error.h"

#include <llvm/ADT/StringSet.h>

#include <vector>

namespace cu2hip {

struct ImplicitHeader {
  std::string path;
  std::vector<std::string> broughtBy, equivalents;
  llvm::StringSet<> names;
  bool isOnlyForC = false;
};

struct StandardLibrary {
  std::vector<ImplicitHeader> implicitHeaders, macroProneHeaders;
  llvm::StringSet<> hostCompilerMacros, deviceFunctions, hostFunctions, addedTypes, addedFunctions, leakedMacros;
};

const StandardLibrary &standardLibrary();

} // namespace cu2hip
