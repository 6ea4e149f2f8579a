#pragma once

#include "emulator/runtime/device/block.h"

namespace cu2hip {

struct HangReport {
  std::string text;
  bool namesCause = false; ///< It shows lanes that the spinning lanes of their own wave hold back.
};

/// Says where the threads of the most telling of these stuck blocks are.
HangReport explainHang(const std::vector<Block::Pointer> &blocks);

} // namespace cu2hip
