#include "parse/instance_choice.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/Sema/Sema.h>
#include <clang/Sema/Template.h>
#include <llvm/Support/SaveAndRestore.h>
#include <llvm/Support/xxhash.h>

#include <map>

namespace cu2hip {
namespace {

using namespace clang;

/// Work is counted in bytes of AST, which unlike time are the same on every run.
constexpr size_t bytesPerPart = size_t{128} << 10;
constexpr size_t partsOfBudget = 8;

/// A fact about a template's instances that holds for all parts up to this one.
struct Level {
  uint64_t code = 0;
  size_t part = 0;

  PartKey key() const { return code + part; }
};

/// It keeps the order, and tells numbers apart that differ by a sixteenth.
size_t rankOf(uint64_t number) {
  constexpr unsigned digits = 5;
  const unsigned dropped = std::max<unsigned>(llvm::bit_width(number), digits) - digits;
  return (size_t{dropped} << (digits - 1)) + (number >> dropped);
}

bool isDeviceFunction(const FunctionDecl &function) {
  return llvm::any_of(function.specific_attrs<CUDADeviceAttr>(), [](const Attr *one) { return !one->isImplicit(); });
}

struct Instance {
  uint64_t family = 0; ///< The template, with its type arguments.
  std::vector<Level> values;
};

class Chooser : public ExternalSemaSource {
public:
  Chooser(Sema &sema, const Locator &locator, const TaskTree &tree, UnitFacts &facts)
      : sema(sema), locator(locator), tree(tree), others(tree.coverage), facts(facts) {}

  /// Clang asks this just before it would instantiate all that is pending.
  void ReadPendingInstantiations(SmallVectorImpl<std::pair<ValueDecl *, SourceLocation>> &) override {
    if (!tree.task()) return sema.PendingInstantiations.clear();
    performPending();
  }

private:
  /// Depth first, as Clang does.
  void performPending() {
    const std::deque<Sema::PendingImplicitInstantiation> pending = std::exchange(sema.PendingInstantiations, {});
    std::vector<Instance> instances;
    instances.reserve(pending.size());
    llvm::DenseMap<uint64_t, size_t> largest;
    for (const ValueDecl *declaration : llvm::make_first_range(pending))
      for (const Level &value : instances.emplace_back(describe(*declaration)).values)
        largest[value.code] = std::max(largest[value.code], value.part);

    for (const auto &[request, instance] : llvm::zip(pending, instances)) {
      const auto isCovered = [&](Level value) { return value.part < largest[value.code] || isKnown(value); };
      if (!instance.values.empty() && isKnown({instance.family, partsOfBudget - 1}) &&
          llvm::all_of(instance.values, isCovered))
        continue;
      const size_t before = sema.Context.getAllocator().getBytesAllocated();
      perform(request);
      if (!instance.values.empty()) record(instance, sema.Context.getAllocator().getBytesAllocated() - before);
    }
  }

  void perform(const Sema::PendingImplicitInstantiation &request) {
    auto *function = dyn_cast<FunctionDecl>(request.first);
    if (!function || function->hasAttr<CUDAGlobalAttr>() || isDeviceFunction(*function)) {
      sema.PendingInstantiations.push_back(request);
      return sema.PerformPendingInstantiations();
    }
    const bool isRequired = function->getTemplateSpecializationKind() == TSK_ExplicitInstantiationDefinition;
    sema.InstantiateFunctionDefinition(request.second, function, /*Recursive=*/false, isRequired, /*AtEndOfTU=*/true);
    if (function->isDefined()) function->setInstantiationIsPending(false);
    sema.DefineUsedVTables();
    if (!sema.PendingInstantiations.empty()) sema.runWithSufficientStackSpace(request.second, [&] { descend(); });
  }

  /// Clang's own limit on the depth does not see this recursion.
  void descend() {
    const llvm::SaveAndRestore deeper(depth, depth + 1);
    if (depth < sema.getLangOpts().InstantiationDepth) performPending();
    sema.PendingInstantiations.clear();
  }

  /// With no values if it must be made in any case.
  Instance describe(const ValueDecl &declaration) const {
    const auto *function = dyn_cast<FunctionDecl>(&declaration);
    const FunctionDecl *pattern = function ? function->getTemplateInstantiationPattern() : nullptr;
    const Place place = pattern ? locator.expansionOf(pattern->getLocation()) : Place();
    if (!place || isDeviceFunction(*function)) return {};
    std::string family = fmt::format("{} {} {} {}", tree.task()->team, place.file->path.native(), place.span.begin,
                                     pattern->getNameAsString());
    std::vector<TemplateArgument> values;
    for (const auto &level : sema.getTemplateInstantiationArgs(function))
      for (const TemplateArgument &argument : level.Args) {
        if (argument.getKind() == TemplateArgument::Integral || argument.getKind() == TemplateArgument::Declaration)
          values.push_back(argument);
        else
          family += spellingOf(argument);
        family += ',';
      }
    Instance instance{llvm::xxh3_64bits(family), {}};
    for (const auto &[index, value] : llvm::enumerate(values)) {
      const bool isNumber = value.getKind() == TemplateArgument::Integral &&
                            !value.getIntegralType()->isEnumeralType() && !value.getIntegralType()->isBooleanType() &&
                            !value.getAsIntegral().isNegative();
      const std::string parameter = fmt::format("{} {} {}", instance.family, index, isNumber ? "" : spellingOf(value));
      // A DenseMap keeps the highest numbers for itself.
      instance.values.push_back(
          {llvm::xxh3_64bits(parameter) >> 1, isNumber ? rankOf(value.getAsIntegral().getLimitedValue()) : 0});
    }
    return instance;
  }

  std::string spellingOf(const TemplateArgument &argument) const {
    std::string text;
    llvm::raw_string_ostream out(text);
    sema.Context.getCanonicalTemplateArgument(argument).print(sema.getPrintingPolicy(), out, /*IncludeType=*/false);
    return text;
  }

  bool isKnown(Level level) {
    if (made.contains(level.key())) return true;
    if (!others.contains(level.key())) return false;
    facts.leftToOthers.push_back(level.key());
    return true;
  }

  void addUpTo(Level last) {
    for (Level level = last; level.part <= last.part && !made.contains(level.key()); --level.part) {
      made.add(level.key());
      facts.covered.push_back(level.key());
    }
  }

  void record(const Instance &instance, size_t bytes) {
    for (const Level &value : instance.values) addUpTo(value);
    size_t parts = (bytesByFamily[instance.family] += bytes) / bytesPerPart;
    if (parts == 0) return;
    for (Level level{instance.family}; others.contains(level.key()); ++level.part) ++parts;
    addUpTo({instance.family, std::min(parts, partsOfBudget) - 1});
  }

  Sema &sema;
  const Locator &locator;
  const TaskTree &tree;
  const Coverage &others;
  UnitFacts &facts;
  Coverage made;
  std::map<uint64_t, size_t> bytesByFamily;
  unsigned depth = 0;
};

} // namespace

void chooseInstances(Sema &sema, const Locator &locator, const TaskTree &tree, UnitFacts &facts) {
  sema.addExternalSource(new Chooser(sema, locator, tree, facts));
}

} // namespace cu2hip
