// Macros that adapt a function's arguments as the rules would at each call, from the same table entry:
//
//   #define cudaMallocAsync(a1, a2, a3) hipMallocAsync((void **)(a1), a2, a3)
#pragma once

#include "model/call.h"
#include "rules/additive/header_plan.h"

namespace cu2hip {

/// Whether a macro can make the fixes of this rule.
bool adaptsCalls(const Fix &fix);

/// The call, if the preprocessor sees the arguments that the compiler does.
std::optional<Call> callForMacro(const Model &model, const File &file, const Use &callee);

/// Defines the function for calls with these numbers of arguments. Each has the first such call.
void defineCalls(HeaderPlan &plan, const Model &model, const Entry &function, const std::map<size_t, Demand> &calls);

} // namespace cu2hip
