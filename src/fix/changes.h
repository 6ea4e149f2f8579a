// What rules produce. Offsets count bytes of a file's decoded text.
#pragma once

#include "base/error.h"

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

struct Edit {
  /// The order of edits that start at one offset.
  enum class Role : uint8_t { Close, Line, Open, Replace };

  Span span;
  Role role = Role::Replace;
  /// For Open and Close, the size of the text between the pair, so that pairs nest. For Line, its rank.
  unsigned reach = 0;
  std::string text; ///< A "\n" stands for the file's own line end.
  std::string rule;

  bool operator==(const Edit &) const = default;
  void fields(auto &archive) { archive(span, role, reach, text, rule); }
};

enum class Severity : uint8_t { Error, Warning, Note };

struct Finding {
  unsigned offset = 0;
  Severity severity = Severity::Error;
  std::string rule;
  std::string message;
  std::string nextStep;

  auto operator<=>(const Finding &) const = default;
  void fields(auto &archive) { archive(offset, severity, rule, message, nextStep); }
};

/// The code at `offset` needs a support header.
struct SupportNeed {
  unsigned offset = 0;
  std::string header;

  auto operator<=>(const SupportNeed &) const = default;
  void fields(auto &archive) { archive(offset, header); }
};

struct Changes {
  std::vector<Edit> edits;
  std::vector<Finding> findings;
  std::vector<SupportNeed> needs;

  void fields(auto &archive) { archive(edits, findings, needs); }
};

} // namespace cu2hip
