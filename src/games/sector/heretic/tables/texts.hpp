// The game's words, which a LANGUAGE lump can replace, as Blasphemer's does.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "games/sector/level.hpp"
#include "vfs/wad_stack.hpp"

namespace mesquite::games::sector::heretic {

using Phrases = std::map<std::string, std::string, std::less<>>;

// The English ones: `KEY = "text" "more";` under a heading such as `[enu default]`. What makes no sense is passed over.
Phrases read_language(std::string_view text);

class Texts {
 public:
  explicit Texts(const vfs::WadStack& wads);

  // By the names that LANGUAGE lumps use: "TXT_ARTIEGG", "MNU_SMITE", "MNU_COTD". Empty for an unknown name.
  std::string_view operator[](std::string_view key) const;

  // Each is empty if it has none.
  std::string_view map_title(PlaceInCampaign place) const;
  std::string_view story(int episode) const;

 private:
  Phrases replaced_;
};

}  // namespace mesquite::games::sector::heretic
