// The command lines of AMD's hipify-clang and hipify-perl.
#pragma once

#include "cli/arguments.h"

namespace cu2hip {

enum class HipifyTool : uint8_t { Clang = 1, Perl = 2 };

/// A flag that stands for one of cu2hip's options gets that option's name, and any other keeps its own. A switch that
/// is turned off is left out. What hipify-perl only complains of adds to `warnings`.
llvm::Expected<Arguments> parseHipifyFlags(HipifyTool tool, llvm::ArrayRef<StringRef> words,
                                           std::vector<std::string> &warnings);

std::string describeHipifyFlags(HipifyTool tool);

/// The items of every comma-separated value that the option was given.
std::vector<std::string> itemsOf(const Arguments &arguments, StringRef name);

} // namespace cu2hip
