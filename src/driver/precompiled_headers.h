// The standard headers, precompiled once for each language standard.
#pragma once

#include "driver/cache_folder.h"
#include "parse/parse_task.h"

#include <map>

namespace cu2hip {

class PrecompiledHeaders {
public:
  PrecompiledHeaders(const ParseEnvironment &environment, const Settings &settings, unsigned workers);

  /// Gives each task its header, from the cache or newly built. The bytes live as long as this object.
  void supply(llvm::ArrayRef<ParseTask *> tasks);
  /// For one that Clang refuses, as it does after the system's headers have changed.
  void discard(const Unit &unit) const;

private:
  struct Header {
    CacheFolder::Entry entry;
    FileSystem overlay;
  };

  std::string keyOf(const Unit &unit) const;

  const ParseEnvironment &environment;
  CacheFolder folder;
  unsigned workers;
  std::map<std::string, Header> headers;
};

} // namespace cu2hip
