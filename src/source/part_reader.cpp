#include "source/part_reader.h"

#include "base/sort_unique.h"
#include "source/declarations.h"
#include "source/syntax.h"

#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

bool takesArgumentsButNamesNothing(StringRef word) {
  return llvm::is_contained({"__attribute__", "__declspec", "alignas", "decltype", "__typeof__", "noexcept", "throw",
                             "__align__", "__builtin_align__", "__launch_bounds__", "__maxnreg__", "__cluster_dims__"},
                            word);
}

int bracketChangeOf(tok::TokenKind kind) {
  return (kind == tok::l_brace || kind == tok::l_paren || kind == tok::l_square) -
         (kind == tok::r_brace || kind == tok::r_paren || kind == tok::r_square);
}

/// Nothing unless each conditional in between changes the depth alike, whichever branch is taken.
std::optional<TokenId> closerInEveryBuild(const Scan &scan, TokenId open) {
  struct Chain {
    int depthAtIf = 0;
    std::optional<int> depthAtEnd;
    bool hasElse = false;
  };
  llvm::SmallVector<Chain> chains;
  int depth = 0;
  for (TokenId id = open; id < scan.tokens.size(); ++id) {
    const Token token = scan[id];
    if (token.directive == none) {
      depth += bracketChangeOf(token.kind);
      if (depth == 0) return chains.empty() ? std::optional(id) : std::nullopt;
      continue;
    }
    const Directive &line = scan.directives[token.directive];
    id = line.tokens.end - 1;
    if (line.opensConditional()) chains.push_back({depth});
    if (!line.continuesChain() && line.name != "endif") continue;
    if (chains.empty() || std::exchange(chains.back().depthAtEnd, depth).value_or(depth) != depth) break;
    Chain &chain = chains.back();
    chain.hasElse |= line.name == "else";
    if (line.continuesChain())
      depth = chain.depthAtIf;
    else if (const Chain ended = chains.pop_back_val(); !ended.hasElse && depth != ended.depthAtIf)
      break;
  }
  return std::nullopt;
}

class Reader {
public:
  Reader(Lexicon &lexicon, const Scan &scan, TokenRange tokens)
      : lexicon(lexicon), scan(scan), first(tokens.begin), end(tokens.end) {}

  ReadDeclaration read() {
    part = {.tokens = {first, first}, .isPlain = !mayBeForeignMacro(first)};
    for (TokenId id = first; part.tokens.empty(); id = pastDirectives(scan, id + 1)) {
      if (id >= end || (id > first && (scan.is(id, tok::r_brace) || braceOfGroupAt(scan, id)))) {
        part.isPlain = false;
        part.tokens.end = std::min(id, end);
      } else {
        id = scan.isWord(id) ? readWord(id) : readPunctuation(id);
        isUnclear |= part.tokens.empty() && scan.directiveOf(id + 1);
      }
    }
    const bool follows = onlyFollows();
    if (follows) part.names.clear();
    part.isPlain = follows || ((part.isPlain || isTableOfMacros()) && !part.names.empty());
    part.isPlain &= !isUnclear;
    readInside();
    part.onlyFollows = follows && part.isPlain;
    part.endOffset = scan[part.tokens.end - 1].span.end;
    result.isFunction = head.hasParameters;
    return std::move(result);
  }

private:
  /// What has been read of a declaration, outside all brackets.
  struct Head {
    llvm::SmallVector<const Word *, 2> lastName; ///< With its qualifiers.
    bool lastNameHasArguments = false;
    bool hasParameters = false, isPastName = false, isEnum = false, isClass = false;
    bool listsMore = false; ///< A colon or an arrow has come, so commas and parentheses start no other declarator.
    int bracesOfMacros = 0;
  };

  bool onlyFollows() const {
    return isAnyOf(scan, part.tokens.end - 1, {tok::semi, tok::r_paren}) && head.bracesOfMacros == 0 &&
           (scan.is(first, "static_assert") || lexicon.instantiationAt(scan, first) == Lexicon::Instantiation::Extern);
  }

