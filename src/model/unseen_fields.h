#pragma once

#include "model/model.h"

namespace cu2hip {

/// A read of a member with the name of one of CUDA's fields, in code that no parse gave types.
struct UnseenField {
  TokenId member = 0;
  /// As `prop.major`, where the file declares `prop` with the field's struct. Empty where the object's type is unknown.
  TokenRange access;
};

/// For the fields that have the topic. It leaves out what a support header's function is already given.
std::vector<UnseenField> findUnseenFields(const Model &model, const File &file, Topic topic);

} // namespace cu2hip
