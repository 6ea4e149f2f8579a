#pragma once

#include "report/report.h"

#include <llvm/Support/raw_ostream.h>

namespace cu2hip {

/// Whether the byte of UTF-8 is not the first of its character.
inline bool continuesCharacter(char byte) { return (byte & 0xC0) == 0x80; }

/// Prints as Clang does: the place and message, the line, a caret, and the next step.
void printAsText(const LocatedFinding &located, llvm::raw_ostream &out);

/// Spells out control characters, so that a file's name or content cannot drive the terminal or a CI log.
std::string printable(StringRef text);
/// The same for a path that starts a line.
std::string printablePath(const fs::path &path);

/// GitHub's and Azure's runners obey these anywhere in a line of output.
bool startsLogCommand(StringRef text);

} // namespace cu2hip
