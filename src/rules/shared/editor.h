#pragma once

#include "source/code_base.h"

namespace cu2hip {

/// Lines that are added at one place stand in this order.
enum class LineRank : uint8_t { EndOfGuard, Marker, RuntimeInclude, SupportInclude, Setting, StartOfGuard };

/// Records one rule's edits and findings for one file. Code that only NVIDIA compiles gets neither, nor do
/// the lines where a comment turns the rule off.
class Editor {
public:
  Editor(const File &file, Changes &changes, StringRef rule, const Settings &settings)
      : file(file), changes(changes), rule(rule), settings(settings) {}

  void replace(Span span, StringRef text);
  /// Takes the whole lines with it where nothing else stands on them.
  void remove(Span span);
  void wrap(Span span, StringRef before, StringRef after);
  /// Adds text after an expression, outside anything that wraps it.
  void append(unsigned offset, StringRef text);
  /// Adds whole lines. Where `offset` is inside a line, that line is broken there.
  void addLines(unsigned offset, StringRef lines, LineRank rank);
  /// Puts the declarations in `span` under a condition that keeps them from AMD builds.
  void hideFromAmd(Span span, StringRef reason);

  /// Asks for a support header. Under `--plain` this reports an error and returns false.
  bool need(unsigned offset, StringRef header);

  void error(unsigned offset, StringRef message, StringRef nextStep);
  void warning(unsigned offset, StringRef message, StringRef nextStep);
  void note(unsigned offset, StringRef message, StringRef nextStep);

private:
  bool leavesAlone(unsigned offset) const;
  void add(Span span, Edit::Role role, unsigned reach, StringRef text);
  void report(unsigned offset, Severity severity, StringRef message, StringRef nextStep);

  const File &file;
  Changes &changes;
  StringRef rule;
  const Settings &settings;
};

} // namespace cu2hip
