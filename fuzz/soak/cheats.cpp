#include "fuzz/soak/cheats.hpp"

namespace mesquite::soak {

Cheats cheats_of(std::string_view game_id) {
  if (game_id.starts_with("wolf3d") || game_id.starts_with("spear")) return {"iddqd", {"mli"}, {"idkfa"}};
  if (game_id.starts_with("heretic") || game_id.starts_with("blasphemer")) {
    return {"quicken",
            {"rambo", "skel", "gimmez0", "shazam", "ravmap"},
            {"kitty", "kitty", "cockadoodledoo", "massacre", "iddqd", "idkfa", "engage1#"}};
  }
  if (game_id.starts_with("hexen")) {
    return {"satan",
            {"nra", "locksmith", "indiana", "sherlock", "mapsco"},
            {"casper", "casper", "deliverance", "butcher", "init", "shadowcaster#", "puke0#", "puke1#", "visit0#"}};
  }
  if (game_id.starts_with("strife")) {
    return {"omnipotent",
            {"boomstix", "jimmy", "donnytrump", "lego", "pumpupb", "pumpupi", "pumpupt", "pumpuph", "topo", "gps"},
            {"elvis", "elvis", "stonecold", "scoot#", "spin0#", "rift0#", "rift3#"}};
  }
  if (game_id.starts_with("quake2")) return {"god", {"give all"}, {"noclip", "notarget", "kill", "gamemap @"}};
  if (game_id.find("quake") != std::string_view::npos)
    return {"god", {"impulse 9", "impulse 255"}, {"noclip", "fly", "notarget", "kill", "restart", "changelevel @"}};
  return {"iddqd",
          {"idkfa", "idchoppers", "idbeholds", "idbeholdi", "idbeholda", "idbeholdl", "iddt", "idmypos"},
          {"idclip", "idclip", "idbeholdv", "idmus1#", "idclev1#"}};
}

}  // namespace mesquite::soak
