// The port of one command. Each step adds to its Rewrite, and `layOut` turns those of a file into edits.
#pragma once

#include "buildfiles/cmake/project.h"

namespace cu2hip::cmake {

/// The module's function that gives a variable one value for each platform, and the variable's usual name.
constexpr StringRef chooser = "cu2hip_choose", choiceVariable = "HIP_CHOICE";

/// Where two edits overlap, the one that starts first, or else the longer one, holds.
struct Rewrite {
  std::vector<Edit> shared;
  /// Any that `chooseInPlace` leaves makes two commands of the one, in the branches of a test of the platform.
  std::vector<Edit> amd;
  bool isNvidiaOnly = false;
  std::vector<std::string> before, after; ///< Whole commands. Their later lines are indented one step.
  bool needsModule = false;
  bool takesLists = false; ///< Its flags may be any number of arguments.
  bool isAnswered = false; ///< It asks about nvcc or NVIDIA's GPUs, and AMD has been given an answer.

  bool splits() const { return isNvidiaOnly || !amd.empty(); }
};

struct Site {
  const Project &project;
  const CMakeFile &script;
  const Command &command;
  Reach reach;
  Rewrite &rewrite;

  StringRef textOf(Span span) const { return script.text().slice(span.begin, span.end); }
  void replace(Span span, StringRef text) const { rewrite.shared.push_back({span, text}); }
  void replaceOnAmd(Span span, StringRef text) const;
  void keepToNvidia() const { rewrite.isNvidiaOnly |= reach == Reach::BothPlatforms; }
  /// The argument, with the spaces that lead to it.
  Span spanToRemove(size_t argument) const;
  /// Only what an AMD build runs is reported.
  void report(unsigned offset, Severity severity, std::string message, StringRef nextStep) const;
  /// Renames `span`, or reports why it cannot be.
  void apply(Span span, const Mapping &mapping) const;
};

void portQueries(const Site &site);
void portCommand(const Site &site);
void portNames(const Site &site);
void portLibraries(const Site &site);
void portFlags(const Site &site);
void checkUses(const Site &site);
void followRenamedFiles(const Site &site);
/// The last step.
void chooseInPlace(const Site &site);

/// Sorted, and with only the edit that holds where two overlap.
std::vector<Edit> withoutOverlaps(llvm::ArrayRef<Edit> all);

/// The text with the variables that it refers to renamed.
std::string withHipVariables(const Project &project, StringRef text);

/// `rewrites` are by command, and `message` is what `check` says at each.
void layOut(const CMakeFile &script, llvm::ArrayRef<Rewrite> rewrites, StringRef message);

/// Includes the helper module wherever it is needed, and adds its files. `rewrites` are by script.
void addModule(const Project &project, llvm::MutableArrayRef<std::vector<Rewrite>> rewrites,
               std::vector<AddedFile> &added);

} // namespace cu2hip::cmake
