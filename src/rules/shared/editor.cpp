#include "rules/shared/editor.h"

#include "source/layout.h"

namespace cu2hip {

bool Editor::leavesAlone(unsigned offset) const {
  return !file.isPorted || file.scan.isNvidiaOnly(offset) || file.scan.ignores.covers(offset, rule);
}

void Editor::add(Span span, Edit::Role role, unsigned reach, StringRef text) {
  if (file.isPorted && !file.scan.isNvidiaOnly(span.begin))
    changes.edits.push_back({span, role, reach, text.str(), rule.str()});
}

void Editor::replace(Span span, StringRef text) {
  if (file.scan.textOf(span) != text && !leavesAlone(span.begin)) add(span, Edit::Role::Replace, 0, text);
}

void Editor::remove(Span span) { replace(withOwnLines(file.scan, span), ""); }

void Editor::wrap(Span span, StringRef before, StringRef after) {
  if (leavesAlone(span.begin)) return;
  if (!before.empty()) add({span.begin, span.begin}, Edit::Role::Open, span.size(), before);
  if (!after.empty()) add({span.end, span.end}, Edit::Role::Close, span.size(), after);
}

void Editor::append(unsigned offset, StringRef text) {
  if (!leavesAlone(offset)) add({offset, offset}, Edit::Role::Close, std::numeric_limits<unsigned>::max(), text);
}

void Editor::addLines(unsigned offset, StringRef lines, LineRank rank) {
  const bool startsLine = offset == 0 || StringRef("\r\n").contains(file.scan.text[offset - 1]);
  add({offset, offset}, Edit::Role::Line, static_cast<unsigned>(rank),
      fmt::format("{}{}\n", startsLine ? "" : "\n", lines));
}

void Editor::hideFromAmd(Span span, StringRef reason) {
  if (leavesAlone(span.begin)) return;
  addLines(startOfLineIfFirst(file.scan, span.begin), fmt::format("#ifndef __HIP_PLATFORM_AMD__ // {}", reason),
           LineRank::StartOfGuard);
  addLines(endOfLineIfLast(file.scan, span.end), "#endif", LineRank::EndOfGuard);
}

bool Editor::need(unsigned offset, StringRef header) {
  if (settings.plain) {
    error(offset, fmt::format("this code needs the support header '{}', which --plain forbids", header),
          "port without --plain, or rewrite it by hand");
    return false;
  }
  if (!leavesAlone(offset)) changes.needs.push_back({offset, header.str()});
  return true;
}

void Editor::report(unsigned offset, Severity severity, StringRef message, StringRef nextStep) {
  if (!leavesAlone(offset)) changes.findings.push_back({offset, severity, rule.str(), message.str(), nextStep.str()});
}

void Editor::error(unsigned offset, StringRef message, StringRef nextStep) {
  report(offset, Severity::Error, message, nextStep);
}

void Editor::warning(unsigned offset, StringRef message, StringRef nextStep) {
  report(offset, Severity::Warning, message, nextStep);
}

void Editor::note(unsigned offset, StringRef message, StringRef nextStep) {
  report(offset, Severity::Note, message, nextStep);
}

} // namespace cu2hip
