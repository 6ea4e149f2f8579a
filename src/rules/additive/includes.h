// The generated headers under CUDA's own names, and what each brings.
#pragma once

#include "rules/additive/header_plan.h"

namespace cu2hip {

/// Adds a header for each of CUDA's that the file includes, looks for, or names in a macro.
void planIncludes(HeaderPlan &plan, const Model &model, const File &file,
                  llvm::function_ref<bool(unsigned)> isCompiled);
/// Defines the guard in each of the headers that define it in CUDA. Call it after all `planIncludes`.
void planGuard(HeaderPlan &plan, const Model &model, const Entry &guard, const Demand &demand);

/// Does in a header what a fix of a rule about includes would do in the file. False where none can.
bool planIncludeFix(HeaderPlan &plan, const Model &model, const File &file, const Fix &fix);

/// Whether the compiler would find something other than a generated header, such as a copy of the toolkit's.
bool missesGeneratedHeader(const File &file, const Use &header);

/// The fix, with CUDA's names for the HIP headers that it includes. The plan gets those headers.
Fix withCudaIncludes(HeaderPlan &plan, const Model &model, const File &file, Fix fix);

} // namespace cu2hip
