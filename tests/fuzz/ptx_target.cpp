#include "fuzz.h"
#include "mapping/embedded.h"
#include "ptx/translate.h"

void cu2hip::fuzz(const std::string &text) {
  static const ptx::Table table = llvm::cantFail(ptx::loadTable("ptx.yaml", embeddedFile("mappings/ptx.yaml").str()));
  static constexpr const char *constraints[][4] = {
      {"=r", "r", "r", "r"}, {"+l", "l", "l", "n"}, {"=f", "f", "f", "f"}, {"=h", "=r", "l", "d"}};
  ptx::Assembly assembly{text, {}};
  for (const char *constraint : constraints[text.size() % std::size(constraints)])
    assembly.operands.push_back({constraint, "x", assembly.operands.size() != 1, assembly.operands.size() == 1});
  isPtx(table, assembly);
  const ptx::Translation translation = translate(table, assembly, text.size() % 3 == 0);
  require(!translation.refusal || !translation.refusal->message.empty(), "a refusal gives no reason");
}
