#include "source/expression.h"

#include "source/syntax.h"

#include <clang/Basic/OperatorPrecedence.h>
#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr size_t mostGates = 8;
constexpr unsigned deepestNesting = 64;

Gates joined(Gates first, const Gates &second) {
  for (const Gate &gate : second)
    if (first.size() < mostGates && !llvm::is_contained(first, gate)) first.push_back(gate);
  return first;
}

/// Wrapping, as the preprocessor's arithmetic is in practice.
std::optional<int64_t> compute(tok::TokenKind operation, int64_t left, int64_t right) {
  const auto a = static_cast<uint64_t>(left), b = static_cast<uint64_t>(right);
  const bool canDivide = right > 0, canShift = b < 63;
  switch (operation) {
  case tok::plus:
    return a + b;
  case tok::minus:
    return a - b;
  case tok::star:
    return a * b;
  case tok::slash:
    return canDivide ? std::optional(left / right) : std::nullopt;
  case tok::percent:
    return canDivide ? std::optional(left % right) : std::nullopt;
  case tok::lessless:
    return canShift ? std::optional<int64_t>(a << b) : std::nullopt;
  case tok::greatergreater:
    return canShift ? std::optional(left >> b) : std::nullopt;
  case tok::amp:
    return left & right;
  case tok::pipe:
    return left | right;
  case tok::caret:
    return left ^ right;
  case tok::equalequal:
    return left == right;
  case tok::exclaimequal:
    return left != right;
  default:
    break;
  }
  // The order of a negative number depends on whether the other is unsigned.
  if (left < 0 || right < 0) return std::nullopt;
  switch (operation) {
  case tok::less:
    return left < right;
  case tok::lessequal:
    return left <= right;
  case tok::greater:
    return left > right;
  case tok::greaterequal:
    return left >= right;
  default:
    return std::nullopt;
  }
}

/// Evaluates as it reads, by precedence climbing.
class Reader {
public:
  Reader(const File &file, TokenRange range, MacroScope &scope)
      : file(file), scan(file.scan), rest(range), scope(scope) {}

  Value readAll() {
    const Value value = readBinary(clang::prec::LogicalOr, 0);
    return rest.empty() && !isBroken ? value : Value();
  }

private:
  tok::TokenKind next() const { return rest.empty() ? tok::eof : scan[rest.begin].kind; }

  bool take(tok::TokenKind kind) {
    if (next() != kind) return false;
    ++rest.begin;
    return true;
  }

  Value giveUp() {
    isBroken = true;
    rest.begin = rest.end;
    return {};
  }

  Value readBinary(int lowest, unsigned depth) {
    const TokenId first = rest.begin;
    Value left = readUnary(depth);
    for (;;) {
      const tok::TokenKind operation = next();
      const clang::prec::Level precedence = clang::getBinOpPrecedence(operation, true, true);
      if (precedence < lowest) return left;
      const TokenId sign = rest.begin++;
      const Value right = readBinary(precedence + 1, depth);
      if (operation == tok::ampamp || operation == tok::pipepipe) {
        left = operation == tok::ampamp ? bothOf(left, right) : eitherOf(left, right);
        if (givesHostNewerCode({first, rest.begin}, sign))
          left = passGate(left, {file.id, {first, rest.begin}, operation == tok::pipepipe, /*testsArchitecture=*/true});
      } else if (precedence == clang::prec::Relational || precedence == clang::prec::Equality) {
        left = compare(operation, left, right, {first, rest.begin});
      } else {
        left = combine(operation, left, right);
      }
    }
  }

  static Value combine(tok::TokenKind operation, const Value &left, const Value &right) {
    const Gates gates = joined(joined(left.toFalse, left.toTrue), joined(right.toFalse, right.toTrue));
    return {left.number && right.number ? compute(operation, *left.number, *right.number) : std::nullopt,
            left.dependsOnTarget || right.dependsOnTarget,
            std::max(left.level, right.level),
            std::max(left.comparesLevel, right.comparesLevel),
            gates,
            gates};
  }

  Value compare(tok::TokenKind operation, const Value &left, const Value &right, TokenRange tokens) const {
    Value result = combine(operation, left, right);
    const Value::Level level = std::exchange(result.level, Value::Level::None);
    const bool isMirrored = left.level == Value::Level::None;
    // A comparison with zero only tells device code from host code.
    if (level == Value::Level::None || (isMirrored ? left : right).number.value_or(0) == 0 || !result.number)
      return result;
    const bool asksForMore = operation == tok::greater || operation == tok::greaterequal;
    const bool isOpenIfTrue =
        operation == tok::equalequal || (operation != tok::exclaimequal && asksForMore != isMirrored);
    result.comparesLevel = level;
    // Closing the older side leads to the newer code.
    if (scope.isClosed({file.id, tokens, !isOpenIfTrue})) {
      result.number = isOpenIfTrue;
      return result;
    }
    return passGate(result, {file.id, tokens, isOpenIfTrue, level == Value::Level::Architecture});
  }

