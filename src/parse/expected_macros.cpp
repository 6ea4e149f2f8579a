#include "parse/expected_macros.h"

#include "parse/passes.h"

namespace cu2hip {
namespace {

/// For one condition. It ends macros that name themselves, or that double at each step.
constexpr unsigned mostExpansions = 256;

/// The parser is Clang, for C++ on Linux, with no compiler for a GPU.
constexpr StringRef predefined[] = {"__cplusplus", "__clang__", "__GNUC__", "__linux__", "__linux", "linux",
                                    "__unix__",    "__unix",    "unix",     "NULL",      "M_PI"};
constexpr StringRef foreignPrefixes[] = {"WIN32", "WIN64",     "_WIN",   "__WIN",    "_MSC_",
                                         "_M_",   "__APPLE",   "__MACH", "__CYGWIN", "__MINGW",
                                         "__QNX", "__ANDROID", "__HIP",  "__MUSA",   "__CUDACC_RTC"};

Value valueFor(Truth truth) { return truth == Truth::Unknown ? Value() : Value{truth == Truth::Yes}; }

} // namespace

ExpectedMacros::ExpectedMacros(const Tables &tables, const MacroIndex &index, const Unit &unit,
                               llvm::ArrayRef<std::string> flags)
    : tables(tables), index(index) {
  for (const StringRef name : predefined) macros[name].isDefined = Truth::Yes;
  for (const StringRef name : {"__CUDACC__", "__NVCC__"}) macros[name].isDefined = unit.isCuda ? Truth::Yes : Truth::No;
  macros[devicePassMacro] = {};
  for (const StringRef flag : flags) {
    const auto [name, text] = flag.drop_front(2).split('=');
    Macro &macro = macros[name] = {flag.starts_with("-D") ? Truth::Yes : Truth::No};
    if (int64_t number = 1; !flag.contains('=') || !text.getAsInteger(0, number)) macro.number = number;
  }
}

void ExpectedMacros::note(const File &file, const Directive &line, Truth isTaken) {
  if (isTaken == Truth::No) return;
  const StringRef name = file.scan.spelling(line.operands().begin);
  const Truth wanted = line.name == "define" ? Truth::Yes : Truth::No;
  const bool isSure = isTaken == Truth::Yes || definedness(name) == wanted;
  macros[name] = {isSure ? wanted : Truth::Unknown, isTaken == Truth::Yes ? definitionIn(file, line) : std::nullopt};
}

ExpectedMacros::Answer ExpectedMacros::test(const File &file, const Directive &line) {
  expansions = 0;
  askedSystem = false;
  if (!line.hasCondition()) return {Truth::Yes};
  const Truth holds = line.name.ends_with("def") ? definedness(file.scan.spelling(line.operands().begin))
                                                 : evaluate(file, line.operands(), *this).truth();
  return {line.name.ends_with("ndef") ? negated(holds) : holds, askedSystem};
}

Truth ExpectedMacros::definedness(StringRef name) {
  if (const auto known = macros.find(name); known != macros.end()) return known->second.isDefined;
  if (llvm::any_of(foreignPrefixes, [&](StringRef prefix) { return name.starts_with(prefix); })) return Truth::No;
  if (tables.find(name) || tables.findRuleFacts(name)) return Truth::Unknown;
  if (!index.find(name).empty()) return Truth::No;
  askedSystem = true;
  return name.starts_with("_") ? Truth::Unknown : Truth::No;
}

Value ExpectedMacros::isDefined(StringRef name) { return valueFor(definedness(name)); }

Value ExpectedMacros::valueOf(StringRef name) {
  if (name == "true" || name == "false") return {name == "true"};
  if (const Truth defined = definedness(name); defined != Truth::Yes) return valueFor(defined);
  const Macro macro = macros.lookup(name);
  if (!macro.definition || macro.definition->parameters || ++expansions > mostExpansions ||
      !staysWhole(macro.definition->file->scan, macro.definition->body))
    return {macro.number};
  return evaluate(*macro.definition->file, macro.definition->body, *this);
}

} // namespace cu2hip
