// What rules produce. Offsets count bytes of a file's text, after any byte order mark.
#pragma once

#include "base/error.h"

#include "base/shared_text.h"
#include <algorithm>
#include <compare>
#include <string>
#include <vector>

namespace cu2hip {

/// A source file's index in the project.
using FileId = unsigned;

struct Span {
  unsigned begin = 0;
  unsigned end = 0;

  bool contains(unsigned offset) const { return begin <= offset && offset < end; }
  bool contains(Span other) const { return begin <= other.begin && other.end <= end; }
  unsigned size() const { return end - begin; }
  auto operator<=>(const Span &) const = default;
  void fields(auto &archive) { archive(begin, end); }
};

/// `spans` are sorted and disjoint.
inline bool anyContains(const std::vector<Span> &spans, unsigned offset) {
  const auto found = std::ranges::partition_point(spans, [&](Span span) { return span.end <= offset; });
  return found != spans.end() && found->contains(offset);
}

struct Edit {
  /// The order of edits that start at one offset. Open and Close are the halves of a pair.
  enum class Role : uint8_t { Close, Append, Line, Open, Replace };

  Span span;
  SharedText text; ///< A "\n" stands for the file's own line end.
  Role role = Role::Replace;
  unsigned wrappedSize = 0; ///< Of the text between a pair, so that pairs nest.
  unsigned rank = 0;        ///< Orders the lines that are added at one place.

  /// The text that the edit is about: for half of a pair, all that the pair wraps.
  Span subject() const {
    if (role == Role::Open) return {span.begin, span.begin + wrappedSize};
    return role == Role::Close ? Span{span.begin - wrappedSize, span.begin} : span;
  }
  auto operator<=>(const Edit &) const = default;
  void fields(auto &archive) { archive(span, text, role, wrappedSize, rank); }
};

enum class Severity : uint8_t { Error, Warning, Note };

/// Why the port made no fix, where a later step treats that reason in a way of its own.
enum class Reason : uint8_t {
  Other,
  CannotEdit,  ///< The fix is known, but cannot be written at this place. A generated header may still make it.
  NotParsed,   ///< No parse has shown what the code comes to.
  HipOnNvidia, ///< Only HIP's NVIDIA back end is concerned.
  OlderCode,   ///< It matters only if AMD takes the older code somewhere.
};

struct Finding {
  unsigned offset = 0;
  Severity severity = Severity::Error;
  std::string rule;
  std::string message;
  std::string nextStep;
  bool wantsSupportHeader = false; ///< It stands for a fix that `--plain` forbids.
  Reason reason = Reason::Other;

  auto operator<=>(const Finding &) const = default;
  void fields(auto &archive) { archive(offset, severity, rule, message, nextStep, wantsSupportHeader, reason); }
};

/// The code at `offset` needs a file that the port writes: a support header, or a build helper.
struct SupportNeed {
  unsigned offset = 0;
  std::string header;

  auto operator<=>(const SupportNeed &) const = default;
  void fields(auto &archive) { archive(offset, header); }
};

/// Where the code builds after a fix.
enum class FixKind : uint8_t {
  ValidCuda,   ///< Everywhere: nvcc takes it without HIP's headers.
  Renaming,    ///< With HIP. It only gives something its HIP name.
  HipOnly,     ///< With HIP.
  HipOnNvidia, ///< With HIP, and only HIP's NVIDIA back end needs the fix.
};

/// One change to a file. It is made whole, or not at all.
struct Fix {
  SharedText rule;
  FixKind kind = FixKind::ValidCuda;
  SharedText message; ///< What is wrong with the code as it stands.
  /// The code is valid HIP as it stands, but behaves differently on the two platforms, or builds for only one.
  bool isHazard = false;
  bool includesHip = false; ///< It makes the file include one of HIP's headers.
  std::vector<Edit> edits;
  std::vector<SupportNeed> needs;

  /// Where the first edit is, or else the first need.
  unsigned offset() const {
    return edits.empty() ? needs.front().offset : std::ranges::min(edits, {}, &Edit::span).span.begin;
  }
  auto operator<=>(const Fix &) const = default;
  void fields(auto &archive) { archive(rule, kind, message, isHazard, includesHip, edits, needs); }
};

/// What the port has to say about one file.
struct Changes {
  std::vector<Fix> fixes;
  std::vector<Finding> findings;

  bool hasEdits() const {
    return std::ranges::any_of(fixes, [](const Fix &fix) { return !fix.edits.empty(); });
  }
  std::vector<SupportNeed> needs() const {
    std::vector<SupportNeed> all;
    for (const Fix &fix : fixes) all.insert(all.end(), fix.needs.begin(), fix.needs.end());
    return all;
  }
  void fields(auto &archive) { archive(fixes, findings); }
};

} // namespace cu2hip
