#include "ptx/shared_registers.h"

#include "source/syntax.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip::ptx {
namespace {

/// The end of the block in which a declaration can take the statement's place.
std::optional<TokenId> blockEndAfter(const Scan &scan, TokenRange statement) {
  const int directive = scan[statement.begin].directive;
  TokenId before = statement.begin - 1;
  while (directive == none && scan[before].directive != none) --before;
  if (!isAnyOf(scan, before, {tok::semi, tok::l_brace, tok::r_brace})) return std::nullopt;
  for (TokenId id = statement.end; id < scan.tokens.size(); id = closerOf(scan, id).value_or(id) + 1) {
    if (scan[id].directive == directive && scan.is(id, tok::r_brace)) return id;
    if (directive != none && scan[id].directive != directive) break;
  }
  return std::nullopt;
}

class Sharer {
public:
  explicit Sharer(const Scan &scan) : scan(scan) {}

  void add(TokenRange tokens, Assembly &assembly) {
    const Program program = parse(assembly.text);
    for (const Instruction &instruction : program.instructions) {
      if (instruction.guard) resolve(*instruction.guard, tokens.begin, assembly);
      for (const Argument &argument : instruction.arguments.value_or(std::vector<Argument>()))
        for (const Term &term : argument.terms) resolve(term, tokens.begin, assembly);
    }
    depth -= static_cast<int>(program.outerScopesClosed);
    std::erase_if(live, [&](const Live &each) { return each.depth > depth || each.block.end < tokens.begin; });
    for (const auto [index, declarations] : llvm::enumerate(program.openScopes)) {
      depth += index != 0;
      const std::optional<TokenId> end = declarations.empty() ? std::nullopt : blockEndAfter(scan, tokens);
      if (!end) continue;
      ++declarers;
      for (const Declaration &declaration : declarations)
        live.push_back({declaration, &assembly, {tokens.begin, *end}, depth, declarers});
    }
  }

private:
  struct Live {
    Declaration declaration;
    Assembly *declarer;
    TokenRange block; ///< From the declaration on.
    int depth;
    unsigned serial;
  };

  void resolve(const Term &term, TokenId place, Assembly &user) {
    if (term.kind != Term::Kind::Name) return;
    for (const Live &each : llvm::reverse(live)) {
      if (!each.declaration.declares(term.text) || !each.block.contains(place) ||
          scan[each.block.begin].directive != scan[place].directive)
        continue;
      std::string name = term.text;
      llvm::erase_if(name, [](char c) { return !llvm::isAlnum(c) && c != '_'; });
      const Local local{fmt::format("{}_{}", name, each.serial), each.declaration.isPredicate, true};
      for (Assembly *assembly : {each.declarer, &user})
        if (llvm::none_of(assembly->shared, [&](const SharedRegister &known) { return known.written == term.text; }))
          assembly->shared.push_back({term.text, local, assembly != &user});
      return;
    }
  }

  const Scan &scan;
  std::vector<Live> live;
  int depth = 0; ///< In PTX's braces.
  unsigned declarers = 0;
};

} // namespace

void shareRegisters(const Scan &scan, llvm::MutableArrayRef<Statement> statements) {
  Sharer sharer(scan);
  for (Statement &statement : statements)
    if (statement.readings.variants.size() == 1 && statement.readings.key.empty())
      sharer.add(statement.tokens, statement.readings.variants.front().assembly);
}

} // namespace cu2hip::ptx
