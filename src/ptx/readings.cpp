// Joins the translations of a statement's readings, so that the compiler makes the choice that the preprocessor would.
#include "ptx/statements.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::ptx {
namespace {

using Lines = std::vector<std::string>;

class Joiner {
public:
  Joiner(const Table &table, const Statement &statement, bool sharesFlag)
      : table(table), statement(statement), sharesFlag(sharesFlag) {}

  Translation run() {
    result.lines = linesFor(statement.readings);
    if (statement.isOutsideBraces && statement.readings.variants.size() == 1 &&
        parse(statement.readings.variants.front().assembly.text).instructions.empty())
      refuse({"this PTX stands outside all functions", "declare registers in the function that uses them"});
    return std::move(result);
  }

private:
  void refuse(Refusal refusal) {
    if (!result.refusal) result.refusal = std::move(refusal);
  }

  Lines refuseAsUnknown() {
    refuse({"this PTX cannot be translated for AMD, because the preprocessor supplies a part of it",
            "write the asm statement with plain string literals and operands, and port again"});
    return {};
  }

  Lines linesFor(const Readings &readings) {
    if (!readings.isKnown) return refuseAsUnknown();
    return readings.branches.empty() ? joinVariants(readings) : joinBranches(readings);
  }

  Lines linesFor(const Assembly &assembly) {
    Translation translation = translate(table, assembly, sharesFlag);
    if (translation.refusal) refuse(std::move(*translation.refusal));
    result.headers.merge(translation.headers);
    result.warnings.merge(translation.warnings);
    if (!translation.readsFlag.empty()) result.readsFlag = translation.readsFlag;
    if (!translation.writesFlag.empty()) result.writesFlag = translation.writesFlag;
    return std::move(translation.lines);
  }

  static void addInner(Lines &lines, const Lines &inner) {
    for (const std::string &line : inner) lines.push_back(line.starts_with("#") ? line : "  " + line);
    if (!inner.empty()) lines.back() += ";";
  }

  Lines joinBranches(const Readings &readings) {
    Lines lines{"do {"};
    std::vector<Lines> taken;
    for (const Readings::Branch &branch : readings.branches) {
      lines.push_back(branch.directive);
      if (branch.readings) addInner(lines, taken.emplace_back(linesFor(*branch.readings)));
    }
    if (!taken.empty() && llvm::all_equal(taken)) return taken.front();
    if (!statement.hasOwnLines) return refuseAsUnknown();
    lines.insert(lines.end(), {"#endif", "} while (0)"});
    return lines;
  }

  Lines joinVariants(const Readings &readings) {
    std::vector<StringRef> keys;
    std::vector<Lines> forms;
    for (const Variant &variant : readings.variants) {
      Lines lines = linesFor(variant.assembly);
      const size_t index = llvm::find(keys, variant.key) - keys.begin();
      // The key does not show what macros do to the operands.
      if (index < keys.size() && forms[index] != lines) return refuseAsUnknown();
      if (index < keys.size()) continue;
      keys.emplace_back(variant.key);
      forms.push_back(std::move(lines));
    }
    if (readings.key.empty() || result.refusal) return forms.front();

    Lines lines{"do {", fmt::format("  constexpr int ptx_form = cu2hip::ptx::form_of({}, {});", readings.key,
                                    llvm::join(keys, ", "))};
    for (const auto [index, form] : llvm::enumerate(forms)) {
      std::vector<std::string> tests;
      for (const auto [other, otherForm] : llvm::enumerate(forms))
        if (otherForm == form) tests.push_back(fmt::format("ptx_form == {}", other));
      if (llvm::is_contained(llvm::ArrayRef(forms).take_front(index), form)) continue;
      Lines guarded = form;
      guarded.front().insert(0, fmt::format("if ({}) ", llvm::join(tests, " || ")));
      addInner(lines, guarded);
    }
    lines.emplace_back("} while (0)");
    return lines;
  }

  const Table &table;
  const Statement &statement;
  bool sharesFlag;
  Translation result;
};

} // namespace

Translation translate(const Table &table, const Statement &statement, bool sharesFlag) {
  return Joiner(table, statement, sharesFlag).run();
}

} // namespace cu2hip::ptx
