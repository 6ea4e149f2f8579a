// mappings/tools/make.yaml, which describes each list.
#pragma once

#include <string>
#include <vector>

namespace cu2hip::make {

struct Facts {
  using List = std::vector<std::string>;
  List toolkitVariables, compilerVariables, hostCompilers, launchers, hipMarks, helperVariables, copiers,
      supportLibraries, indirectLibraries;
};

/// Read on first use.
const Facts &facts();

} // namespace cu2hip::make
