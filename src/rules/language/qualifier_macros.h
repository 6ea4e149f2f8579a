#pragma once

namespace cu2hip {

struct FileContext;

/// Gives AMD's host pass the qualifiers that a program writes only under `#ifdef __CUDA_ARCH__`.
void qualifyInBothPasses(FileContext &context);

} // namespace cu2hip
