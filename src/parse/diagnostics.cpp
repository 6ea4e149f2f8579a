#include "parse/diagnostics.h"

#include "source/syntax.h"

#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>

namespace cu2hip {
namespace {

namespace diag = clang::diag;

bool isCollision(unsigned id) {
  return llvm::is_contained<unsigned>({diag::err_ambiguous_reference, diag::err_redefinition,
                                       diag::err_redefinition_different_kind, diag::err_redefinition_different_typedef,
                                       diag::err_conflicting_types, diag::err_ovl_diff_return_type,
                                       diag::err_static_non_static},
                                      id);
}

bool isSyntaxError(unsigned id) {
  // The parser words these as syntax errors, but they mean that a name is unknown.
  if (id == diag::err_expected_namespace_name || id == diag::err_expected_class_name ||
      id == diag::err_unknown_template_name)
    return false;
  const StringRef category =
      clang::DiagnosticIDs::getCategoryNameFromID(clang::DiagnosticIDs::getCategoryNumberForDiag(id));
  return category == "Parse Issue" || category == "Lexical or Preprocessor Issue";
}

/// Our stand-ins leave names undeclared, and the statement around one may then look like a syntax error.
bool followsUnknownName(const Place &error, llvm::ArrayRef<Place> semanticErrors) {
  const Scan &scan = error.file->scan;
  TokenId start = error.tokens().begin;
  while (start > 0 && !scan.is(start - 1, tok::semi)) --start;
  return llvm::any_of(semanticErrors, [&](const Place &earlier) {
    return earlier.file == error.file && earlier.span.begin >= scan[start].span.begin;
  });
}

/// nvcc is lax about the commas between operands, and AMD never compiles the statement.
bool isInPtx(const Place &error) {
  const Scan &scan = error.file->scan;
  TokenId start = error.tokens().begin;
  while (!scan.directiveOf(start - 1) &&
         !llvm::is_contained({tok::eof, tok::semi, tok::l_brace, tok::r_brace}, scan[start - 1].kind))
    --start;
  return scan.spelling(start).trim('_') == "asm";
}

bool isPartlyUnknown(const ParseEnvironment &environment, const ParsedUnit &parsed) {
  const auto hidesDeclarations = [](const IncludeTarget &target) {
    if (!target.toolkitHeader) return target.isHipHeader || !target.support.empty();
    const Library &library = *target.toolkitHeader->library;
    return !library.alternative.empty() || !library.support.empty() ||
           llvm::any_of(library.entries, [](const Entry &entry) { return entry.kind == Kind::Namespace; });
  };
  return parsed.facts.hasMissingHeader || llvm::any_of(parsed.unit.closure, [&](FileId id) {
           return llvm::any_of(environment.base.files[id].targets, hidesDeclarations);
         });
}

} // namespace

void DiagnosticCollector::HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic &diagnostic) {
  const unsigned id = diagnostic.getID();
  const clang::SourceLocation location = diagnostic.getLocation();
  if (level == clang::DiagnosticsEngine::Note) {
    if (!errors.empty()) errors.back().notes.push_back(location);
    collided |=
        lastWasCollision && location.isValid() && diagnostic.getSourceManager().isLoadedSourceLocation(location);
    return;
  }
  lastWasCollision = isCollision(id);
  if (level < clang::DiagnosticsEngine::Error) return;
  failedToLoad |= id >= diag::DIAG_START_SERIALIZATION && id < diag::DIAG_START_LEX;
  llvm::SmallString<128> message;
  diagnostic.FormatDiagnostic(message);
  errors.push_back({id,
                    location,
                    diagnostic.getNumRanges() ? diagnostic.getRange(0).getAsRange() : clang::SourceRange(),
                    message.str().str(),
                    {}});
  if (std::getenv("CU2HIP_SHOW_CLANG_ERRORS") && location.isValid())
    llvm::errs() << location.printToString(diagnostic.getSourceManager()) << ": " << message << "\n";
}

void DiagnosticCollector::report(const ParseEnvironment &environment, const ParsedUnit &parsed) const {
  // A header by itself may lack its context, and valid C is not always valid as the C++ that it is parsed as.
  if (parsed.unit.isHeader || sourceKindOf(environment.base.files[parsed.unit.file].path) == SourceKind::C) return;
  // Where whole libraries are unknown, only an error that comes before all others is surely the code's own.
  const bool trustsLaterErrors = !isPartlyUnknown(environment, parsed);
  std::vector<Place> semanticErrors;
  for (const ClangError &error : errors) {
    const Place place = parsed.locator.expansionOf(error.location);
    if (!place) continue;
    const Scan &scan = place.file->scan;
    const auto holdsError = [&](const Launch &launch) {
      return Span{launch.open.end, launch.close.begin}.contains(place.span.begin);
    };
    // lax-syntax, shared-variable and unroll-pragma port these.
    const Directive *before = scan.directiveOf(place.tokens().begin - 1);
    if (error.id == diag::err_missing_dependent_template_keyword || place.text() == "alignas" ||
        (before && before->name == "pragma" && findWord(scan, before->tokens, "unroll")))
      continue;
    // nvcc takes braces for a launch's grid and block, and kernel-launch ports them.
    if (scan.is(place.tokens().begin, clang::tok::l_brace) && llvm::any_of(scan.launches, holdsError)) continue;
    if (!isSyntaxError(error.id) || isInPtx(place)) {
      if (!trustsLaterErrors) return;
      semanticErrors.push_back(place);
    } else if (!followsUnknownName(place, semanticErrors)) {
      parsed.facts.of(place.file->id)
          .changes.findings.push_back({place.span.begin, Severity::Warning, parseErrorRule.str(),
                                       "cannot parse this code: " + error.message,
                                       "the file is still ported, but here by names alone; check the result, or pass "
                                       "the build's flags with -p, -I or -D"});
      return;
    }
  }
}

} // namespace cu2hip
