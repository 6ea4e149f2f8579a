#include "mapping/standard_library.h"
#include "rules/includes/include_walk.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"
#include "source/declarations.h"
#include "source/layout.h"

namespace cu2hip {
namespace {

/// HIP declares the device's own `memcpy` and `memset`.
bool isInDeviceFunction(const Scan &scan, TokenId word) {
  const TokenRange function = scan.functionAt(word);
  return (findWord(scan, function, "__global__") || findWord(scan, function, "__device__")) &&
         !findWord(scan, function, "__host__");
}

bool isMacro(StringRef name) { return name.upper() == name; }

bool isUse(const Scan &scan, TokenId word, const ImplicitHeader &header) {
  if (scan.is(word + 1, tok::coloncolon))
    return header.names.contains(fmt::format("{}::{}", scan.spelling(word), scan.spelling(word + 2)));
  if (!header.names.contains(scan.spelling(word))) return false;
  const bool isMember = isAnyOf(scan, word - 1, {tok::period, tok::arrow}) ||
                        (scan.is(word - 1, tok::coloncolon) && scan[word - 2].span.end == scan[word - 1].span.begin &&
                         (scan.isWord(word - 2) || scan.is(word - 2, tok::greater)));
  return isMacro(scan.spelling(word)) ? !scan.directiveOf(word) || scan.directiveOf(word)->name == "define"
                                      : scan.is(word + 1, tok::l_paren) && !isMember;
}

/// The words that may start a use of any of the headers, so that a file's tokens are read once for all of them.
std::vector<TokenId> candidatesIn(const Scan &scan) {
  static const llvm::StringSet<> lastParts = [] {
    llvm::StringSet<> parts;
    for (const ImplicitHeader &header : standardLibrary().implicitHeaders)
      for (const StringRef name : header.names.keys()) parts.insert(name.substr(name.rfind(':') + 1));
    return parts;
  }();
  std::vector<TokenId> words;
  for (TokenId word = 0; word < scan.tokens.size(); ++word)
    if (scan.isWord(word) && lastParts.contains(scan.spelling(scan.is(word + 1, tok::coloncolon) ? word + 2 : word)))
      words.push_back(word);
  return words;
}

/// Where the code first needs something of the header's that the program does not declare for itself.
std::optional<unsigned> firstUse(const FileContext &context, const Scan &scan, llvm::ArrayRef<TokenId> candidates,
                                 const ImplicitHeader &header) {
  std::set<StringRef> own;
  for (const TokenId word : candidates) {
    if (!isUse(scan, word, header)) continue;
    const StringRef name = scan.spelling(word);
    if (looksDeclared(scan, word) || scan.is(word - 1, "define")) own.insert(name);
    if (!own.contains(name) && !context.known.declarations.contains({name.str()}) &&
        scan.amdMayCompile(scan[word].span.begin) &&
        (isMacro(name) || scan.is(word, "thrust") || !isInDeviceFunction(scan, word)))
      return scan[word].span.begin;
  }
  return std::nullopt;
}

/// Finds where one place gets a header from.
class HeaderOrigin : IncludeWalk {
public:
  HeaderOrigin(const CodeBase &base, const ImplicitHeader &header, FileId file, unsigned offset)
      : IncludeWalk(base, Platforms::Amd, file, offset), header(header) {}

  bool isOnlyCudaIn(const Unit &unit) {
    isBrought = unit.isCuda && llvm::is_contained(header.broughtBy, "nvcc");
    return walk(unit) && isBrought;
  }

private:
  void meet(const IncludeTarget &target, bool isSure) override {
    const StringRef path = target.path;
    if (path == header.path || llvm::is_contained(header.equivalents, path)) {
      if (isSure) giveUp();
    } else if (target.toolkitHeader) {
      isBrought |= llvm::any_of(header.broughtBy, [&](StringRef start) { return path.starts_with(start); });
    }
  }