  /// As in `BEGIN_TABLE(int, primes) 2, 3, 5 END_TABLE()`.
  bool isTableOfMacros() const {
    const std::optional<TokenId> close = closerOf(scan, first + 1);
    if (!close || head.bracesOfMacros != 0 || lexicon.shapeOf(scan.spelling(first)).braces != 1) return false;
    return llvm::count_if(llvm::seq(*close, part.tokens.end), [&](TokenId id) { return scan.isWord(id); }) == 1;
  }

  /// As `__BEGIN_DECLS`, which may open a scope.
  bool mayBeForeignMacro(TokenId id) const {
    const Word *word = lexicon.nameAt(scan, id);
    return word && !lexicon.isMacro(*word) && scan.spelling(id) == scan.spelling(id).upper() &&
           scan.textOf({scan[id].span.end, scan[id + 1].span.begin}).contains('\n');
  }

  TokenId closerOrLast(TokenId open) {
    const std::optional<TokenId> close = closerInEveryBuild(scan, open);
    isUnclear |= !close || *close >= end;
    return std::min(close.value_or(end), end - 1);
  }

  /// Any word in these brackets may be declared, unless it looks like a type.
  void nameAllOf(TokenRange tokens) {
    part.isPlain = false;
    for (TokenId id = tokens.begin + 1; id < tokens.end; id = closerOf(scan, id).value_or(id) + 1)
      if (const Word *word = lexicon.nameAt(scan, id); word && !word->isCudas && !scan.spelling(id).ends_with("_t") &&
                                                       !scan.isWord(id + 1) && !scan.is(id + 1, tok::star))
        part.names.push_back(word->id);
  }

  void takeName() {
    if (std::exchange(head.isPastName, true)) head.lastName.clear();
    for (const Word *name : head.lastName) {
      part.names.push_back(name->id);
      // That the program has one of CUDA's names for itself also matters to code that no parse sees.
      part.isPlain &= !name->isCudas;
    }
    head.lastName.clear();
  }

  // These return the last token that they have read.

  TokenId readWord(TokenId id) {
    const StringRef spelling = scan.spelling(id);
    const Word *word = lexicon.nameAt(scan, id);
    const bool isCalled = scan.is(id + 1, tok::l_paren);
    if (word && lexicon.isMacro(*word) && (isCalled || lexicon.shapeOf(spelling).endsDeclarations))
      return readMacro(id);
    if (isCalled && takesArgumentsButNamesNothing(spelling)) return closerOrLast(id + 1);
    if (spelling == "operator") return readOperator(id);
    const std::optional<TokenId> lastArgument =
        scan.is(id + 1, tok::less) ? scan.tokens.partnerOf(id + 1) : std::nullopt;
    head.isEnum |= spelling == "enum";
    head.isClass |= spelling == "struct" || spelling == "class";
    if ((spelling == "template" && !lastArgument) || (spelling == "using" && !scan.is(id + 2, tok::equal)) ||
        spelling == "namespace")
      part.isPlain = false;
    if (spelling != "final") {
      if (!isAnyOf(scan, id - 1, {tok::coloncolon, tok::tilde})) head.lastName.clear();
      if (word) head.lastName.push_back(word);
      head.lastNameHasArguments = lastArgument.has_value();
    }
    return lastArgument.value_or(id);
  }

  TokenId readMacro(TokenId name) {
    const TokenId last = scan.is(name + 1, tok::l_paren) ? closerOrLast(name + 1) : name;
    const Lexicon::Shape shape = lexicon.shapeOf(scan.spelling(name));
    const bool isSpecifier = !shape.endsDeclarations && scan.isWord(last + 1);
    if (!isSpecifier && (shape.endsDeclarations || !head.isPastName)) {
      nameAllOf({name + 1, last + 1});
      head.hasParameters = true;
    }
    head.bracesOfMacros += shape.braces;
    if (shape.endsDeclarations && head.bracesOfMacros <= 0) part.tokens.end = last + 1;
    return last;
  }

