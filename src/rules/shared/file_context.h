#pragma once

#include "model/model.h"
#include "rules/shared/editor.h"
#include "source/syntax.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace cu2hip {

/// What the rules before this one have settled about a file.
struct FileProgress {
  Changes changes;
  std::set<unsigned> claimed;    ///< The offsets of uses that a rule has dealt with.
  std::vector<Span> keptFromAmd; ///< Code that AMD will not compile, and that therefore gets no findings.
  bool addsRuntimeInclude = false;
};

/// What a file rule works on: one file's tokens, in every branch and macro body, and its uses of CUDA.
struct FileContext : Editor {
  FileContext(const File &file, const Model &model, FileProgress &progress, const Rule &rule)
      : Editor(file, progress.changes, rule, model.settings), file(file), scan(file.scan), model(model),
        known(model.files[file.id]), tables(model.tables), settings(model.settings), progress(progress) {}

  /// Visits the uses that are surely CUDA's, and that no rule has claimed.
  void forEachUse(llvm::function_ref<void(const Use &)> visit) const;
  /// Visits the calls of API functions, claimed or not, apart from those whose arguments a macro supplies as a list.
  void forEachCall(llvm::function_ref<void(const Use &, const Call &)> visit) const;
  /// Visits the arguments that the tables give the role.
  void forEachArgument(StringRef role, llvm::function_ref<void(const Use &, unsigned index, TokenRange)> visit) const;
  /// Keeps the later rules from renaming or reporting the use.
  void claim(const Use &use) { progress.claimed.insert(use.span.begin); }
  const Use *useAt(TokenId token) const;
  /// The argument's canonical type, or nothing where no parse saw it or the parses disagree.
  StringRef argumentType(const Use &callee, unsigned index) const;
  /// Puts `(type)` before the expression.
  void cast(TokenRange expression, StringRef type);
  /// The path by which this file includes a support header.
  std::string supportPath(StringRef header) const;

  const File &file;
  const Scan &scan;
  const Model &model;
  const FileModel &known;
  const Tables &tables;
  const Settings &settings;
  FileProgress &progress;
};

} // namespace cu2hip
