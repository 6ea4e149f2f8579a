#include "verify/compiler_output.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace {

constexpr size_t maxErrors = 100, maxPlaces = 100, maxLineBytes = 8192, maxMessageBytes = 500;

/// Splits "a.cu:3:5: rest", "a.cu:3: rest" or nvcc's "a.cu(3): rest". The place is the first that could be one.
std::optional<std::pair<CompilerPlace, StringRef>> splitPlace(StringRef line) {
  for (size_t at = 0; (at = line.find_first_of(":(", at + 1)) != StringRef::npos;) {
    CompilerPlace place{line.take_front(at).str()};
    StringRef rest = line.substr(at + 1);
    if (rest.consumeInteger(10, place.line) || (line[at] == '(' && !rest.consume_front(")"))) continue;
    if (StringRef more = rest; more.consume_front(":") && !more.consumeInteger(10, place.column)) rest = more;
    if (rest.consume_front(":") || rest == ",") return std::pair(std::move(place), rest.ltrim());
  }
  return std::nullopt;
}

/// What follows a label such as "fatal error:", "error #20-D:" or "ptxas error   :".
std::optional<StringRef> afterErrorLabel(StringRef text, bool allowsPrefix) {
  static const llvm::Regex label("(^| )((fatal |catastrophic |internal )?[Ee]rror|fatal)( #[0-9A-Z-]+)? *: *");
  llvm::SmallVector<StringRef> parts;
  if (!label.match(text, &parts) || (!allowsPrefix && parts[0].begin() != text.begin())) return std::nullopt;
  return text.substr(parts[0].end() - text.begin());
}

class ErrorReader {
public:
  explicit ErrorReader(const fs::path &folder) : folder(folder) {}

  void read(StringRef line) {
    StringRef rest = line.ltrim();
    const bool isIndented = rest.size() < line.size();
    if (rest.consume_front("In file included from ") || (isIndented && rest.consume_front("from "))) {
      if (auto split = splitPlace(rest)) leading.push_back(std::move(split->first));
    } else if (isIndented) {
      // nvcc's "instantiation of ... at line 3 of a.cu". Other indented lines quote the source.
      CompilerPlace place;
      rest = rest.rsplit(" at line ").second;
      if (!rest.consumeInteger(10, place.line) && rest.consume_front(" of ")) {
        place.path = rest.str();
        addPlace(std::move(place));
      }
    } else if (auto split = splitPlace(line)) {
      readPlaced(std::move(split->first), split->second);
    } else if (const std::optional<StringRef> message = afterErrorLabel(line, true)) {
      // The driver's word that one of its tools failed adds nothing to what the tool has said.
      const bool isEcho = message->contains("command failed with exit code") || message->contains("aborted due to") ||
                          message->starts_with("too many errors");
      const StringRef tool = line.take_until([](char c) { return c == ' ' || c == ':'; });
      if (errors.empty() || !isEcho) addError(tool == "error" ? message->str() : fmt::format("{}: {}", tool, *message));
    }
  }

  std::vector<CompilerError> errors;

private:
  void readPlaced(CompilerPlace place, StringRef rest) {
    if (const std::optional<StringRef> message = afterErrorLabel(rest, false)) {
      addError(*message);
      addPlace(std::move(place));
      for (CompilerPlace &includer : llvm::reverse(leading)) addPlace(std::move(includer));
    } else if (rest.starts_with("required from")) {
      return leading.push_back(std::move(place));
    } else if (rest.starts_with("note")) {
      addPlace(std::move(place));
    }
    leading.clear();
  }

  void addError(StringRef message) { errors.push_back({message.take_front(maxMessageBytes).str(), {}}); }

  void addPlace(CompilerPlace place) {
    if (errors.empty() || errors.back().places.size() >= maxPlaces || place.line == 0) return;
    if (!place.path.native().starts_with('<')) place.path = resolved(folder / place.path);
    errors.back().places.push_back(std::move(place));
  }

  const fs::path &folder;
  std::vector<CompilerPlace> leading; ///< Places that are printed before the error that they lead to.
};

} // namespace

std::vector<CompilerError> readErrors(StringRef output, const fs::path &folder) {
  ErrorReader reader(folder);
  for (const StringRef line : llvm::split(output, '\n'))
    if (reader.errors.size() < maxErrors) reader.read(line.take_front(maxLineBytes).rtrim());
  return std::move(reader.errors);
}

} // namespace cu2hip
