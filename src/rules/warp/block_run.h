// Which threads of one block get to each event of a trace.
#pragma once

#include "rules/warp/thread_values.h"
#include "rules/warp/trace.h"

namespace cu2hip {

class BlockRun {
public:
  using Certainty = ThreadValue::Certainty;

  BlockRun(UnitContext &context, Variables &variables, const Trace &trace, Block block)
      : context(context), variables(variables), trace(trace), evaluator(context, variables, block) {}

  /// Whether the thread fails a condition on the way, by a value that is at least as sure as `atLeast`.
  bool misses(const Arm *arm, unsigned thread, Certainty atLeast = Certainty::Threshold);
  /// Whether all threads are sure to go the same way from `outer` to `inner`.
  bool isUniform(const Arm *inner, const Arm *outer = nullptr);
  bool isReadable(const Arm *arm);
  /// Whether one thread can be in the first arm while another is in the second.
  bool canBeIn(const Arm *first, unsigned thread, const Arm *second, unsigned other);
  /// The outermost arm around `first` that `other` stays out of, if it is in `second`.
  const Arm *partingArm(const Arm *first, const Arm *second, unsigned other);
  /// Whether the predicate holds for two different threads of one aligned run of `lanes`, where the first may get to
  /// `first` and the second to `second`.
  bool anyPair(unsigned lanes, const Arm *first, const Arm *second, Certainty atLeast,
               llvm::function_ref<bool(unsigned, unsigned)> predicate);
  const Address &addressOf(const Event &access);

  UnitContext &context;
  Variables &variables;
  const Trace &trace;
  Evaluator evaluator;

private:
  struct Outcome {
    ThreadValues condition;
    std::vector<bool> takesArm; ///< By thread, where the condition is a number.
  };
  const Outcome &outcomeOf(const Arm &arm);

  std::map<const Arm *, Outcome> outcomes;
  std::map<const Event *, Address> addresses;
};

} // namespace cu2hip
