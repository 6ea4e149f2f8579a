// The files that say how a project is built. Each build system's porter sees all its files at once, since a variable
// that one sets is read in another.
#pragma once

#include "base/memo.h"
#include "fix/builder.h"
#include "project/build_kind.h"
#include "project/renaming.h"
#include "source/code_base.h"

namespace cu2hip {

struct BuildFile {
  fs::path path;
  BuildKind kind = BuildKind::None;
  DecodedText content;
  Changes changes;            ///< A porter adds to them in any order.
  std::vector<Span> comments; ///< In order. The porter lists them, so that cu2hip-ignore is honoured.

  FixBuilder fix(StringRef rule, StringRef message) {
    return {content.text, {rule, FixKind::HipOnly, message}, changes};
  }
};

/// A file that the ported build needs, such as a helper that it includes.
struct AddedFile {
  fs::path path; ///< Its place in the input tree.
  std::string bytes;
};

struct PortedBuild {
  std::vector<BuildFile> files;
  std::vector<AddedFile> added;
};

/// What the port of the sources has shown.
struct BuildContext {
  const Tree &tree;
  const Settings &settings;
  const Tables &tables;
  const CodeBase &base;
  llvm::ArrayRef<Changes> sourceChanges; ///< By file.
  const Renames &renames;                ///< Empty without `--rename`.
  Memo memo = {};                        ///< For what many build files ask.
};

} // namespace cu2hip
