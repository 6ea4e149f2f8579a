// The headers that an additive port writes into cu2hip/include, as text.
#pragma once

#include "base/files.h"
#include "fix/fix.h"

#include <map>
#include <optional>
#include <set>

namespace cu2hip {

constexpr StringRef generatedFolder = "cu2hip/include";
constexpr StringRef preludeName = "cu2hip_prelude.h";
/// Starts each generated header. The number changes when `check` can no longer read the headers of an earlier one.
constexpr StringRef generatedMark = "// cu2hip additive header, format 1.";

/// The compilers that must see a piece of a header. Each includes those after it.
enum class Audience : uint8_t { C, Cpp, Hip };

/// The code that calls for a piece.
struct Demand {
  FileId file = 0;
  unsigned offset = 0;
  StringRef rule;
  SharedText subject; ///< The name or the header, as the code spells it.
};

/// Whole lines of a generated header.
struct Piece {
  std::string text;
  Audience audience = Audience::C;
  Demand demand;
};

struct GeneratedHeader {
  std::string text;
  std::vector<Piece> pieces; ///< What it must hold, however the rest is laid out.
};

struct GeneratedHeaders {
  std::map<std::string, GeneratedHeader> files; ///< By the path inside the folder.
  std::map<std::string, Demand> supportHeaders; ///< Without those that they include.
  std::set<fs::path> projectFolders;            ///< Each of these input folders gets all of them.
};

/// The folder at or above the path that holds an additive port's generated headers.
std::optional<fs::path> additiveRootOf(const fs::path &path);

/// Whether a header's text gives the piece to its audience.
bool holdsPiece(StringRef header, const Piece &piece);

} // namespace cu2hip
