#include "model/uses.h"

#include "model/hip_code.h"
#include "model/qualified_names.h"
#include "source/declarations.h"
#include "source/layout.h"
#include "source/syntax.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetOperations.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

class UseFinder {
public:
  UseFinder(const File &file, const Model &model)
      : file(file), scan(file.scan), model(model), known(model.files[file.id]), tables(model.tables),
        candidates(scan.tokens.size()) {
    for (const ParsedName &fact : known.names)
      if (fact.field.empty())
        (fact.owner == Owner::Cuda ? seenAsCuda : seenAsUsers).insert(scan.spelling(scan.tokenAt(fact.offset)));
    for (TokenId id = 0; id < scan.tokens.size(); ++id) {
      candidates[id] = scan.isWord(id) && model.vocabulary.candidates.contains(scan.spelling(id));
      if (!candidates[id] || !factsAt(id).empty()) continue;
      if (!isMember(id) && looksDeclared(scan, id)) noteDeclaration(id);
      if (startsOwnAlias(id)) addLocal({id, static_cast<TokenId>(scan.tokens.size())});
    }
    for (const Unit *unit : known.units) llvm::set_union(stubbedNames, stubbedNamesOf(*unit).keys());
  }

  std::vector<Use> find() {
    for (const auto &[include, target] : llvm::zip(scan.includes, file.targets))
      if (target.toolkitHeader && !scan.isNvidiaOnly(include.pathSpan.begin)) addHeader(include, target);
    for (TokenId id = 0; id < scan.tokens.size(); ++id) {
      if (!scan.isWord(id) || (!isCandidate(id) && !mayStartQualifiedName(scan, id)) || !isCode(id)) continue;
      if (std::optional<Use> use = useAt(id)) {
        id = use->tokens.end - 1;
        uses.push_back(*use);
      }
    }
    std::erase_if(uses, [&](const Use &use) { return isIgnored(use) || isHipsOwnWarpCode(use); });
    llvm::sort(uses, [](const Use &a, const Use &b) { return a.span.begin < b.span.begin; });
    return std::move(uses);
  }

private:
  struct Local {
    TokenRange scope;
    TokenId furthestEnd = 0; ///< Of this scope and all earlier ones of the name.
  };

  const llvm::StringSet<> &stubbedNamesOf(const Unit &unit) const {
    const auto gather = [&] {
      llvm::StringSet<> names;
      for (const FileId id : unit.closure) llvm::set_union(names, model.standIns.names[id].keys());
      return names;
    };
    return model.memo.of(gather, &unit);
  }

  /// `scope` starts at the name.
  void addLocal(TokenRange scope) {
    std::vector<Local> &all = locals[scan.spelling(scope.begin)];
    all.push_back({scope, std::max(scope.end, all.empty() ? 0 : all.back().furthestEnd)});
  }

  void noteDeclaration(TokenId name) {
    const StringRef word = scan.spelling(name), before = scan.spelling(name - 1);
    const TokenRange scope = localScopeOf(scan, name);
    // Before one of CUDA's types, a word is a macro or a qualifier, unless it is spelled as a class would be.
    const bool followsClass = scan.is(name - 2, tok::coloncolon) || !scan.isWord(name - 1) ||
                              (llvm::isUpper(before.front()) && llvm::any_of(before, llvm::isLower));
    if (scope.empty())
      declaredOutOfSight.insert(word);
    else if (!isKnownType(word) || followsClass ||
             llvm::is_contained({"int", "float", "double", "bool", "auto"}, before))
      addLocal(scope);
  }

  /// As in `using half2 = Vector<short, 2>;`. An alias for one of CUDA's types only declares that again.
  bool startsOwnAlias(TokenId name) const {
    const TokenId target = name + (scan.is(name + 2, "struct") ? 3 : 2);
    const bool isCudas = !scan.is(target + 1, tok::coloncolon) &&
                         (tables.find(scan.spelling(target)) || tables.findByHipName(scan.spelling(target)));
    return scan.is(name - 1, "using") && scan.is(name + 1, tok::equal) && !isCudas;
  }

  /// Whether the word names a local variable or an alias whose declaration no parse saw. Then a parse cannot know
  /// better, apart from code that is compiled without the declaration.
  bool namesUnseenLocal(TokenId id) const {
    const auto scopes = locals.find(scan.spelling(id));
    if (scopes == locals.end() || scan.is(id - 1, tok::coloncolon)) return false;
    auto local = llvm::partition_point(scopes->second, [&](const Local &each) { return each.scope.begin <= id; });
    while (local != scopes->second.begin() && std::prev(local)->furthestEnd > id) {
      const TokenRange scope = (--local)->scope;
      if (scope.contains(id) &&
          (factsAt(id).empty() || isAlwaysBefore(scan, scan[scope.begin].span.begin, scan[id].span.begin)))
        return true;
    }
    return false;
  }

