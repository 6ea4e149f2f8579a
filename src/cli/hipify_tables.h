#pragma once

#include "base/files.h"

#include <map>
#include <vector>

namespace cu2hip {

/// What mappings/tools/hipify.yaml says. The lists keep its order.
struct HipifyTables {
  static llvm::Expected<HipifyTables> load();

  std::vector<std::string> otherLanguages, apiOrder, typeOrder, coreLibraries;
  std::map<std::string, std::string> apis;                                  ///< By the library's name.
  std::map<std::string, std::string> headerTypes;                           ///< By the header's name.
  std::vector<std::pair<std::string, std::string>> coreTypes, libraryTypes; ///< By a part of the function's name.
};

} // namespace cu2hip
