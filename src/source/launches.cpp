#include "source/launches.h"

#include "source/syntax.h"

namespace cu2hip {
namespace {

/// In tokens outside brackets. Without it, each `<<<` that is never closed would be followed to the end of the file.
constexpr unsigned longestConfiguration = 500;

/// How many times the token repeats `bracket`, if it holds nothing else.
unsigned bracketCount(const Scan &scan, TokenId id, char bracket) {
  const bool isAngle = bracket == '<'
                           ? isAnyOf(scan, id, {tok::less, tok::lessless, tok::lesslessless})
                           : isAnyOf(scan, id, {tok::greater, tok::greatergreater, tok::greatergreatergreater});
  if (!isAngle) return 0;
  const StringRef text = scan.textOf(scan[id].span);
  return text.ltrim(bracket).empty() ? text.size() : 0;
}

std::optional<Launch> launchFrom(const Scan &scan, TokenId first) {
  TokenId id = first;
  unsigned count = 0;
  for (; bracketCount(scan, id, '<') > 0; ++id) count += bracketCount(scan, id, '<');
  if (count != 3 || scan.is(first - 1, "operator")) return std::nullopt;

  Launch launch{scan.spanOf({first, id}), {}, {id, id}, first, 0};
  for (unsigned steps = 0; steps < longestConfiguration && scan[id].directive == scan[first].directive &&
                           !isAnyOf(scan, id, {tok::semi, tok::eof});
       ++steps) {
    TokenId end = id;
    for (count = 0; bracketCount(scan, end, '>') > 0; ++end) count += bracketCount(scan, end, '>');
    if (count >= 3) {
      // The last three close the launch; any before them close template arguments.
      TokenId start = end;
      for (count = 0; count < 3;) count += bracketCount(scan, --start, '>');
      launch.close = {scan[start].span.begin + count - 3, scan[end - 1].span.end};
      launch.configuration.end = start;
      launch.after = end;
      return launch;
    }
    id = std::max(end, closerOf(scan, id).value_or(id) + 1);
  }
  return std::nullopt;
}

std::optional<TokenId> templateOpenerOf(const Scan &scan, TokenId close) {
  int depth = 0;
  for (TokenId id = close; id < scan.tokens.size() && !scan.is(id, tok::semi); --id) {
    depth += static_cast<int>(bracketCount(scan, id, '>')) - static_cast<int>(scan.is(id, tok::less));
    if (depth <= 0) return id == close ? std::nullopt : std::optional(id);
    id = openerOf(scan, id).value_or(id);
  }
  return std::nullopt;
}

bool startsStatement(const Scan &scan, TokenId word) {
  const Directive *directive = scan.directiveOf(word);
  if (directive && word <= directive->operands().begin) return true;
  return llvm::is_contained({"if", "else", "for", "while", "do", "return", "constexpr"}, scan.spelling(word));
}

} // namespace

std::vector<Launch> findLaunches(const Scan &scan) {
  std::vector<Launch> launches;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    if (bracketCount(scan, id, '<') == 0 || bracketCount(scan, id - 1, '<') > 0) continue;
    if (std::optional<Launch> launch = launchFrom(scan, id)) launches.push_back(*launch);
  }
  return launches;
}

TokenRange kernelOf(const Scan &scan, const Launch &launch) {
  const auto isName = [&](TokenId id) {
    return scan.isWord(id) && scan[id].directive == scan[launch.first].directive && !startsStatement(scan, id);
  };
  TokenId begin = launch.first;
  for (;;) {
    std::optional<TokenId> open = templateOpenerOf(scan, begin - 1);
    if (!open && !scan.is(begin - 1, tok::r_brace)) open = openerOf(scan, begin - 1);
    if (open && (!scan.isWord(*open - 1) || isName(*open - 1))) {
      begin = *open;
      continue;
    }
    if (!isName(begin - 1)) break;
    begin -= scan.is(begin - 2, "template") ? 2 : 1;
    if (!llvm::is_contained({tok::coloncolon, tok::period, tok::arrow, tok::hashhash}, scan[begin - 1].kind)) break;
    --begin;
  }
  return {begin, launch.first};
}

} // namespace cu2hip
