#pragma once

#include "source/macro_index.h"
#include "source/vocabulary.h"

namespace cu2hip {

/// The brace of `namespace a::b {` or of `extern "C" {`, if one of them starts here.
std::optional<TokenId> braceOfGroupAt(const Scan &scan, TokenId id);

/// What each word of the code base does to the declaration in which it stands.
class Lexicon {
public:
  Lexicon(const Vocabulary &vocabulary, const MacroIndex &macros);

  /// Null for a keyword, and for any token that is no word.
  const Word *nameAt(const Scan &scan, TokenId id) const {
    const Word *word = scan.isWord(id) ? vocabulary.find(scan.spelling(id)) : nullptr;
    return word && !keywords[word->id] ? word : nullptr;
  }
  bool isMacro(const Word &word) const { return macroNames[word.id]; }

  struct Shape {
    bool endsDeclarations = false; ///< It holds a semicolon or a brace.
    int braces = 0;                ///< How many it leaves open, apart from those of namespaces.
  };
  Shape shapeOf(StringRef macro, unsigned depth = 0);

  enum class Instantiation : uint8_t { None, Extern, Definition };
  /// The kind of explicit instantiation that starts here, with its first macros expanded.
  Instantiation instantiationAt(const Scan &scan, TokenId id) const;

private:
  const Vocabulary &vocabulary;
  const MacroIndex &macros;
  std::vector<bool> keywords, macroNames; ///< By word.
  llvm::StringMap<Shape> shapes;
};

} // namespace cu2hip
