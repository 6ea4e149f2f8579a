// The fixes of compute-capability, after which the host is told the level that device code is compiled for.
#pragma once

#include "rules/shared/file_context.h"
#include "rules/shared/unit_context.h"

namespace cu2hip {

inline bool namesMinor(const clang::ValueDecl *name) { return name->getName().contains_insensitive("minor"); }

/// `field` is the major or the minor part in a device's properties.
void answerRead(UnitContext &context, const clang::MemberExpr &field);
void answerQuery(UnitContext &context, const clang::CallExpr &call);
/// In code that no parse gave types.
void answerUnseenQueries(FileContext &context);

} // namespace cu2hip
