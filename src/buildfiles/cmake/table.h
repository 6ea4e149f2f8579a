// mappings/tools/cmake.yaml.
#pragma once

#include "buildfiles/nvcc/flags.h"

#include <map>
#include <optional>

namespace cu2hip::cmake {

enum class Holds : uint8_t { Anything, Gpus, Nvidia, FlagString, FlagList, Version, Compiler, Root };

struct Mapping {
  std::string hip; ///< Empty where it is unsupported.
  Holds holds = Holds::Anything;
  std::string unsupported, caveat, library;
};

struct Names {
  std::map<std::string, Mapping, std::less<>> byPattern;

  std::optional<Mapping> find(StringRef name) const;
};

struct LibraryTarget {
  std::string name, variable, support;
  std::vector<std::string> libraries, nvidia;
  bool isSeparate = false;
};

struct Table {
  std::string versionOnAmd;
  Names variables, findCudaVariables, properties, features, expressions, macros, commands, packages, headers,
      toolkitTargets;
  std::vector<LibraryTarget> targets;

  /// Null where HIP has nothing for the library.
  const LibraryTarget *targetFor(const CudaLibrary &library) const;
  /// The library of `CUDA::name`, or of FindCUDA's `CUDA_name_LIBRARY`.
  const CudaLibrary *toolkitLibrary(StringRef name) const;
};

const Table &table();

} // namespace cu2hip::cmake
