// A WAD's entries as the readers of the Doom family take them. These throw DataError.
#pragma once

#include <string>
#include <vector>

#include "formats/doom/textures.hpp"
#include "study/files/entry.hpp"

namespace mesquite::study {

// A lump, and what it borrows from.
class HeldLump {
 public:
  explicit HeldLump(const Entry& entry);
  HeldLump(const HeldLump&) = delete;
  HeldLump& operator=(const HeldLump&) = delete;
  ~HeldLump() = default;

  const vfs::Lump& operator*() const { return lump_; }

 private:
  File file_;
  std::string holder_name_;
  vfs::Lump lump_;
};

// In Doom's form or in Strife's, whichever fills the lump.
std::vector<formats::doom::TextureRecipe> read_recipes(const Entry& textures);

// Of Format::Texture. Its bytes are the recipe as text, with the patches by name if its own WAD names them.
const formats::doom::TextureRecipe& recipe_of(const Entry& texture);

}  // namespace mesquite::study
