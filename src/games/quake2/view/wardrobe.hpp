// What a level's numbers stand for: models, and each player's body, skin, weapons and voice.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "games/quake2/assets.hpp"
#include "games/quake2/client/client_state.hpp"

namespace mesquite::games::quake2 {

// Whatever the player asked for and the game lacks is the default marine's.
struct Outfit {
  std::string name;
  std::string folder;  // "players/male/"
  std::string icon;
  Model body;
  std::shared_ptr<const formats::Skin> skin;
};

// For one level, whose state it borrows. Nothing is loaded until it is needed.
class Wardrobe {
 public:
  Wardrobe(const Assets& assets, const KnownLevel& level, std::shared_ptr<const formats::LitMap> map);

  // References last until the level's config strings next change.
  const Model& model(int number);
  const Model& model(std::string_view path);
  const Outfit& outfit(int player);
  // As others see it in a player's hands. Weapon 0 is the one that every body has.
  const Model& weapon(int player, int number);
  // A name that starts with a star is in the voice of that entity's player. Null if there is no such sound.
  std::shared_ptr<const formats::Sound> sound(std::string_view name, int entity);

 private:
  void forget_if_changed();
  Outfit dress(std::string_view description);

  const Assets& assets_;
  const KnownLevel& level_;
  std::shared_ptr<const formats::LitMap> map_;
  std::uint32_t config_changes_ = 0;
  std::map<std::string, Model, std::less<>> models_;
  std::map<int, Outfit> outfits_;
};

}  // namespace mesquite::games::quake2
