#include "buildfiles/cmake/compiler_id.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/Support/Regex.h>

namespace cu2hip::cmake {
namespace {

bool hasExpressionForOthers(StringRef text) {
  static const llvm::Regex pattern("(_AND_ID:CUDA,|CUDA_COMPILER_ID[:>}],?)Clang>|"
                                   "[$]<(NOT|IF):[$]<(CUDA_COMPILER_ID:|[A-Z_]+_AND_ID:CUDA,)NVIDIA>");
  return text.contains("_ID") && pattern.match(text);
}

/// What the three arguments from `at` compare the ID of CUDA's compiler with, if they do.
StringRef comparedId(const Command &command, size_t at) {
  if (command[at + 1] != "STREQUAL" && command[at + 1] != "MATCHES") return {};
  if (command[at].contains("CMAKE_CUDA_COMPILER_ID")) return command[at + 2];
  return command[at + 2].contains("CMAKE_CUDA_COMPILER_ID") ? command[at] : StringRef();
}

/// Whom a branch of an `if` is for.
enum class Audience : uint8_t { Anyone, Nvcc, Others };

Audience audienceOf(const Command &test) {
  for (size_t at = 0; at + 2 < test.size(); ++at) {
    const StringRef id = comparedId(test, at);
    const bool isNegated =
        at > 0 && (test[at - 1] == "NOT" || (at > 1 && test[at - 1] == "(" && test[at - 2] == "NOT"));
    if (id.contains("NVIDIA")) return isNegated ? Audience::Others : Audience::Nvcc;
    if (id.contains("Clang") && !isNegated) return Audience::Others;
  }
  return Audience::Anyone;
}

void widenExpressions(const Site &site, const Argument &argument) {
  static const llvm::Regex pattern("([$]<(CUDA_COMPILER_ID:|[A-Z_]+_AND_ID:CUDA,)NVIDIA)>|"
                                   "[$]<STREQUAL:([$]<CUDA_COMPILER_ID>|[$][{]CMAKE_CUDA_COMPILER_ID[}]),NVIDIA>");
  llvm::SmallVector<StringRef> parts;
  for (StringRef rest = argument.text; rest.contains("NVIDIA") && pattern.match(rest, &parts);
       rest = rest.substr(parts[0].end() - rest.data())) {
    const unsigned begin = argument.inner.begin + (parts[0].data() - argument.text.data());
    const unsigned end = begin + parts[0].size();
    if (parts[1].empty())
      site.replace({begin, end}, "$<HIP_COMPILER_ID:NVIDIA,Clang>");
    else
      site.replace({end - 1, end}, ",Clang>");
  }
}

} // namespace

bool servesOtherCompilers(const CMakeFile &script) {
  struct Chain {
    Audience branch = Audience::Anyone;
    bool hasServedNvcc = false;
    bool isInBranchForOthers = false;

    bool isForOthers() const { return isInBranchForOthers || branch == Audience::Others; }
  };
  std::vector<Chain> chains;
  for (const Command &command : script.syntax.commands) {
    if (command.name == "if") chains.push_back({.isInBranchForOthers = !chains.empty() && chains.back().isForOthers()});
    if (hasExpressionForOthers(script.text().slice(command.span.begin, command.span.end))) return true;
    if (chains.empty()) continue;
    Chain &chain = chains.back();
    if (command.name == "endif") {
      chains.pop_back();
    } else if (command.is({"if", "elseif", "else"})) {
      const Audience own = command.name == "else" ? Audience::Anyone : audienceOf(command);
      chain.branch = own == Audience::Anyone && chain.hasServedNvcc ? Audience::Others : own;
      chain.hasServedNvcc |= own == Audience::Nvcc && command.size() == 3;
    } else if (!command.is({"message", "return"}) && chain.isForOthers()) {
      return true;
    }
  }
  return false;
}

bool testsForNvcc(const Command &command, size_t at) {
  const StringRef id = comparedId(command, at);
  return id.contains("NVIDIA") && !id.contains("Clang");
}

void widenCompilerTests(const Site &site) {
  if (site.script.servesOtherCompilers || site.reach != Reach::BothPlatforms) return;
  const Command &command = site.command;
  for (const size_t at : llvm::seq(command.size())) {
    widenExpressions(site, command.arguments[at]);
    if (!testsForNvcc(command, at)) continue;
    site.replace({command.arguments[at].span.begin, command.arguments[at + 2].span.end},
                 "CMAKE_HIP_COMPILER_ID MATCHES \"NVIDIA|Clang\"");
  }
}

} // namespace cu2hip::cmake
