// The compiler's steps, which share our working folder and our output.
#pragma once

#include "base/files.h"
#include "base/held_signals.h"

#include <llvm/ADT/ArrayRef.h>

#include <vector>

namespace cu2hip {

using Words = std::vector<std::string>;

/// A temporary folder for programs to work in. Ctrl-C takes effect once they have ended and it is gone.
class Workshop {
public:
  static llvm::Expected<std::unique_ptr<Workshop>> open();
  Workshop(const Workshop &) = delete;
  ~Workshop();

  /// A path that it has not given before.
  std::string newPath(StringRef suffix);

  /// Returns the process. A program with no slash in its name is looked for on PATH.
  llvm::Expected<int> start(const Words &command, bool isSilent = false) const;
  /// A program that fails has said why, so its error is a `StepFailed`.
  static llvm::Error finish(int process);
  llvm::Error run(const Words &command) const;

  bool isVerbose = false;

private:
  Workshop() = default;

  HeldSignals signals;
  fs::path folder;
  unsigned paths = 0;
};

struct StepFailed : llvm::ErrorInfo<StepFailed> {
  void log(llvm::raw_ostream &out) const override { out << "the program does not build"; }
  std::error_code convertToErrorCode() const override { return llvm::inconvertibleErrorCode(); }

  static inline char ID = 0;
};

/// For exec and its kin. It points into `words`.
std::vector<char *> argumentVector(const Words &words);

} // namespace cu2hip
