#include "report/json_text.h"

#include "report/text.h"

#include <llvm/Support/ConvertUTF.h>

namespace cu2hip {

std::string jsonText(llvm::function_ref<void(llvm::json::OStream &)> write) {
  std::string raw;
  llvm::raw_string_ostream stream(raw);
  llvm::json::OStream json(stream, /*IndentSize=*/2);
  write(json);
  json.flush();

  const auto isPlain = [](char c) { return c > 0 && c < 0x7f && c != '<' && c != '>' && c != '#'; };
  std::string text;
  for (StringRef rest = raw; !rest.empty();) {
    StringRef run = rest.take_while(isPlain);
    if (rest.front() == '#' && !startsLogCommand(rest)) run = rest.take_front();
    text += run;
    if (run.empty()) {
      run = rest.take_front(std::max<size_t>(1, rest.take_while([](char c) { return (c & 0x80) != 0; }).size()));
      llvm::SmallVector<llvm::UTF16> units;
      llvm::convertUTF8ToUTF16String(run, units);
      for (const llvm::UTF16 unit : units) text += fmt::format("\\u{:04x}", unit);
    }
    rest = rest.drop_front(run.size());
  }
  return text + "\n";
}

} // namespace cu2hip