  TokenId readOperator(TokenId id) {
    if (!scan.is(id - 1, tok::coloncolon)) head.lastName.clear();
    takeName();
    head.hasParameters = true;
    for (id += 2; id < end && !isAnyOf(scan, id, {tok::l_paren, tok::semi});) ++id;
    return scan.is(id, tok::l_paren) ? closerOrLast(id) : id - 1;
  }

  TokenId readPunctuation(TokenId id) {
    const tok::TokenKind kind = scan[id].kind;
    if (head.bracesOfMacros > 0) return bracketChangeOf(kind) > 0 ? closerOrLast(id) : id;
    if (kind == tok::l_paren) return readParentheses(id);
    if (kind == tok::l_brace) return readBraces(id);
    if (kind == tok::l_square && scan.is(id + 1, tok::l_square)) return closerOrLast(id);
    if (kind == tok::colon) noteClass();
    if (llvm::is_contained({tok::semi, tok::equal, tok::l_square, tok::colon, tok::comma}, kind)) takeName();
    head.listsMore |= kind == tok::colon || kind == tok::arrow;
    if (kind == tok::comma && !head.listsMore) head.isPastName = part.isPlain = false;
    if (kind == tok::semi) part.tokens.end = id + 1;
    return kind == tok::l_square ? closerOrLast(id) : id;
  }

  TokenId readParentheses(TokenId open) {
    const TokenId close = closerOrLast(open);
    if (head.listsMore || (head.isPastName && !head.hasParameters)) return close;
    // A name with no type before it is a macro's.
    if (open == first + 1 || head.hasParameters) part.isPlain = false;
    if (isAnyOf(scan, open + 1, {tok::star, tok::amp})) {
      head.lastName.clear();
      nameAllOf({open, close});
    }
    head.isPastName = false;
    head.hasParameters = true;
    takeName();
    return close;
  }

  void noteClass() {
    if (!head.isPastName && head.lastNameHasArguments && !head.lastName.empty())
      result.specialised = head.lastName.back()->id;
  }

  TokenId readBraces(TokenId open) {
    const TokenId close = closerOrLast(open), next = pastDirectives(scan, close + 1);
    if (head.hasParameters || open == first) {
      if (!isAnyOf(scan, next, {tok::comma, tok::l_brace}) && !scan.is(next, "catch")) part.tokens.end = close + 1;
      return close;
    }
    noteClass();
    takeName();
    if (head.isEnum) nameAllOf({open, close});
    if (head.isClass && !head.isEnum && !head.listsMore) result.classBrace = open;
    head.isPastName = head.listsMore = false;
    return close;
  }

  void readInside() {
    for (TokenId id = first; id < part.tokens.end; ++id) {
      if (const Directive *line = scan.directiveOf(id)) {
        id = line->tokens.end - 1;
        part.isPlain &= line->hasCondition() || llvm::is_contained({"else", "endif", "pragma"}, line->name);
      } else if (const Word *word = lexicon.nameAt(scan, id)) {
        part.words.push_back(word->id);
        part.holdsCuda |= word->isCudas;
        if (word->isCudas && !scan.spelling(id).starts_with("__") && looksDeclared(scan, id))
          part.innerNames.push_back(word->id);
      }
    }
    sortUnique(part.words);
  }

  Lexicon &lexicon;
  const Scan &scan;
  const TokenId first, end;
  ReadDeclaration result;
  Part &part = result.part;
  Head head;
  bool isUnclear = false; ///< A directive stands outside all its brackets, or one of them has no sure closer.
};

} // namespace

TokenId pastDirectives(const Scan &scan, TokenId id) {
  while (const Directive *line = scan.directiveOf(id)) id = line->tokens.end;
  return id;
}

ReadDeclaration readDeclaration(Lexicon &lexicon, const Scan &scan, TokenRange tokens) {
  return Reader(lexicon, scan, tokens).read();
}

} // namespace cu2hip
