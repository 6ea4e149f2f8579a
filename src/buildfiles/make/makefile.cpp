#include "buildfiles/make/makefile.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip::make {
namespace {

constexpr const char *rule = "makefile";

FixBuilder fixOf(BuildFile &file) { return file.fix(rule, "this part of the Makefile builds for CUDA"); }

/// Make ends a call at the first bracket that has no partner, in quotes or not.
bool isBalanced(StringRef text) {
  int depth = 0;
  for (const char c : text) {
    depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
    if (depth < 0) return false;
  }
  return depth == 0;
}

} // namespace

void Makefile::respell(Span span, StringRef text) { fixOf(file).replace(span, text); }

void Makefile::replace(Span span, StringRef text) {
  if (textOf(span) != text) fixOf(file).need(span.begin, helperName).replace(span, text);
}

void Makefile::insert(unsigned offset, StringRef text, unsigned rank) {
  fixOf(file).need(offset, helperName).insert(offset, text, rank);
}

void Makefile::addSetting(const std::string &lines) {
  if (!llvm::is_contained(settings, lines)) settings.push_back(lines);
}

void Makefile::wrap(Span span, StringRef open, StringRef close) {
  // The bracket that ends a subshell is no part of the last word.
  while (textOf(span).ends_with(")") && textOf(span).count(')') > textOf(span).count('(')) --span.end;
  if (!isBalanced(textOf(span)))
    return report(span.begin, Severity::Error, "this text is for NVIDIA only, but its brackets do not pair up",
                  "put it in a variable, and port again");
  fixOf(file).need(span.begin, helperName).wrap(span, open, close);
}

void Makefile::choose(Span span, StringRef amd) { wrap(span, fmt::format("$(if $(HIP_AMD),{},", amd), ")"); }

void Makefile::report(unsigned offset, Severity severity, std::string message, StringRef nextStep) {
  file.changes.findings.push_back({offset, severity, rule, std::move(message), nextStep.str()});
}

std::vector<std::string> namesOfIncludedFiles(StringRef text) {
  std::vector<std::string> names;
  for (const Statement &statement : tokenise(text).statements)
    if (statement.kind == Statement::Kind::Include)
      for (const Word &word : statement.words) names.emplace_back(word.text.substr(word.text.find_last_of("/)}") + 1));
  return names;
}

bool isPorted(const Reference &reference) {
  if (reference.arguments.empty() || reference.arguments.front().empty()) return false;
  const StringRef first = reference.arguments.front().front().text;
  if (reference.function == "call") return first.starts_with("hip_");
  return reference.function == "if" && (first.contains("$(HIP") || first.contains("${HIP"));
}

bool isMessage(const Reference &reference) {
  return llvm::is_contained({"info", "warning", "error"}, reference.function);
}

void forEachList(const Words &words, llvm::function_ref<void(const Words &, const Reference *)> visit,
                 const Reference *call) {
  visit(words, call);
  for (const Word &word : words)
    for (const Reference &reference : word.references)
      if (!isPorted(reference) && !isMessage(reference))
        for (const Words &argument : reference.arguments) forEachList(argument, visit, &reference);
}

} // namespace cu2hip::make