  const ImplicitHeader &header;
  bool isBrought = false;
};

/// After the file's other system headers.
unsigned placeFor(const Scan &scan, unsigned use) {
  unsigned place = topOfFile(scan);
  for (const Include &include : scan.includes) {
    const Directive &line = scan.directives[include.directive];
    if (include.isAngled && line.lines.end <= use && !scan.branchAt(line.lines.begin) && isAtFileScope(scan, line))
      place = line.lines.end;
  }
  return place;
}

std::optional<unsigned> firstNeed(const FileContext &context, llvm::ArrayRef<TokenId> candidates,
                                  const ImplicitHeader &header) {
  const Scan &scan = context.scan;
  const std::optional<unsigned> own = firstUse(context, scan, candidates, header);
  for (const auto &[include, target] : llvm::zip(scan.includes, context.file.targets)) {
    if (!target.file || (own && include.pathSpan.begin >= *own) ||
        isAtFileScope(scan, scan.directives[include.directive]))
      continue;
    const Scan &inner = context.model.base.files[*target.file].scan;
    if (firstUse(context, inner, candidatesIn(inner), header)) return include.pathSpan.begin - 1;
  }
  return own;
}

void supplyQualifiers(FileContext &context) {
  const auto isForHostCompiler = [](const Unit *unit) { return !unit->isCuda && !unit->isHeader; };
  if (llvm::none_of(context.known.units, isForHostCompiler)) return;
  const Use *first = context.firstUseOnAmd([&](const Use &use) {
    return standardLibrary().hostCompilerMacros.contains(use.name) && !context.scan.branchAt(use.span.begin) &&
           !context.scan.directiveOf(use.tokens.begin);
  });
  if (first)
    context.fix()
        .setMessage(fmt::format("HIP does not define '{}' for a host compiler", first->name), true)
        .need(first->span.begin, "qualifiers.h");
}

/// The line follows every include that might define the macro.
void undefineLeakedMacros(FileContext &context) {
  const Scan &scan = context.scan;
  if (llvm::none_of(context.known.units, std::mem_fn(&Unit::isCuda))) return;
  std::set<StringRef> seen;
  for (TokenId word = 0; word < scan.tokens.size(); ++word) {
    const StringRef name = scan.isWord(word) ? scan.spelling(word) : "";
    if (!standardLibrary().leakedMacros.contains(name) || !seen.insert(name).second || scan.directiveOf(word) ||
        !context.model.macros.find(name).empty())
      continue;
    unsigned place = topOfFile(scan);
    for (const Directive &line : scan.directives)
      if ((line.isInclude() || line.name == "endif") && line.tokens.end <= word && !scan.branchAt(line.lines.end) &&
          isAtFileScope(scan, line))
        place = line.lines.end;
    context.fix()
        .setMessage(fmt::format("HIP's headers define '{}' as a macro", name), true)
        .addLines(place, fmt::format("#undef {} // HIP has a macro of this name.", name), LineRank::Setting);
  }
}

/// `#define real double` must not come before a header that has a variable of that name.
void includeBeforeMacros(FileContext &context, const ImplicitHeader &header) {
  const Scan &scan = context.scan;
  const auto line = llvm::find_if(scan.directives, [&](const Directive &other) {
    return other.name == "define" && header.names.contains(scan.spelling(other.operands().begin)) &&
           scan.amdMayCompile(other.lines.begin);
  });
  if (line == scan.directives.end()) return;
  const auto bringsIt = [&](const IncludeTarget &target) {
    return target.toolkitHeader &&
           llvm::any_of(header.broughtBy, [&](const std::string &start) { return target.path.starts_with(start); });
  };
  for (const auto &[include, target] : llvm::zip(scan.includes, context.file.targets))
    if ((bringsIt(target) || target.path == header.path) &&
        isAlwaysBefore(scan, include.pathSpan.begin, line->lines.begin))
      return;
  if (context.anyFileOfUnits([&](const File &file) { return llvm::any_of(file.targets, bringsIt); }, &header))
    context.fix()
        .setKind(FixKind::HipOnly)
        .setMessage(fmt::format("this macro would change the code of <{}>", header.path), true)
        .addLines(placeFor(scan, line->lines.begin), fmt::format("#include <{}>", header.path), LineRank::Setting);
}

void addImplicitIncludes(FileContext &context) {
  const CodeBase &base = context.model.base;
  if (context.file.isLayered || context.known.units.empty()) return;
  supplyQualifiers(context);
  undefineLeakedMacros(context);
  for (const ImplicitHeader &header : standardLibrary().macroProneHeaders) includeBeforeMacros(context, header);
  const std::vector<TokenId> candidates = candidatesIn(context.scan);
  for (const ImplicitHeader &header : standardLibrary().implicitHeaders) {
    const std::optional<unsigned> need = firstNeed(context, candidates, header);
    if (!need) continue;
    const auto lacksIt = [&](const Unit *unit) {
      return (!header.isOnlyForC || sourceKindOf(base.files[unit->file].path) == SourceKind::C) &&
             (!unit->isHeader || context.known.units.size() == 1) &&
             HeaderOrigin(base, header, context.file.id, *need).isOnlyCudaIn(*unit);
    };
    if (llvm::any_of(context.known.units, lacksIt) && !context.isIncludedInsideBraces())
      context.fix()
          .setMessage(fmt::format("this file counts on CUDA to include <{}>, which HIP does not", header.path), true)
          .addLines(placeFor(context.scan, *need), fmt::format("#include <{}>", header.path), LineRank::RuntimeInclude);
  }
}

} // namespace

const Rule rules::implicitInclude{
    .name = "implicit-include", .family = Family::Includes, .readFile = addImplicitIncludes};

} // namespace cu2hip
