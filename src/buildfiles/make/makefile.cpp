#include "buildfiles/make/makefile.h"

#include "fix/lines.h"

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
  wrappings.emplace(span.begin, file.changes.fixes.size());
  fixOf(file).need(span.begin, helperName).wrap(span, open, close);
}

void Makefile::choose(Span span, StringRef amd) { wrap(span, fmt::format("$(if $(HIP_AMD),{},", amd), ")"); }

bool Makefile::addToChoice(unsigned offset, StringRef flags) {
  constexpr StringRef test = "$(if $(HIP_AMD),";
  std::vector<Fix> &fixes = file.changes.fixes;
  for (auto at = wrappings.lower_bound({offset, 0}); at != wrappings.end() && *at < std::pair(offset, fixes.size());
       ++at)
    for (Edit &edit : fixes[at->second].edits)
      if (StringRef amd = edit.text;
          edit.role == Edit::Role::Open && edit.span.begin == offset && amd.consume_front(test)) {
        // Each project that reads the file asks for them.
        if (!amd.starts_with(flags))
          edit.text = fmt::format("{}{}{}{}", test, flags, amd.starts_with(",") ? "" : " ", amd);
        return true;
      }
  return false;
}

void Makefile::report(unsigned offset, Severity severity, std::string message, StringRef nextStep) {
  file.changes.findings.push_back({offset, severity, rule, std::move(message), nextStep.str()});
}

unsigned placeOfInclude(const Makefile &file) {
  const StringRef text = file.file.content.text;
  const LineIndex lines(text);
  unsigned place = 0;
  for (unsigned line = 1; lines.spanOf(line).begin < text.size(); ++line) {
    const StringRef content = text.slice(lines.spanOf(line).begin, lines.spanOf(line).end).trim();
    if (!content.empty() && (!content.starts_with("#") || content.contains("cu2hip-ignore"))) break;
    if (content.empty() && line > 1) return lines.spanOf(line + 1).begin;
    if (content.starts_with("#!")) place = lines.spanOf(line + 1).begin;
  }
  return place;
}

std::string includeLine(const BuildContext &context, const Makefile &file, StringRef name) {
  const Tree &tree = context.tree;
  const fs::path &path = file.file.path;
  const fs::path included = tree.inputFolderOf(path) / supportFolderName.str() / name.str();
  // Through a symlink, make knows the file by the link's name.
  const auto findLinked = [&] {
    std::set<fs::path> targets;
    for (const TreeEntry &entry : tree.entries)
      if (entry.type == TreeEntry::Type::Symlink) targets.insert(resolved(entry.path));
    return targets;
  };
  const bool isLinked = context.memo.of(findLinked).contains(path);
  // Make's list of files cannot hold a path with a space. Then the working folder must serve.
  return fmt::format("include $(or $(wildcard $(dir {0}){1}),{1})\n",
                     isLinked ? "$(realpath $(lastword $(MAKEFILE_LIST)))" : "$(lastword $(MAKEFILE_LIST))",
                     included.lexically_relative(path.parent_path()).string());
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
