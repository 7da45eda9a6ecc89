#include "vfs/wad_stack.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"

namespace mesquite::vfs {
namespace {

// The letter of a marker such as F_START or SS_END, or else 0.
char marked_section(std::string_view name, std::string_view suffix) {
  if (!name.ends_with(suffix)) return 0;
  name.remove_suffix(suffix.size());
  return name.size() == 1 || (name.size() == 2 && name[0] == name[1]) ? name[0] : '\0';
}

// Whether it has a flat's size, or a sprite's name: four characters, a frame and a rotation.
bool has_shape_for(char letter, const Lump& lump) {
  if (letter == 'F') return lump.bytes.size() == 64 * 64;
  const std::string_view name = lump.name.text();
  return letter == 'S' && (name.size() == 6 || name.size() == 8) && name[4] >= 'A' && name[5] >= '0' && name[5] <= '8';
}

struct FileSection {
  std::vector<const Lump*> marked;
  std::vector<const Lump*> loose;  // Outside all markers, but of the right shape.
};

FileSection section_of_file(std::span<const Lump> lumps, char letter) {
  FileSection found;
  bool is_inside = false;
  bool is_inside_another = false;
  for (const Lump& lump : lumps) {
    if (const char started = marked_section(lump.name.text(), "_START")) {
      (started == letter ? is_inside : is_inside_another) = true;
    } else if (const char ended = marked_section(lump.name.text(), "_END")) {
      // The original's section runs from the last start to the last end, so a mod may rely on the game's start.
      if (ended == letter && !is_inside) std::ranges::copy(std::exchange(found.loose, {}), back_inserter(found.marked));
      (ended == letter ? is_inside : is_inside_another) = false;
    } else if (!lump.bytes.empty() && (is_inside || (!is_inside_another && has_shape_for(letter, lump)))) {
      (is_inside ? found.marked : found.loose).push_back(&lump);
    }
  }
  return found;
}

}  // namespace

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
  std::vector<const Lump*> members;
  std::unordered_set<Name8> names;  // Of the first `named` members.
  std::size_t named = 0;
  std::size_t file_start = 0;
  for (const std::size_t file_end : file_ends_) {
    const auto [marked, loose] = section_of_file(lumps().subspan(file_start, file_end - file_start), letter);
    for (const Lump* lump : loose) {
      while (named < members.size()) names.insert(members[named++]->name);
      if (names.contains(lump->name)) members.push_back(lump);
    }
    members.insert(members.end(), marked.begin(), marked.end());
    file_start = file_end;
  }
  return members;
}

}  // namespace mesquite::vfs
