// AMD's hipify-perl renames words in any text. These steps do so where reading the text as C++ would mislead.
#pragma once

#include "cli/hipify_files.h"
#include "cli/hipify_tables.h"
#include "driver/analysis.h"

namespace cu2hip {

/// Whether the file is text, but not C or C++.
bool isInOtherLanguage(const HipifySource &source, const HipifyTables &hipifyTables);

/// Adds such a file to the analysis with each CUDA name changed, in comments and strings too: no syntax is known, and
/// bindings name their functions in strings.
void addRenamedText(Analysis &analysis, const HipifySource &source, const Tables &tables, const Settings &settings);

/// Completes the port of C++ that looks as if it declared CUDA's names for itself: `CHECK(cudaGetLastError());` outside
/// a function, or a prototype of CUDA's function. A piece of a function's body gets no #include.
void completeFragment(Analysis &analysis, const File &file, const Tables &tables, const Settings &settings);

} // namespace cu2hip
