#include "source/brackets.h"

namespace cu2hip {
namespace {

/// Pairs the brackets of one directive, or of all the code outside directives.
class Pairer {
public:
  explicit Pairer(Scan &scan) : scan(scan) {}

  void read(TokenId id) {
    switch (scan[id].kind) {
    case tok::l_paren:
    case tok::l_square:
    case tok::l_brace:
      return brackets.push_back({id, angles.size()});
    case tok::r_paren:
    case tok::r_square:
    case tok::r_brace:
      return closeBracket(id);
    case tok::less:
      if (scan.isWord(id - 1)) angles.push_back(id);
      return;
    case tok::greater:
    case tok::greatergreater:
    case tok::greatergreatergreater:
      return closeAngles(id);
    case tok::semi:
    case tok::question:
    case tok::pipepipe:
      return dropAngles();
    default:
      return;
    }
  }

  /// The open '<' inside the innermost bracket were comparisons.
  void dropAngles() { angles.resize(anglesOutside()); }

  void restart() {
    brackets.clear();
    angles.clear();
  }

private:
  size_t anglesOutside() const { return brackets.empty() ? 0 : brackets.back().anglesOutside; }

  void closeBracket(TokenId close) {
    dropAngles();
    if (brackets.empty()) return;
    scan.tokens.setPartner(brackets.back().open, close);
    scan.tokens.setPartner(close, brackets.back().open);
    brackets.pop_back();
  }

  void closeAngles(TokenId close) {
    for (size_t left = scan.spelling(close).size(); left > 0 && angles.size() > anglesOutside(); --left) {
      scan.tokens.setPartner(angles.back(), close);
      angles.pop_back();
    }
  }

  struct Bracket {
    TokenId open;
    size_t anglesOutside;
  };

  Scan &scan;
  std::vector<Bracket> brackets;
  std::vector<TokenId> angles;
};

} // namespace

void pairBrackets(Scan &scan) {
  Pairer code(scan), line(scan);
  TokenId id = 0;
  for (const Directive &directive : scan.directives) {
    for (; id < directive.tokens.begin; ++id) code.read(id);
    code.dropAngles();
    for (line.restart(); id < directive.tokens.end; ++id) line.read(id);
  }
  for (; id < scan.tokens.size(); ++id) code.read(id);
}

} // namespace cu2hip
