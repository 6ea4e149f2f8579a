// Names in CUDA's namespaces. The parser has no stand-ins for the template libraries, so these are read from tokens,
// through the program's aliases and using-directives.
#pragma once

#include "model/model.h"

namespace cu2hip {

/// Whether the word stands where a namespace's name can.
bool mayStartQualifiedName(const Scan &scan, TokenId word);

/// Whether the "::" before the word follows a name, and so is not the global qualifier.
bool hasQualifier(const Scan &scan, TokenId word);

std::optional<Use> qualifiedUseAt(const File &file, TokenId first, const Model &model);

} // namespace cu2hip
