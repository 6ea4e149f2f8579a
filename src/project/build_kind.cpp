#include "project/build_kind.h"

#include "project/tree.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

BuildKind buildKindOf(const fs::path &path) {
  const std::string lowerName = StringRef(path.filename().native()).lower();
  const StringRef name = lowerName;
  const auto endsWithAny = [&](std::initializer_list<StringRef> suffixes) {
    return llvm::any_of(suffixes, [&](StringRef suffix) { return name.ends_with(suffix); });
  };
  if (sourceKindOf(path) != SourceKind::None && !name.starts_with("make.") && !name.starts_with("makefile"))
    return BuildKind::None;
  if (name.contains(".cu2hip-backup") || endsWithAny({".prehip", ".orig", ".bak", "~"})) return BuildKind::None;
  if (name == "cmakelists.txt" || endsWithAny({".cmake", "config.cmake.in"})) return BuildKind::CMake;
  if (name == "setup.py") return BuildKind::SetupPy;
  if (llvm::is_contained({"meson.build", "makefile.am", "makefile.in", "configure.ac", "configure.in", "sconstruct",
                          "sconscript", "xmake.lua", "premake5.lua"},
                         name) ||
      path.filename() == "BUILD" || endsWithAny({".bazel", ".bzl", ".vcxproj", ".vcproj", ".props", ".pro", ".pri"}))
    return BuildKind::Other;
  if (endsWithAny({".md", ".txt", ".rst", ".cpp", ".cu", ".c", ".cc", ".h", ".hpp", ".cuh"})) return BuildKind::None;
  const bool isMake = name == "gnumakefile" || name.starts_with("makefile") || endsWithAny({".mk", ".mak", ".make"}) ||
                      llvm::is_contained({"make.inc", "make.config", "make.defs", "make.rules"}, name);
  return isMake ? BuildKind::Make : BuildKind::None;
}

} // namespace cu2hip
