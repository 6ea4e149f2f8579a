#pragma once

#include "parse/declarations.h"
#include "parse/project_file_system.h"

namespace cu2hip {

/// The folder of the stand-in toolkit. It exists only in memory.
constexpr StringRef toolkitFolder = "/cu2hip-toolkit";
constexpr StringRef toolkitIncludeFolder = "/cu2hip-toolkit/include";
/// A stand-in header defines this, followed by a HIP guard, for each guard that its HIP counterpart defines.
constexpr StringRef hipGuardMarker = "CU2HIP_HIP_DEFINES_";

/// What the parser sees: the project's files as UTF-8, and stand-ins for the toolkit's headers, made from the tables.
/// Clang is given each launch and each include path in a spelling that it accepts, at the same offsets.
FileSystem makeParserFileSystem(const CodeBase &base, const Tables &tables);

/// An overlay with the files that declare the API for the stand-ins. Each is written when it is first opened, and holds
/// only what is mentioned then.
FileSystem declareApi(const DeclarationWriter &writer, const Tables &tables,
                      std::function<const Mentions &()> mentions);
FileSystem declareApi(const DeclarationWriter &writer, const Tables &tables, const Vocabulary &vocabulary,
                      const CodeBase &base, llvm::ArrayRef<FileId> files);

} // namespace cu2hip
