// What the generated headers must say, before it is laid out.
//
//   cublas_v2.h, cub/cub.cuh ...    include HIP's header, and then the parts for the libraries that CUDA's brings
//   cu2hip_for_cublas.h ...         a part: one library's support headers, declarations and macros
//   cu2hip_enter.h, _leave.h        stand around HIP's headers, and hide from them the macros that would change them
#pragma once

#include "model/model.h"
#include "rules/additive/generated_headers.h"

namespace cu2hip {

/// The places in a header, in order. All but `Macro` stand between cu2hip_enter.h and cu2hip_leave.h.
enum class Slot : uint8_t { Setting, EarlyInclude, Include, Support, LateSupport, Declaration, Macro };

struct PlannedHeader {
  std::map<std::pair<Slot, std::string>, Piece> pieces; ///< A support header stands there by its name alone.
  std::set<std::string> parts;
  std::optional<Demand> demand;

  void add(Slot slot, std::string text, Audience audience, const Demand &reason);
};

class HeaderPlan {
public:
  explicit HeaderPlan(const Model &model);

  /// The header of that path, which stands for the toolkit's.
  PlannedHeader &addHeader(StringRef path, const Entry &header, const Demand &demand);
  /// A header that is not ours, and that must not see the shielded macros.
  void addShield(StringRef path, const Demand &demand);
  /// The header by which a source's own lines for AMD get a support header.
  void addSupportEntrance(StringRef header, const Demand &demand);

  /// Adds to the part that the demand's units see. `entry` is the name that the text is about, if any.
  void add(Slot slot, std::string text, const Entry *entry, const Demand &demand);
  void addSupport(StringRef header, const Entry *entry, const Demand &demand);
  /// Brings HIP's name along with its part, which some units see without the name's own header.
  void addHeadersOf(const Entry &entry, const Demand &demand);
  /// Adds an include to the part for the library of one of CUDA's headers.
  void addWith(const Entry &header, std::string include, const Demand &demand);
  /// Adds to the part that every header brings.
  void addToCore(Slot slot, std::string text, Audience audience, const Demand &demand);
  void shield(StringRef macro, const Demand &demand) { shielded.try_emplace(macro.str(), demand); }
  /// The program's `warpSize` is 32, and HIP's own takes another name.
  void replaceWarpSize(const Demand &demand) { warpSizeDemand = warpSizeDemand.value_or(demand); }

  Audience audienceOf(const Demand &demand) const;
  bool hasFramework() const { return usesFramework; }
  /// Whether some unit with this file includes a generated header.
  bool isSeenBy(const File &file) const;
  bool isSeenBy(const Unit &unit) const;

  static constexpr StringRef corePart = "runtime";
  std::map<std::string, PlannedHeader> headers, shields, entrances, parts;
  std::map<std::string, Demand> shielded;
  std::optional<Demand> warpSizeDemand;

private:
  StringRef partOf(const Library &library) const;
  std::set<StringRef> partsOf(const Entry &header) const;
  std::set<std::string> hipHeadersOf(const Library &library, const Demand &demand) const;
  void addWhereSeen(Slot slot, std::string text, llvm::ArrayRef<StringRef> candidates, const Demand &demand);

  const Model &model;
  std::set<const Library *> coreLibraries;
  StringRef driverPart;
  llvm::StringMap<StringRef> partsByHipHeader;
  std::map<const Unit *, std::set<StringRef>> partsByUnit;
  bool usesFramework = false;
};

/// Lays the plan out.
GeneratedHeaders writeHeaders(HeaderPlan plan);

} // namespace cu2hip
