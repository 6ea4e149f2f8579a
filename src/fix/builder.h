#pragma once

#include "fix/fix.h"

#include <functional>

namespace cu2hip {

/// Lines that are added at one place stand in this order.
enum class LineRank : uint8_t { EndOfGuard, Marker, RuntimeInclude, SupportInclude, Setting, StartOfGuard, AmdCopy };

/// Collects one fix of a source or a build file, and hands it over when it goes out of scope:
///
///   context.fix().need(offset, "min_max.h").replace(name, "cu2hip::min");
///
/// A fix that would change nothing is not handed over.
class FixBuilder {
public:
  /// `text` is the file's, and `start` has all but the edits and the needs.
  FixBuilder(StringRef text, Fix start, std::function<void(Fix)> receive)
      : text(text), fix(std::move(start)), receive(std::move(receive)) {}
  FixBuilder(StringRef text, Fix start, Changes &changes)
      : FixBuilder(text, std::move(start), [&changes](Fix done) { changes.fixes.push_back(std::move(done)); }) {}
  FixBuilder(const FixBuilder &) = delete;
  ~FixBuilder();

  FixBuilder &replace(Span span, StringRef replacement);
  /// Takes the whole lines with it where nothing else stands on them.
  FixBuilder &remove(Span span);
  FixBuilder &wrap(Span span, StringRef before, StringRef after);
  /// Adds text after an expression, outside anything that wraps it.
  FixBuilder &append(unsigned offset, StringRef added);
  /// Insertions at one offset stand in the order of their ranks.
  FixBuilder &insert(unsigned offset, StringRef added, unsigned rank = 0);
  /// Adds whole lines. Where `offset` is inside a line, that line is broken there.
  FixBuilder &addLines(unsigned offset, StringRef lines, LineRank rank);
  FixBuilder &need(unsigned offset, StringRef header);

  FixBuilder &setKind(FixKind kind);
  FixBuilder &setMessage(StringRef message, bool isHazard);
  FixBuilder &includeHip();

private:
  StringRef text;
  Fix fix;
  std::function<void(Fix)> receive;
};

} // namespace cu2hip
