#include "vfs/wad_stack.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/error.hpp"

namespace mesquite::vfs {

WadStack::WadStack(std::vector<Wad> wads) : wads_(std::move(wads)) {
  for (const Wad& wad : wads_) {
    lumps_.insert(lumps_.end(), wad.lumps().begin(), wad.lumps().end());
    file_ends_.push_back(lumps_.size());
  }
  latest_.reserve(lumps_.size());
  for (std::size_t i = 0; i < lumps_.size(); ++i) latest_[lumps_[i].name] = i;
}

const Lump* WadStack::find(Name8 name) const {
  const auto found = latest_.find(name);
  return found == latest_.end() ? nullptr : &lumps_[found->second];
}

const Lump& WadStack::require(Name8 name) const {
  if (const Lump* lump = find(name)) return *lump;
  throw DataError(wads_.front().file().name, fmt::format("it has no lump {}", printable(name.text())),
                  "Check that it is the whole game, and the one that any mod or demo was made for.");
}

std::span<const Lump> WadStack::from(const Lump& lump) const {
  const auto first = static_cast<std::size_t>(&lump - lumps_.data());
  return lumps().subspan(first, *std::ranges::upper_bound(file_ends_, first) - first);
}

std::vector<const Lump*> WadStack::section(char letter) const {
  const auto marker = [letter](std::size_t letters, const char* suffix) {
    return Name8(std::string(letters, letter) + suffix);
  };
  const std::array starts{marker(1, "_START"), marker(2, "_START")};
  const std::array ends{marker(1, "_END"), marker(2, "_END")};

  std::vector<const Lump*> members;
  std::size_t i = 0;
  for (const std::size_t file_end : file_ends_) {
    for (bool inside = false; i < file_end; ++i) {
      const Lump& lump = lumps_[i];
      if (lump.name == starts[0] || lump.name == starts[1]) {
        inside = true;
      } else if (lump.name == ends[0] || lump.name == ends[1]) {
        inside = false;
      } else if (inside && !lump.bytes.empty()) {
        members.push_back(&lump);
      }
    }
  }
  return members;
}

}  // namespace mesquite::vfs
