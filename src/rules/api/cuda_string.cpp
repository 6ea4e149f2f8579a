#include "base/spelling.h"
#include "rules/rule.h"
#include "rules/shared/file_context.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

/// Adjacent literals are one string.
TokenRange stringAt(const Scan &scan, TokenId first) {
  TokenId end = first;
  while (scan.is(end, tok::string_literal) && scan[end].directive == scan[first].directive) ++end;
  return {first, end};
}

bool unitUses(const FileContext &context, Topic topic) {
  return context.anyFileOfUnits(
      [&](const File &file) {
        return llvm::any_of(context.model.files[file.id].uses,
                            [&](const Use &use) { return context.tables.hasTopic(use.name, topic); });
      },
      StringRef(topic.name));
}

/// The run-time compiler has no support headers, so only plain renames can be made.
void portSourceWord(FileContext &context, Span span) {
  const StringRef word = context.scan.textOf(span);
  const Entry *entry = context.tables.find(word);
  if (!entry || entry->kind == Kind::Namespace) return;
  if (!entry->library->support.empty() || !entry->unsupported.empty() || context.tables.hasTopic(word, "compiler"))
    context.warning(span.begin,
                    fmt::format("'{}' is missing or differs on AMD, and this source is compiled at run time", word),
                    fmt::format("port it by hand; 'cu2hip explain {}' tells how", word));
  else if (entry->isRenamed())
    context.fix().replace(span, entry->hip);
}

void portSource(FileContext &context, Span literal) {
  const StringRef text = context.scan.text.take_front(literal.end);
  for (unsigned at = literal.begin; at < literal.end; ++at) {
    if (text[at] == '\\') ++at;
    if (at >= literal.end || text.take_front(at).ends_with("\\") || !isWordCharacter(text[at])) continue;
    const StringRef path =
        text.substr(at).take_until([](char c) { return !isWordCharacter(c) && c != '.' && c != '/'; });
    const Entry *header =
        text.take_front(at).rtrim("<\"\\ ").ends_with("include") ? context.tables.findHeader(path) : nullptr;
    const unsigned size = header ? path.size() : text.substr(at).take_while(isWordCharacter).size();
    if (header && header->isRenamed()) context.fix().replace({at, at + size}, hipHeaderPath(*header, path));
    if (!header) portSourceWord(context, {at, at + size});
    at += size - 1;
  }
}

void checkName(FileContext &context, TokenId token, StringRef value) {
  const Scan &scan = context.scan;
  const unsigned offset = scan[token].span.begin;
  const StringRef file = value.substr(value.find_last_of("/\\") + 1);
  const Entry *library = context.tables.findRuleFacts(file.split('.').first);
  if (library && llvm::is_contained(library->topics, "library-file") &&
      (file.contains(".so") || file.ends_with(".dll")) && !value.contains(' '))
    context.warning(offset, fmt::format("'{}' is NVIDIA's library, which an AMD machine does not have", file),
                    fmt::format("load {} there, and look up HIP's names in it", library->hip));

  const std::optional<TokenId> open = scan.is(token + 1, tok::r_paren) ? openerOf(scan, token + 1) : std::nullopt;
  const Entry *function =
      open && context.tables.hasTopic(scan.spelling(*open - 1), "finds-symbol") ? context.tables.find(value) : nullptr;
  if (function && function->kind == Kind::Function)
    context.warning(offset, fmt::format("this looks up '{}' by name, which AMD's libraries do not export", value),
                    function->isRenamed() ? fmt::format("look up '{}' on AMD", function->hip) : "do without it on AMD");

  // A table of names, or a function that returns them, prints the same text as before.
  const Entry *status = context.tables.find(value);
  const bool isOperand = scan.is(token + 1, tok::r_paren) || scan.is(token - 1, tok::l_paren) ||
                         llvm::any_of(std::array{token - 1, token + 1}, [&](TokenId id) {
                           return scan.is(id, tok::equalequal) || scan.is(id, tok::exclaimequal);
                         });
  if (status && status->kind == Kind::Constant && status->isRenamed() && isOperand && unitUses(context, "names-error"))
    context.warning(offset, fmt::format("on AMD, the name of this status is '{}'", status->hip),
                    "if this is compared with a status's name, compare the status itself");
}

/// As in `#define LOAD(name) dlsym(library, #name)`.
bool looksUpItsArgument(const FileContext &context, StringRef macro) {
  return llvm::any_of(context.model.macros.find(macro), [&](const MacroDefinition &definition) {
    const Scan &scan = definition.file->scan;
    bool finds = false;
    for (TokenId id = definition.body.begin; id < definition.body.end; ++id) {
      finds |= context.tables.hasTopic(scan.spelling(id), "finds-symbol");
      if (finds && scan.is(id, tok::hash)) return true;
    }
    return false;
  });
}

void checkLoaderMacros(FileContext &context) {
  const Scan &scan = context.scan;
  context.forEachUse([&](const Use &use) {
    if (use.is(Kind::Function) && use.entry->takesHipName() && scan.is(use.tokens.begin - 1, tok::l_paren) &&
        looksUpItsArgument(context, scan.spelling(use.tokens.begin - 2)))
      context.warning(use.span.begin,
                      fmt::format("this now looks up '{}' by name, which only AMD's libraries export", use.hip),
                      fmt::format("on NVIDIA, look up '{}' and call it with CUDA's types", use.name));
  });
}

void portStrings(FileContext &context) {
  checkLoaderMacros(context);
  const Scan &scan = context.scan;
  for (TokenId id = 0; id < scan.tokens.size(); ++id) {
    const Directive *line = scan.directiveOf(id);
    if (!scan.is(id, tok::string_literal) || (line && line->name != "define")) continue;
    const TokenRange string = stringAt(scan, id);
    const Span span = scan.spanOf(string);
    const StringRef value = scan.textOf(span).trim('"');
    const bool isOneWord = !value.contains(' ');
    if (value.contains(".version ") && value.contains(".target sm_")) {
      context.error(span.begin, "this string holds PTX, which AMD cannot load",
                    "compile its source with hipcc --genco, or at run time with hipRTC");
    } else if ((value.contains("__global__") || value.contains("__device__")) && value.contains('(') &&
               unitUses(context, "compiles-source")) {
      for (TokenId part = string.begin; part < string.end; ++part) portSource(context, scan[part].span);
    } else if (isOneWord && value.rfind('.') > 0 &&
               (value.ends_with(".ptx") || value.ends_with(".cubin") || value.ends_with(".fatbin")) &&
               unitUses(context, "loads-code")) {
      context.warning(span.begin, "this names a file of NVIDIA code, which AMD cannot load",
                      "build a code object for AMD with hipcc --genco, and load that there");
    } else if ((value.starts_with("--gpu-architecture") || value.starts_with("-arch=")) && context.settings.plain &&
               unitUses(context, "compiles-source")) {
      context.warning(span.begin, "this option names an NVIDIA architecture to the run-time compiler",
                      "on AMD pass --offload-arch= with the device's gcnArchName, or leave it out");
    } else if (isOneWord) {
      checkName(context, id, value);
    }
    id = string.end - 1;
  }
}

} // namespace

const Rule rules::cudaString{.name = "cuda-string",
                             .family = Family::Api,
                             .readFile = portStrings,
                             .kind = FixKind::Renaming,
                             .message = "this string holds CUDA that is compiled at run time"};

} // namespace cu2hip
