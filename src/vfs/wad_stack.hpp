// WADs mounted in order: a later lump hides an earlier one of the same name.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "vfs/wad.hpp"

namespace mesquite::vfs {

class WadStack {
 public:
  explicit WadStack(std::vector<Wad> wads);

  std::span<const Wad> wads() const { return wads_; }
  // All of them, hidden ones too, in load order.
  std::span<const Lump> lumps() const { return lumps_; }

  const Lump* find(Name8 name) const;
  // Throws DataError if there is none.
  const Lump& require(Name8 name) const;

  // The lump and those after it in its own file, as a map's marker is followed by its parts. `lump` is from this stack.
  std::span<const Lump> from(const Lump& lump) const;

  // The non-empty lumps between X_START and X_END, or XX_START and XX_END, of every file, in load order. Flats ('F')
  // and sprites ('S') also count before an end without a start, and without markers if they replace an earlier file's.
  std::vector<const Lump*> section(char letter) const;

 private:
  std::vector<Wad> wads_;
  std::vector<Lump> lumps_;
  std::vector<std::size_t> file_ends_;
  std::unordered_map<Name8, std::size_t> latest_;
};

}  // namespace mesquite::vfs
