#include "parse/undeclared_names.h"

#include "parse/parser.h"
#include "source/syntax.h"

#include <clang/Basic/DiagnosticSema.h>
#include <llvm/ADT/StringSet.h>

namespace cu2hip {
namespace {

namespace diag = clang::diag;

constexpr StringRef undecided = "undeclared-name";

bool saysUndeclared(unsigned id) {
  return llvm::is_contained<unsigned>({diag::err_undeclared_var_use, diag::err_undeclared_var_use_suggest,
                                       diag::err_unknown_typename, diag::err_unknown_typename_suggest},
                                      id);
}

/// Only a part of what CUDA's headers declare is declared for the parse.
bool mayBeCudas(const Tables &tables, StringRef name) {
  return name.starts_with("__") || name.starts_with_insensitive("hip") || tables.find(name) ||
         tables.findSupported(name) || tables.findRuleFacts(name) || tables.matchPrefix(name);
}

bool includesLibrary(const CodeBase &base, const Unit &unit, llvm::function_ref<bool(const Library &)> isWanted) {
  return llvm::any_of(unit.closure, [&](FileId id) {
    return llvm::any_of(base.files[id].targets, [&](const IncludeTarget &target) {
      return target.toolkitHeader && isWanted(*target.toolkitHeader->library);
    });
  });
}

/// The tables list no names of a library that HIP lacks, nor those that CUDA's graphics headers take from the system.
bool declaresUnlistedNames(const Library &library) {
  return !library.alternative.empty() || library.isFramework || library.name == "graphics";
}

bool hasNamespace(const Library &library) {
  return llvm::any_of(library.entries, [](const Entry &entry) { return entry.kind == Kind::Namespace; });
}

/// A name in a library's namespace needs no qualifier in a call with that library's arguments, or after `using`.
bool mayComeFromLibrary(const CodeBase &base, const Unit &unit, const Place &name) {
  if (includesLibrary(base, unit, declaresUnlistedNames)) return true;
  if (!includesLibrary(base, unit, hasNamespace)) return false;
  return name.file->scan.is(name.tokens().end, tok::l_paren) ||
         llvm::any_of(unit.closure, [&](FileId id) { return base.files[id].scan.text.contains("using "); });
}

TokenRange statementAround(const Scan &scan, TokenId token) {
  const auto isInside = [&](TokenId id) {
    return !isAnyOf(scan, id, {tok::eof, tok::semi, tok::l_brace, tok::r_brace});
  };
  TokenRange statement{token, token};
  while (isInside(statement.begin - 1)) --statement.begin;
  while (isInside(statement.end)) ++statement.end;
  return statement;
}

bool hasParseError(const UnitFacts &facts) {
  return llvm::any_of(facts.files, [](const FileFacts &file) {
    return llvm::any_of(file.changes.findings, [](const Finding &finding) { return finding.rule == parseErrorRule; });
  });
}

} // namespace

void noteUndeclaredName(const ParseEnvironment &environment, const ParsedUnit &parsed) {
  if (parsed.facts.hasMissingHeader || hasParseError(parsed.facts)) return;
  llvm::StringSet<> lost; // Clang may have dropped the declarations of these.
  for (const ClangError &error : parsed.errors) {
    const Place place = parsed.locator.expansionOf(error.location);
    if (!place) continue;
    const Scan &scan = place.file->scan;
    const StringRef name = StringRef(error.message).split('\'').second.split('\'').first;
    if (saysUndeclared(error.id) && !lost.contains(name) && !mayBeCudas(environment.tables, name)) {
      if (!mayComeFromLibrary(environment.base, parsed.unit, place))
        parsed.facts.of(place.file->id)
            .changes.findings.push_back({place.span.begin, Severity::Warning, undecided.str(),
                                         fmt::format("cannot compile this code: '{}' is not declared", name),
                                         "the file is still ported; declare the name, or pass the build's flags with "
                                         "-p, -I or -D"});
      return;
    }
    const TokenRange statement = statementAround(scan, place.tokens().begin);
    for (TokenId token = statement.begin; token < statement.end; ++token) lost.insert(scan.spelling(token));
  }
}

void decideOnUndeclaredNames(std::vector<Finding> &findings, bool areReported) {
  if (!areReported) std::erase_if(findings, [](const Finding &finding) { return finding.rule == undecided; });
  for (Finding &finding : findings)
    if (finding.rule == undecided) finding.rule = parseErrorRule.str();
}

} // namespace cu2hip
