#include "fix/builder.h"

#include "fix/lines.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

/// All that stands before a directive's name, as in "  #" or "#  ". Empty for any other line.
StringRef leadOf(StringRef line) {
  StringRef name = line.ltrim(" \t");
  return name.consume_front("#") ? line.drop_back(name.ltrim(" \t").size()) : "";
}

/// The lead of the directives beside a line start. One that ends a branch stands further out than the branch's own.
StringRef leadAt(StringRef text, unsigned offset) {
  const StringRef before = text.take_front(offset).rtrim();
  const StringRef previous = before.substr(before.find_last_of(anyLineEnd) + 1), next = text.substr(offset);
  const StringRef name = next.drop_front(leadOf(next).size());
  const bool endsBranch = name.starts_with("el") || name.starts_with("endif");
  return leadOf(next).empty() || endsBranch ? leadOf(previous) : leadOf(next);
}

/// Lines that are all directives take the layout of their neighbours.
std::string laidOutAt(StringRef text, unsigned offset, StringRef lines) {
  const StringRef lead = leadAt(text, offset);
  std::vector<std::string> laidOut;
  for (StringRef line : llvm::split(lines, '\n')) {
    if (lead.empty() || leadOf(line) != "#") return lines.str();
    laidOut.push_back(lead.str() + line.drop_front().str());
  }
  return llvm::join(laidOut, "\n");
}

} // namespace

FixBuilder::~FixBuilder() {
  if (!fix.edits.empty() || !fix.needs.empty()) receive(std::move(fix));
}

FixBuilder &FixBuilder::replace(Span span, StringRef replacement) {
  if (text.slice(span.begin, span.end) != replacement) fix.edits.push_back({span, replacement});
  return *this;
}

FixBuilder &FixBuilder::remove(Span span) { return replace(withOwnLines(text, span), ""); }

FixBuilder &FixBuilder::wrap(Span span, StringRef before, StringRef after) {
  if (!before.empty()) fix.edits.push_back({{span.begin, span.begin}, before, Edit::Role::Open, span.size()});
  if (!after.empty()) fix.edits.push_back({{span.end, span.end}, after, Edit::Role::Close, span.size()});
  return *this;
}

FixBuilder &FixBuilder::append(unsigned offset, StringRef added) {
  fix.edits.push_back({{offset, offset}, added, Edit::Role::Append});
  return *this;
}

FixBuilder &FixBuilder::insert(unsigned offset, StringRef added, unsigned rank) {
  fix.edits.push_back({{offset, offset}, added, Edit::Role::Line, 0, rank});
  return *this;
}

FixBuilder &FixBuilder::addLines(unsigned offset, StringRef lines, LineRank rank) {
  // The two ends of a guard must match, wherever each stands.
  const bool isGuard = rank == LineRank::StartOfGuard || rank == LineRank::EndOfGuard || rank == LineRank::AmdCopy;
  const bool isAtStart = startsLine(text, offset);
  return insert(offset,
                fmt::format("{}{}\n", isAtStart ? "" : "\n",
                            isAtStart && !isGuard ? laidOutAt(text, offset, lines) : lines.str()),
                static_cast<unsigned>(rank));
}

FixBuilder &FixBuilder::need(unsigned offset, StringRef header) {
  fix.needs.push_back({offset, header.str()});
  return *this;
}

FixBuilder &FixBuilder::setKind(FixKind kind) {
  fix.kind = kind;
  return *this;
}

FixBuilder &FixBuilder::setMessage(StringRef message, bool isHazard) {
  fix.message = message;
  fix.isHazard = isHazard;
  return *this;
}

FixBuilder &FixBuilder::includeHip() {
  fix.includesHip = true;
  return *this;
}

} // namespace cu2hip