  bool isInStandIn(TokenId id) const { return anyContains(model.standIns.code[file.id], scan[id].span.begin); }

  /// A name that a comment keeps from being renamed must not bring in a header, or have its arguments adapted.
  bool isIgnored(const Use &use) const {
    const bool isRenamed = use.entry && use.entry->isRenamed();
    return scan.ignores.covers(use.span.begin, !isRenamed ? "" : use.is(Kind::Header) ? "header" : "api-name");
  }

  /// Code that was written for the hardware's warps would break on warps of 32.
  bool isHipsOwnWarpCode(const Use &use) const {
    const Entry *supported =
        !file.isLayered && file.isHipAt(use.span.begin) && use.entry ? tables.findSupported(use.entry->name) : nullptr;
    if (!supported || passesNarrowMask(model, scan, use)) return false;
    const Entry *plain = model.settings.plain ? use.entry : tables.findPlain(use.entry->name);
    return plain && !plain->isRenamed() && plain->unsupported.empty() && plain->since <= model.settings.hipVersion &&
           setsWarpWidth(supported->library->support);
  }

  bool isCandidate(TokenId id) const { return candidates[id]; }

  const llvm::DenseSet<StringRef> &parametersOf(const Directive &line) const {
    if (std::exchange(lastDirective, &line) == &line) return lastParameters;
    lastParameters.clear();
    if (const std::optional<TokenRange> list = macroParametersOf(scan, line)) {
      lastParameters.insert("__VA_ARGS__");
      for (TokenId id = list->begin; id < list->end; ++id) lastParameters.insert(scan.spelling(id));
    }
    return lastParameters;
  }

  bool isCode(TokenId id) const {
    if (const Directive *line = scan.directiveOf(id)) {
      const bool holdsCode = line->name == "define" || line->name == "pragma" || line->hasCondition();
      const TokenId first = line->operands().begin + (line->hasCondition() ? 0 : 1);
      if (isInStandIn(id) && id + 1 == first && stubbedNames.contains(scan.spelling(id))) return true;
      if (!holdsCode || id < first || parametersOf(*line).contains(scan.spelling(id))) return false;
      if (line->name == "pragma" && !llvm::is_contained({"unroll", "omp", "acc"}, scan.spelling(first - 1)))
        return false;
    }
    return !scan.is(id - 1, tok::hashhash) && !scan.is(id + 1, tok::hashhash) &&
           !scan.isNvidiaOnly(scan[id].span.begin);
  }

  llvm::ArrayRef<ParsedName> factsAt(TokenId id) const {
    const unsigned offset = scan[id].span.begin;
    const auto first = llvm::partition_point(known.names, [&](const ParsedName &fact) { return fact.offset < offset; });
    return llvm::ArrayRef(known.names).drop_front(first - known.names.begin()).take_while([&](const ParsedName &fact) {
      return fact.offset == offset;
    });
  }

  /// Whether the word follows `.`, `->`, or a qualifier that is not one of CUDA's enums.
  bool isMember(TokenId id) const {
    if (scan.is(id - 1, tok::period) || scan.is(id - 1, tok::arrow)) return true;
    if (!scan.is(id - 1, tok::coloncolon) || !hasQualifier(scan, id)) return false;
    const Entry *qualifier = tables.find(scan.spelling(id - 2));
    return !qualifier || qualifier->kind != Kind::Type;
  }

  bool programDeclares(TokenId id) const {
    const std::string name = scan.spelling(id).str();
    return known.declarations.contains({name, false}) ||
           (known.declarations.contains({name, true}) && !(scan.is(id + 1, tok::l_paren) && tables.find(name)));
  }

  void addHeader(const Include &include, const IncludeTarget &target) {
    const Entry &header = *target.toolkitHeader;
    const bool isRoc = model.rocLibraries.contains(header.library);
    uses.push_back({scan.directives[include.directive].tokens, include.pathSpan, target.path,
                    isRoc ? header.roc.str() : hipHeaderPath(header, target.path), &header, header.library});
  }

