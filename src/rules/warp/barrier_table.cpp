#include "rules/warp/barrier_table.h"

#include "base/yaml.h"
#include "mapping/embedded.h"

#include <llvm/ADT/StringMap.h>

namespace cu2hip {
namespace {

llvm::StringMap<BarrierOperation> load() {
  constexpr StringRef path = "mappings/tools/barriers.yaml";
  YamlReader yaml(path.str(), embeddedFile(path).str());
  yaml.checkFormatVersion();
  llvm::StringMap<BarrierOperation> operations;
  yaml.forEachPair(yaml.root()["operations"], [&](const YAML::Node &name, const YAML::Node &facts) {
    BarrierOperation &operation = operations[yaml.text(name)];
    yaml.forEachPair(facts, [&](const YAML::Node &key, const YAML::Node &value) {
      if (key.Scalar() == "arrives")
        operation.arrives = yaml.text(value);
      else if (key.Scalar() == "waits")
        operation.waits = yaml.text(value);
      else if (key.Scalar() == "polls")
        operation.polls = yaml.text(value);
      else if (key.Scalar() == "ahead")
        operation.isAhead = yaml.flag(value);
      else if (key.Scalar() == "drops")
        operation.drops = yaml.flag(value);
      else if (key.Scalar() == "object")
        operation.object = yaml.number(value);
      else if (key.Scalar() == "operands")
        operation.operands = yaml.number(value);
      else
        yaml.failOnKey(key, {"arrives", "waits", "polls", "ahead", "drops", "object", "operands"});
    });
  });
  // Only a mistake in the program's own source can cause this.
  if (llvm::Error error = yaml.finish()) llvm::report_fatal_error(std::move(error), /*gen_crash_diag=*/false);
  return operations;
}

} // namespace

const BarrierOperation *findBarrierOperation(StringRef name) {
  static const llvm::StringMap<BarrierOperation> operations = load();
  while (name.contains('.') && !operations.contains(name)) name = name.rsplit('.').first;
  const auto found = operations.find(name);
  return found == operations.end() ? nullptr : &found->second;
}

} // namespace cu2hip
