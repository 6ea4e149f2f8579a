#include "fix/builder.h"

#include "fix/lines.h"

namespace cu2hip {

FixBuilder::~FixBuilder() {
  if (!fix.edits.empty() || !fix.needs.empty()) receive(std::move(fix));
}

FixBuilder &FixBuilder::replace(Span span, StringRef replacement) {
  if (text.slice(span.begin, span.end) != replacement) fix.edits.push_back({span, replacement.str()});
  return *this;
}

FixBuilder &FixBuilder::remove(Span span) { return replace(withOwnLines(text, span), ""); }

FixBuilder &FixBuilder::wrap(Span span, StringRef before, StringRef after) {
  if (!before.empty()) fix.edits.push_back({{span.begin, span.begin}, before.str(), Edit::Role::Open, span.size()});
  if (!after.empty()) fix.edits.push_back({{span.end, span.end}, after.str(), Edit::Role::Close, span.size()});
  return *this;
}

FixBuilder &FixBuilder::append(unsigned offset, StringRef added) {
  fix.edits.push_back({{offset, offset}, added.str(), Edit::Role::Append});
  return *this;
}

FixBuilder &FixBuilder::insert(unsigned offset, StringRef added, unsigned rank) {
  fix.edits.push_back({{offset, offset}, added.str(), Edit::Role::Line, 0, rank});
  return *this;
}

FixBuilder &FixBuilder::addLines(unsigned offset, StringRef lines, LineRank rank) {
  return insert(offset, fmt::format("{}{}\n", startsLine(text, offset) ? "" : "\n", lines),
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
  fix.message = message.str();
  fix.isHazard = isHazard;
  return *this;
}

FixBuilder &FixBuilder::includeHip() {
  fix.includesHip = true;
  return *this;
}

} // namespace cu2hip
