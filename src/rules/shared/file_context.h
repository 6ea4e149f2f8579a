#pragma once

#include "model/call.h"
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

struct BranchPlan;

bool isIncludedInsideBraces(const Model &model, const File &file);

/// What a file rule works on: one file's tokens, in every branch and macro body, and its uses of CUDA.
struct FileContext : Editor {
  FileContext(const File &file, const Model &model, const BranchPlan &plan,
              llvm::MutableArrayRef<FileProgress> allProgress, const Rule &rule)
      : Editor(file, allProgress[file.id].changes, rule, model.settings), file(file), scan(file.scan), model(model),
        known(model.files[file.id]), tables(model.tables), settings(model.settings), plan(plan),
        allProgress(allProgress), progress(allProgress[file.id]) {}

  /// Visits the uses that are surely CUDA's, and that no rule has claimed.
  void forEachUse(llvm::function_ref<void(const Use &)> visit) const;
  /// Visits the calls of API functions, claimed or not, apart from those whose arguments a macro supplies as a list.
  void forEachCall(llvm::function_ref<void(const Use &, const Call &)> visit) const {
    forEachCall([](const Use &) { return true; }, visit);
  }
  /// Reads only the calls of the functions that are wanted.
  void forEachCall(llvm::function_ref<bool(const Use &)> isWanted,
                   llvm::function_ref<void(const Use &, const Call &)> visit) const;
  /// Visits the arguments that the tables give the role.
  void forEachArgument(StringRef role, llvm::function_ref<void(const Use &, const Argument &)> visit) const;
  /// Keeps the later rules from renaming or reporting the use.
  void claim(const Use &use) { progress.claimed.insert(use.span.begin); }
  const Use *useAt(TokenId token) const;
  /// The first use that satisfies the predicate and that AMD may compile, for a finding that a file gets once.
  const Use *firstUseOnAmd(llvm::function_ref<bool(const Use &)> predicate) const;
  /// Whether a file that is compiled together with this one passes the test. Each is asked once in a run, so the test
  /// may depend only on its file and the keys.
  template <typename Test, typename... Keys> bool anyFileOfUnits(Test test, const Keys &...keys) const {
    return model.anyFileWith(file, test, keys...);
  }
  /// The definitions of the macro in the files that are compiled together with this one.
  std::vector<const MacroDefinition *> visibleDefinitionsOf(StringRef macro) const;
  /// Such a file stands inside a function, a class or a namespace, so its includer must include for it.
  bool isIncludedInsideBraces() const { return cu2hip::isIncludedInsideBraces(model, file); }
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
  const BranchPlan &plan;
  llvm::ArrayRef<FileProgress> allProgress; ///< By file. Every file has passed the rules before this one.
  FileProgress &progress;
};

} // namespace cu2hip
