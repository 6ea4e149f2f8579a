#pragma once

#include "buildfiles/common/build_file.h"

namespace cu2hip {

/// A file of src/buildfiles/assets, with the facts of nvcc.yaml in place of its `@names@`.
std::string assetText(const BuildContext &context, StringRef name);

/// The text with every `from` replaced.
std::string replaced(StringRef text, StringRef from, StringRef to);

/// The words on lines that fit the page, of which the first starts at `column`.
std::string wrapped(const std::vector<std::string> &words, size_t column, StringRef lineEnd);

/// Has the port write the asset into `folder`, once.
void addAsset(const BuildContext &context, const fs::path &folder, StringRef name, std::vector<AddedFile> &added);

} // namespace cu2hip
