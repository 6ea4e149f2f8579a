#pragma once

#include "base/error.h"

#include <string>

namespace cu2hip {

/// From the rule's page in docs/rules.
struct RuleHelp {
  std::string summary;   ///< The first sentence, as plain text.
  std::string paragraph; ///< The first paragraph, as plain text.
  std::string markdown;  ///< The whole page, without its title or its links to other pages.
};

RuleHelp helpFor(StringRef rule);

} // namespace cu2hip