  Value passGate(Value test, const Gate &gate) const {
    if (test.truth() != (gate.isOpenIfTrue ? Truth::Yes : Truth::No) || !file.isPorted) return test;
    if (scope.isClosed(gate)) test.number = !gate.isOpenIfTrue;
    (gate.isOpenIfTrue ? test.toFalse : test.toTrue) = scope.isClosed(gate) ? Gates() : Gates{gate};
    return test;
  }

  /// As `!defined(ARCH) || ARCH >= 700` and `defined(ARCH) && ARCH < 700` do. Only the whole of such a test is a gate.
  bool givesHostNewerCode(TokenRange test, TokenId sign) const {
    constexpr unsigned longest = 16;
    const bool isOr = scan.is(sign, tok::pipepipe);
    const TokenId defined = test.begin + (isOr ? 1 : 0), macro = sign - (scan.is(sign - 1, tok::r_paren) ? 2 : 1);
    if (test.size() > longest || isOr != scan.is(test.begin, tok::exclaim) || !scan.is(defined, "defined") ||
        macro - defined > 2 || !scope.isArchitecture(scan.spelling(macro)))
      return false;
    const std::optional<TokenId> again = findWord(scan, {sign, test.end}, scan.spelling(macro));
    return again && scan.spelling(*again + 1).starts_with(isOr ? ">" : "<");
  }

  Value readUnary(unsigned depth) {
    if (depth > deepestNesting) return giveUp();
    if (take(tok::exclaim)) return notOf(readUnary(depth + 1));
    if (take(tok::minus)) return combine(tok::minus, {0}, readUnary(depth + 1));
    if (take(tok::tilde)) return combine(tok::caret, {-1}, readUnary(depth + 1));
    if (take(tok::plus)) return readUnary(depth + 1);
    if (take(tok::l_paren)) {
      const Value inner = readBinary(clang::prec::LogicalOr, depth + 1);
      return take(tok::r_paren) ? inner : giveUp();
    }
    const StringRef word = scan.spelling(rest.begin);
    if (take(tok::numeric_constant)) {
      int64_t number = 0;
      return word.rtrim("uUlL").getAsInteger(0, number) ? Value() : Value{number};
    }
    return take(tok::raw_identifier) ? readName(word) : giveUp();
  }

  Value readName(StringRef word) {
    if (word == "defined") {
      const bool hasParentheses = take(tok::l_paren);
      const StringRef macro = scan.spelling(rest.begin);
      return take(tok::raw_identifier) && (!hasParentheses || take(tok::r_paren)) ? scope.isDefined(macro) : giveUp();
    }
    if (next() != tok::l_paren) return scope.valueOf(word);
    const std::optional<TokenId> close = closerOf(scan, rest.begin);
    if (!close) return giveUp();
    rest.begin = *close + 1;
    return {};
  }

  const File &file;
  const Scan &scan;
  TokenRange rest;
  MacroScope &scope;
  bool isBroken = false;
};

} // namespace

Value notOf(Value value) {
  if (value.number) value.number = *value.number == 0;
  value.level = Value::Level::None;
  std::swap(value.toFalse, value.toTrue);
  return value;
}

Value bothOf(const Value &left, const Value &right) {
  const Truth truth = std::min(left.truth(), right.truth());
  Value result;
  if (truth != Truth::Unknown) result.number = truth == Truth::Yes;
  bool canBeTrue = true;
  for (const Value *side : {&left, &right}) {
    if (side->truth() == truth) result.dependsOnTarget |= side->dependsOnTarget;
    if (side->truth() == truth || truth != Truth::No)
      result.comparesLevel = std::max(result.comparesLevel, side->comparesLevel);
    // One side is enough to make it false, and the last is the likeliest to ask for the newest feature.
    if (truth != Truth::No && side->truth() != Truth::No && !side->toFalse.empty()) result.toFalse = side->toFalse;
    if (side->truth() == Truth::Yes) continue;
    canBeTrue &= !side->toTrue.empty();
    result.toTrue = joined(result.toTrue, side->toTrue);
  }
  if (!canBeTrue) result.toTrue.clear();
  return result;
}

Value eitherOf(const Value &left, const Value &right) { return notOf(bothOf(notOf(left), notOf(right))); }

bool staysWhole(const Scan &scan, TokenRange body) {
  bool compares = false, computes = false;
  for (TokenId id = body.begin; id < body.end; id = closerOf(scan, id).value_or(id) + 1) {
    const tok::TokenKind kind = scan[id].kind;
    if (kind == tok::pipepipe) return false;
    compares |= llvm::is_contained(
        {tok::less, tok::lessequal, tok::greater, tok::greaterequal, tok::equalequal, tok::exclaimequal, tok::ampamp},
        kind);
    computes |= id > body.begin && !llvm::is_contained({tok::l_paren, tok::raw_identifier}, kind);
  }
  return compares || !computes;
}

Value evaluate(const File &file, TokenRange expression, MacroScope &scope) {
  return Reader(file, expression, scope).readAll();
}

} // namespace cu2hip
