// What cu2hip says about a run goes to standard error. Standard output carries only what was asked for.
#pragma once

#include "report/report.h"

#include <llvm/ADT/ArrayRef.h>

namespace cu2hip {

/// Draws a bar, if standard error is a terminal, and removes it at the end.
void showProgress(size_t done, size_t total);

void printWarnings(std::vector<std::string> warnings);
bool showsColors(const llvm::raw_ostream &out);
void printFindings(llvm::ArrayRef<LocatedFinding> findings);
/// Groups a list that is too long to take in. A short one needs no summary.
void printCauses(llvm::ArrayRef<LocatedFinding> findings);
void printMessage(StringRef label, StringRef message);
llvm::Error writeStandardOutput(StringRef bytes);

/// As in "1 file" and "2 files".
std::string counted(size_t count, StringRef noun);
size_t countOf(llvm::ArrayRef<LocatedFinding> findings, Severity severity);

} // namespace cu2hip
