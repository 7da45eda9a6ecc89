// Read This! and the episodes' endings: text in pages, with commands that start with a caret.
#pragma once

#include <string_view>
#include <vector>

namespace mesquite::games::wolf {

// Each without the line that opens it.
std::vector<std::string_view> pages_of(std::string_view article);

}  // namespace mesquite::games::wolf