  std::optional<Use> wordUse(TokenId id, StringRef key, Use::Certainty certainty) const {
    const Entry *entry = tables.find(key);
    Use use{{id, id + 1}, scan[id].span, key, scan.spelling(id), entry, nullptr, certainty};
    if (entry && entry->kind != Kind::Namespace) {
      use.library = entry->library;
      if (entry->kind != Kind::Field || !entry->hip.empty()) use.hip = model.hipNameOf(*entry);
      return use;
    }
    const std::optional<PrefixMatch> match = entry || key.contains('.') ? std::nullopt : tables.matchPrefix(key);
    const Directive *line = scan.directiveOf(id);
    if (!match || certainty != Use::Certainty::Cuda || (line && line->hasCondition()) ||
        declaredOutOfSight.contains(key) || programDeclares(id))
      return std::nullopt;
    use.library = match->library;
    return use;
  }

  std::optional<Use> useAt(TokenId id) const {
    using enum Use::Certainty;
    const StringRef word = scan.spelling(id);
    if (!scan.is(id + 1, tok::less) && tables.hasTopic(word, "texture") && isKnownType(word)) return std::nullopt;
    if (stubbedNames.contains(word) && !isMember(id)) {
      std::optional<Use> use = wordUse(id, word, Cuda);
      use->isStandIn = isInStandIn(id);
      return use;
    }
    if (scan.is(id + 1, tok::less) && !isMember(id) && factsAt(id).empty())
      if (std::optional<Use> use = qualifiedUseAt(file, id, model); use && hasAliasNamed(word)) return use;
    if (namesUnseenLocal(id)) return std::nullopt;
    const llvm::ArrayRef<ParsedName> facts = factsAt(id);
    if (!facts.empty() && !tables.hasTopic(word, "compiler")) {
      if (facts.front().owner == Owner::User) return std::nullopt;
      return wordUse(id, facts.front().field.empty() ? word : StringRef(facts.front().field),
                     facts.back().owner == Owner::User ? Disputed : Cuda);
    }
    if (isMember(id)) return std::nullopt;
    // The compiler's macros are CUDA's even where the program defines them for an editor's sake.
    if (tables.hasTopic(word, "compiler")) return wordUse(id, word, Cuda);
    if (!programDeclares(id))
      if (std::optional<Use> use = qualifiedUseAt(file, id, model)) return use;
    if (!isCandidate(id) || (looksDeclared(scan, id) && !isKnownType(word))) return std::nullopt;
    const bool isOnlyCudasHere = seenAsCuda.contains(word) && !seenAsUsers.contains(word);
    const bool mayBeUsers = programDeclares(id) || (declaredOutOfSight.contains(word) && !isKnownType(word));
    if (mayBeUsers && seenAsUsers.contains(word) && !seenAsCuda.contains(word)) return std::nullopt;
    return wordUse(id, word, mayBeUsers && !isOnlyCudasHere ? Doubtful : Cuda);
  }

  /// After `typedef WarpReduce<int> WarpReduce;`, the name with template arguments is still the library's.
  bool hasAliasNamed(StringRef word) const {
    const auto gather = [&] {
      llvm::StringSet<> aliases;
      for (TokenId id = 0; id < scan.tokens.size(); ++id) {
        const bool endsTypedef = scan.is(id - 1, tok::greater) && scan.is(id + 1, tok::semi);
        if (endsTypedef || (scan.is(id + 1, tok::equal) && scan.is(id - 1, "using"))) aliases.insert(scan.spelling(id));
      }
      return aliases;
    };
    return model.memo.of(gather, file.id).contains(word);
  }

  /// A macro or a qualifier before one of these can look like a type that declares it.
  bool isKnownType(StringRef word) const {
    const Entry *entry = tables.find(word);
    return entry && (entry->kind == Kind::Type || entry->kind == Kind::Macro);
  }

  const File &file;
  const Scan &scan;
  const Model &model;
  const FileModel &known;
  const Tables &tables;
  std::vector<bool> candidates; ///< By token.
  llvm::StringSet<> seenAsCuda, seenAsUsers, declaredOutOfSight, stubbedNames;
  llvm::StringMap<std::vector<Local>> locals; ///< The scopes of each, by their start.
  std::vector<Use> uses;
  mutable const Directive *lastDirective = nullptr;
  mutable llvm::DenseSet<StringRef> lastParameters;
};

} // namespace

std::vector<Use> findUses(const File &file, const Model &model) { return UseFinder(file, model).find(); }

std::string qualifiedNameAt(const Scan &scan, TokenId first) {
  if (scan.is(first, tok::coloncolon)) ++first;
  std::string name = scan.spelling(first).str();
  for (; scan.is(first + 1, tok::coloncolon) && scan.isWord(first + 2); first += 2)
    name += "::" + scan.spelling(first + 2).str();
  return name;
}

} // namespace cu2hip
