// What a makefile's variables may hold. No condition is decided and no command is run: a variable has every value
// that any line gives it, since the port must be right in each branch.
#pragma once

#include "buildfiles/make/tokens.h"
#include "buildfiles/nvcc/toolkit_path.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringSet.h>

namespace cu2hip::make {

/// Words that an expansion may yield. A part that cannot be known starts with `$`.
using Values = std::vector<std::string>;

class Variables {
public:
  /// `folder` is where make runs.
  explicit Variables(std::string folder) : folder(std::move(folder)) {}

  /// Learns the script's assignments, loop variables and macro arguments. It must outlive this object.
  void learn(const Syntax &script);
  /// Takes what `other` defines and this may leave undefined, as from the environment. It must outlive this
  /// object, and what it has inherited itself does not count.
  void inherit(const Variables &other);

  /// A computed name, as in `$(FLAGS_$(MODE))`, has those of every variable that it may name.
  llvm::ArrayRef<const Words *> definitionsOf(StringRef name) const;
  /// Whether `define` gives it lines.
  bool isMacro(StringRef name) const { return macros.contains(name); }
  Values valuesOf(const Word &word);
  Values valuesOf(llvm::ArrayRef<Word> words);
  Values valuesOf(StringRef variable);

  /// If every value of the word, after `prefix`, is a path in the CUDA toolkit: the first one's rest, as in "/include".
  std::optional<std::string> inToolkit(const Word &word, StringRef prefix = "");

  /// The variables that `programOf` has found to name no compiler.
  mutable llvm::StringSet<> namingNoProgram;

private:
  using Definitions = std::vector<const Words *>;

  void forget();
  Definitions withInherited(StringRef name) const;
  Definitions ofComputedName(StringRef name) const;
  Values valuesOf(const Reference &reference);
  Values valuesOfCall(const Reference &call);

  std::string folder;
  llvm::StringMap<Definitions> definitions;
  std::vector<const Variables *> outer;
  mutable llvm::StringMap<Definitions> allDefinitions;
  llvm::StringSet<> macros, alwaysAssigned;
  llvm::StringMap<Values> known;
  unsigned depth = 0;
};

} // namespace cu2hip::make
