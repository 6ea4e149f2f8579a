// Where things go in a file's text.
#pragma once

#include "source/scan.h"

namespace cu2hip {

/// The start of the line, if only blanks stand before `offset` on it; otherwise `offset`.
unsigned startOfLineIfFirst(const Scan &scan, unsigned offset);
/// The start of the next line, if only blanks and a comment follow `offset` on its own; otherwise `offset`.
unsigned endOfLineIfLast(const Scan &scan, unsigned offset);

/// Where a first #include belongs: after the licence comment, inside the include guard, and after the macros that a
/// file defines before everything else, since those may configure what it includes.
unsigned topOfFile(const Scan &scan);

/// Whether code at `later` is compiled only if code at `earlier` has been.
bool isAlwaysBefore(const Scan &scan, unsigned earlier, unsigned later);

/// Whether no brace is open at the directive.
bool isAtFileScope(const Scan &scan, const Directive &directive);

/// Whether an #include could stand beside the directive.
bool standsBetweenDeclarations(const Scan &scan, const Directive &line);

} // namespace cu2hip
