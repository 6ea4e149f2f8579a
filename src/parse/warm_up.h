// Work that most tasks of a batch would each do for themselves. It is done once, before they fork, and changes no
// result.
#pragma once

#include "parse/parse_task.h"

namespace clang {
class Preprocessor;
}

namespace cu2hip {

/// Source that makes Clang load and instantiate the usual parts of the standard library.
std::string sourceThatWarmsUpLibrary(llvm::ArrayRef<ParseTask *> tasks);
/// Source that makes Clang search for the headers that several of the tasks include.
std::string sourceThatFindsHeaders(const CodeBase &base, llvm::ArrayRef<ParseTask *> tasks);
/// Loads what the precompiled headers declare under the names that several of the tasks mention.
void loadCommonWords(clang::Preprocessor &preprocessor, const Vocabulary &vocabulary,
                     llvm::ArrayRef<ParseTask *> tasks);

} // namespace cu2hip
