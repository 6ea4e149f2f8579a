#pragma once

#include "buildfiles/common/build_file.h"
#include "buildfiles/make/tokens.h"

#include <llvm/ADT/STLFunctionalExtras.h>

#include <set>

namespace cu2hip::make {

constexpr StringRef helperName = "hip.mk";

/// A tokenised makefile, and the edits that are made to it.
struct Makefile {
  explicit Makefile(BuildFile &file) : file(file), script(tokenise(file.content.text)) {}

  StringRef textOf(Span span) const { return StringRef(file.content.text).slice(span.begin, span.end); }

  /// For text that does not use the helper. The other edits make the file include it.
  void respell(Span span, StringRef text);
  void replace(Span span, StringRef text);
  /// Insertions at one offset stand in the order of their ranks.
  void insert(unsigned offset, StringRef text, unsigned rank = 0);
  void wrap(Span span, StringRef open, StringRef close);
  /// Keeps the text for NVIDIA, and gives AMD other text.
  void choose(Span span, StringRef amd);
  /// Puts the flags first among AMD's, if this port has made a choice start at the offset.
  bool addToChoice(unsigned offset, StringRef flags);
  /// Lines that follow the include of the helper, if this port adds that.
  void addSetting(const std::string &lines);
  void report(unsigned offset, Severity severity, std::string message, StringRef nextStep);

  BuildFile &file;
  Syntax script;
  std::vector<std::string> settings;
  /// The offset and the index of each fix that wraps text. The fix may have been taken back since.
  std::set<std::pair<unsigned, size_t>> wrappings;
  std::set<StringRef> scripts; ///< The assets that its calls of the helper run.
  /// Whether an edit puts the folders of HIP in place of the toolkit's.
  bool namesHipIncludes = false, namesHipLibraries = false;
};

/// After the comment that heads the file, if a blank line ends it.
unsigned placeOfInclude(const Makefile &file);

/// The line that includes a file of the support folder.
std::string includeLine(const BuildContext &context, const Makefile &file, StringRef name);

/// The last parts of the paths that a makefile's `include` lines spell out.
std::vector<std::string> namesOfIncludedFiles(StringRef text);

/// Whether a port wrote this call, so that it needs no more work.
bool isPorted(const Reference &reference);

/// Whether the function only prints its argument.
bool isMessage(const Reference &reference);

/// Visits the list, and each argument of the calls inside it with its call. Messages and ported calls are left out.
void forEachList(const Words &words, llvm::function_ref<void(const Words &, const Reference *call)> visit,
                 const Reference *call = nullptr);

} // namespace cu2hip::make
