#pragma once

namespace clang {
class Decl;
}

namespace cu2hip {

/// Clang gives up a function whose default argument it refuses, as nvcc does not, and so never instantiates what that
/// function calls. This takes such functions back, in the declaration and in all that it holds.
void keepFunctionsWithRefusedDefaults(clang::Decl &declaration);

} // namespace cu2hip
