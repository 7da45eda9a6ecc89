#include "apps/player/demos/demo_list.hpp"

#include <filesystem>

#include <fmt/core.h>

namespace mesquite::player {

std::string DemoList::label() const {
  const std::string name = std::filesystem::path(shown().name).filename().string();
  return demos_.size() > 1 ? fmt::format("{} ({} of {})", name, shown_ + 1, demos_.size()) : name;
}

void DemoList::turn(int direction, const std::function<void(const File&)>& show, const Diagnostics& warn) {
  for (std::size_t index = shown_ + direction; index < demos_.size();) {
    try {
      show(demos_[index]);
      shown_ = index;
      return;
    } catch (const DataError& error) {
      warn(error.what());
      demos_.erase(demos_.begin() + static_cast<std::ptrdiff_t>(index));
      if (direction < 0) index = --shown_ - 1;
    }
  }
}

}  // namespace mesquite::player
