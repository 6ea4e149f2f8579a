#include "source/outline.h"

#include "base/sort_unique.h"
#include "source/syntax.h"

#include <llvm/ADT/DenseSet.h>

namespace cu2hip {
namespace {

/// A member of such a type costs more to parse than most functions, and no kernel can use it.
bool startsWithHostContainer(const Scan &scan, TokenId id) {
  return scan.is(id, "std") && scan.is(id + 1, tok::coloncolon) &&
         llvm::is_contained({"vector", "deque", "list", "map", "set", "unordered_map", "unordered_set", "unique_ptr",
                             "shared_ptr", "function"},
                            scan.spelling(id + 2));
}

class OutlineBuilder {
public:
  OutlineBuilder(Lexicon &lexicon, const Scan &scan) : lexicon(lexicon), scan(scan) {}

  Outline build(bool withMembers) {
    const TokenId end = scan.tokens.size();
    for (TokenId id = pastDirectives(scan, 0); id < end; id = pastDirectives(scan, id))
      if (const std::optional<TokenId> brace = braceOfGroupAt(scan, id))
        id = *brace + 1;
      else if (isAnyOf(scan, id, {tok::semi, tok::r_brace}))
        ++id;
      else
        id = add(readDeclaration(lexicon, scan, {id, end}), withMembers).tokens.end;
    for (const Directive &line : scan.directives) addDirective(line);
    sortUnique(outline.words);
    outline.onlyInstantiates =
        outline.macros.empty() && !outline.declarations.empty() &&
        llvm::all_of(outline.declarations, [&](const Part &part) {
          return lexicon.instantiationAt(scan, part.tokens.begin) == Lexicon::Instantiation::Definition;
        });
    return std::move(outline);
  }

private:
  const Part &add(ReadDeclaration declaration, bool withMembers) {
    Part &part = declaration.part;
    // A library may use a specialisation of one of its own templates where the program does not name it.
    if (declaration.specialised) part.isPlain &= plainNames.contains(*declaration.specialised);
    if (part.isPlain) plainNames.insert(part.names.begin(), part.names.end());
    // An explicit instantiation uses all of a template's members.
    if (withMembers && part.isPlain && declaration.classBrace && !scan.is(part.tokens.begin, "template"))
      addMembers(part, *declaration.classBrace);
    llvm::append_range(outline.words, part.words);
    return outline.declarations.emplace_back(std::move(part));
  }

  void addMembers(const Part &whole, TokenId brace) {
    const TokenId close = closerOf(scan, brace).value_or(brace);
    const StringRef name = scan.spelling(brace - 1);
    std::vector<ReadDeclaration> members;
    bool hasConstructor = false, hasDestructor = false;
    for (TokenId id = pastDirectives(scan, brace + 1); id < close; id = pastDirectives(scan, id)) {
      if (scan.is(id, tok::semi) || scan.is(id + 1, tok::colon)) {
        id += scan.is(id, tok::semi) ? 1 : 2;
        continue;
      }
      hasDestructor |= scan.is(id, tok::tilde);
      hasConstructor |=
          scan.is(id + scan.is(id, "explicit"), name) && scan.is(id + scan.is(id, "explicit") + 1, tok::l_paren);
      id = members.emplace_back(readDeclaration(lexicon, scan, {id, close})).part.tokens.end;
    }
    Outline::Class thinned{.firstMember = outline.members.size()};
    TokenId next = whole.tokens.begin;
    for (auto &[part, isFunction, specialised, classBrace] : members) {
      const bool isHostData = !isFunction && (startsWithHostContainer(scan, part.tokens.begin) ||
                                              hostClasses.contains(scan.spelling(part.tokens.begin)));
      if (isHostData && !scan.is(part.tokens.begin + 1, tok::star)) hostClasses.insert(name);
      // With both of its own, a class is neither an aggregate nor trivial, whatever data it has.
      const bool mayGo =
          isFunction ? !findWord(scan, part.tokens, "virtual") : isHostData && hasConstructor && hasDestructor;
      if (!part.isPlain || part.onlyFollows || !mayGo) continue;
      addWords(thinned.ownWords, {std::exchange(next, part.tokens.end), part.tokens.begin});
      outline.members.push_back(std::move(part));
    }
    thinned.endOfMembers = outline.members.size();
    if (thinned.endOfMembers == thinned.firstMember) return;
    addWords(thinned.ownWords, {next, whole.tokens.end});
    sortUnique(thinned.ownWords);
    outline.classes[outline.declarations.size()] = std::move(thinned);
  }

  void addWords(std::vector<WordId> &words, TokenRange tokens) const {
    for (TokenId id = tokens.begin; id < tokens.end; ++id)
      if (const Word *word = lexicon.nameAt(scan, id)) words.push_back(word->id);
  }

  void addDirective(const Directive &line) {
    Part macro{line.tokens};
    const TokenRange parameterList = macroParametersOf(scan, line).value_or(TokenRange{});
    llvm::SmallDenseSet<WordId> parameters;
    for (TokenId id = line.operands().begin; id < line.tokens.end && !line.isInclude(); ++id)
      if (const Word *word = lexicon.nameAt(scan, id)) {
        outline.words.push_back(word->id);
        macro.holdsCuda |= word->isCudas;
        if (id == line.operands().begin)
          macro.names.push_back(word->id);
        else if (parameterList.contains(id))
          parameters.insert(word->id);
        else if (!parameters.contains(word->id))
          macro.words.push_back(word->id);
      }
    if ((line.name != "define" && line.name != "undef") || macro.names.empty()) return;
    sortUnique(macro.words);
    outline.macros.push_back(std::move(macro));
  }

  Lexicon &lexicon;
  const Scan &scan;
  Outline outline;
  llvm::DenseSet<WordId> plainNames;
  llvm::DenseSet<StringRef> hostClasses; ///< Those that hold a host container.
};

} // namespace

std::optional<size_t> Outline::declarationAt(unsigned offset) const {
  const auto found = llvm::partition_point(declarations, [&](const Part &part) { return part.endOffset <= offset; });
  if (found == declarations.end()) return std::nullopt;
  return found - declarations.begin();
}

Outline Outliner::outlineOfSource(const File &file) { return OutlineBuilder(lexicon, file.scan).build(false); }

const Outline &Outliner::outlineOfHeader(const File &file) {
  const auto [known, isNew] = headers.try_emplace(file.id);
  if (isNew) known->second = OutlineBuilder(lexicon, file.scan).build(/*withMembers=*/true);
  return known->second;
}

} // namespace cu2hip
