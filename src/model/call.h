#pragma once

#include "parse/facts.h"
#include "source/scan.h"

namespace cu2hip {

/// A `CallFact`, with the types that it shares with many others.
struct ParsedCall {
  unsigned offset = 0;
  const std::vector<ArgumentType> *argumentTypes = nullptr;
  auto operator<=>(const ParsedCall &) const = default;
};

struct Argument : TokenRange {
  ArgumentType type; ///< Unknown where no parse saw the call, or the parses disagree.
};

/// A call as it is written, with what the parses have shown of it.
struct Call {
  TokenId open = 0, close = 0;
  std::vector<Argument> arguments;
  bool isParsed = false;
  bool hasHiddenArguments = false; ///< A macro among them stands for several.
};

/// The call whose function's name is `name`. `facts` are the file's, sorted.
std::optional<Call> callOf(const Scan &scan, llvm::ArrayRef<ParsedCall> facts, TokenRange name);

} // namespace cu2hip
