#include "games/sector/heretic/tables/texts.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::sector::heretic {
namespace {

struct DefaultText {
  std::string_view key;
  std::string_view text;
};

// clang-format off
constexpr DefaultText defaults[] = {
    // The names of things, episodes, skills and maps.
    {"TXT_GOTBLUEKEY", "BLUE KEY"}, {"TXT_GOTYELLOWKEY", "YELLOW KEY"}, {"TXT_GOTGREENKEY", "GREEN KEY"},
    {"TXT_ARTIHEALTH", "QUARTZ FLASK"}, {"TXT_ARTIFLY", "WINGS OF WRATH"},
    {"TXT_ARTIINVULNERABILITY", "RING OF INVINCIBILITY"}, {"TXT_ARTITOMEOFPOWER", "TOME OF POWER"},
    {"TXT_ARTIINVISIBILITY", "SHADOWSPHERE"}, {"TXT_ARTIEGG", "MORPH OVUM"}, {"TXT_ARTISUPERHEALTH", "MYSTIC URN"},
    {"TXT_ARTITORCH", "TORCH"}, {"TXT_ARTIFIREBOMB", "TIME BOMB OF THE ANCIENTS"}, {"TXT_ARTITELEPORT", "CHAOS DEVICE"},
    {"TXT_ITEMHEALTH", "CRYSTAL VIAL"}, {"TXT_ITEMBAGOFHOLDING", "BAG OF HOLDING"},
    {"TXT_ITEMSHIELD1", "SILVER SHIELD"}, {"TXT_ITEMSHIELD2", "ENCHANTED SHIELD"}, {"TXT_ITEMSUPERMAP", "MAP SCROLL"},
    {"TXT_AMMOGOLDWAND1", "WAND CRYSTAL"}, {"TXT_AMMOGOLDWAND2", "CRYSTAL GEODE"}, {"TXT_AMMOMACE1", "MACE SPHERES"},
    {"TXT_AMMOMACE2", "PILE OF MACE SPHERES"}, {"TXT_AMMOCROSSBOW1", "ETHEREAL ARROWS"},
    {"TXT_AMMOCROSSBOW2", "QUIVER OF ETHEREAL ARROWS"}, {"TXT_AMMOBLASTER1", "CLAW ORB"},
    {"TXT_AMMOBLASTER2", "ENERGY ORB"}, {"TXT_AMMOSKULLROD1", "LESSER RUNES"}, {"TXT_AMMOSKULLROD2", "GREATER RUNES"},
    {"TXT_AMMOPHOENIXROD1", "FLAME ORB"}, {"TXT_AMMOPHOENIXROD2", "INFERNO ORB"}, {"TXT_WPNMACE", "FIREMACE"},
    {"TXT_WPNCROSSBOW", "ETHEREAL CROSSBOW"}, {"TXT_WPNBLASTER", "DRAGON CLAW"}, {"TXT_WPNSKULLROD", "HELLSTAFF"},
    {"TXT_WPNPHOENIXROD", "PHOENIX ROD"}, {"TXT_WPNGAUNTLETS", "GAUNTLETS OF THE NECROMANCER"},
    {"MNU_COTD", "CITY OF THE DAMNED"}, {"MNU_HELLSMAW", "HELL'S MAW"}, {"MNU_DOME", "THE DOME OF D'SPARIL"},
    {"MNU_OSSUARY", "THE OSSUARY"}, {"MNU_DEMESNE", "THE STAGNANT DEMESNE"},
    {"MNU_WETNURSE", "THOU NEEDETH A WET-NURSE"}, {"MNU_YELLOWBELLIES", "YELLOWBELLIES-R-US"},
    {"MNU_BRINGEST", "BRINGEST THEM ONETH"}, {"MNU_SMITE", "THOU ART A SMITE-MEISTER"},
    {"MNU_BLACKPLAGUE", "BLACK PLAGUE POSSESSES THEE"},
    {"HHUSTR_E1M1", "THE DOCKS"}, {"HHUSTR_E1M2", "THE DUNGEONS"}, {"HHUSTR_E1M3", "THE GATEHOUSE"},
    {"HHUSTR_E1M4", "THE GUARD TOWER"}, {"HHUSTR_E1M5", "THE CITADEL"}, {"HHUSTR_E1M6", "THE CATHEDRAL"},
    {"HHUSTR_E1M7", "THE CRYPTS"}, {"HHUSTR_E1M8", "HELL'S MAW"}, {"HHUSTR_E1M9", "THE GRAVEYARD"},
    {"HHUSTR_E2M1", "THE CRATER"}, {"HHUSTR_E2M2", "THE LAVA PITS"}, {"HHUSTR_E2M3", "THE RIVER OF FIRE"},
    {"HHUSTR_E2M4", "THE ICE GROTTO"}, {"HHUSTR_E2M5", "THE CATACOMBS"}, {"HHUSTR_E2M6", "THE LABYRINTH"},
    {"HHUSTR_E2M7", "THE GREAT HALL"}, {"HHUSTR_E2M8", "THE PORTALS OF CHAOS"}, {"HHUSTR_E2M9", "THE GLACIER"},
    {"HHUSTR_E3M1", "THE STOREHOUSE"}, {"HHUSTR_E3M2", "THE CESSPOOL"}, {"HHUSTR_E3M3", "THE CONFLUENCE"},
    {"HHUSTR_E3M4", "THE AZURE FORTRESS"}, {"HHUSTR_E3M5", "THE OPHIDIAN LAIR"}, {"HHUSTR_E3M6", "THE HALLS OF FEAR"},
    {"HHUSTR_E3M7", "THE CHASM"}, {"HHUSTR_E3M8", "D'SPARIL'S KEEP"}, {"HHUSTR_E3M9", "THE AQUIFER"},
    {"HHUSTR_E4M1", "CATAFALQUE"}, {"HHUSTR_E4M2", "BLOCKHOUSE"}, {"HHUSTR_E4M3", "AMBULATORY"},
    {"HHUSTR_E4M4", "SEPULCHER"}, {"HHUSTR_E4M5", "GREAT STAIR"}, {"HHUSTR_E4M6", "HALLS OF THE APOSTATE"},
    {"HHUSTR_E4M7", "RAMPARTS OF PERDITION"}, {"HHUSTR_E4M8", "SHATTERED BRIDGE"}, {"HHUSTR_E4M9", "MAUSOLEUM"},
    {"HHUSTR_E5M1", "OCHRE CLIFFS"}, {"HHUSTR_E5M2", "RAPIDS"}, {"HHUSTR_E5M3", "QUAY"}, {"HHUSTR_E5M4", "COURTYARD"},
    {"HHUSTR_E5M5", "HYDRATYR"}, {"HHUSTR_E5M6", "COLONNADE"}, {"HHUSTR_E5M7", "FOETID MANSE"},
    {"HHUSTR_E5M8", "FIELD OF JUDGEMENT"}, {"HHUSTR_E5M9", "SKEIN OF D'SPARIL"},
    // Messages and stories, in our own words.
    {"TXT_NEEDBLUEKEY", "THE BLUE KEY OPENS THIS DOOR"}, {"TXT_NEEDGREENKEY", "THE GREEN KEY OPENS THIS DOOR"},
    {"TXT_NEEDYELLOWKEY", "THE YELLOW KEY OPENS THIS DOOR"}, {"TXT_CHEATGODON", "GOD MODE ON"},
    {"TXT_CHEATGODOFF", "GOD MODE OFF"}, {"TXT_CHEATNOCLIPON", "NO CLIPPING ON"},
    {"TXT_CHEATNOCLIPOFF", "NO CLIPPING OFF"}, {"TXT_CHEATWEAPONS", "ALL WEAPONS"}, {"TXT_CHEATPOWERON", "POWER ON"},
    {"TXT_CHEATPOWEROFF", "POWER OFF"}, {"TXT_CHEATHEALTH", "FULL HEALTH"}, {"TXT_CHEATKEYS", "ALL KEYS"},
    {"TXT_CHEATARTIFACTS1", "WHICH ARTIFACT? A TO J"}, {"TXT_CHEATARTIFACTS2", "HOW MANY? 1 TO 9"},
    {"TXT_CHEATARTIFACTS3", "IT IS YOURS"}, {"TXT_CHEATARTIFACTSFAIL", "THERE IS NO SUCH THING"},
    {"TXT_CHEATCHICKENON", "CHICKEN ON"}, {"TXT_CHEATCHICKENOFF", "CHICKEN OFF"}, {"TXT_CHEATMASSACRE", "MASSACRE"},
    {"TXT_CHEATIDDQD", "THAT WORD IS DEATH HERE"}, {"TXT_CHEATIDKFA", "THAT WORD COSTS YOU YOUR WEAPONS"},
    {"HE1TEXT",
     "The liches lie in pieces, and the last\nof their servants with them. For the\n"
     "first time in a year the city is quiet.\n\nBut the gate that they came through\n"
     "still stands open, and it can be shut\nonly from the other side.\n\nYou pick up your staff, and step in."},
    {"HE2TEXT",
     "The maulotaurs have fallen, and the\nground has stopped shaking. Behind\n"
     "them a second gate gives off a cold\ngreen light.\n\nThrough it you see the floor of an\n"
     "ocean, and on that floor a dome.\n\nD'Sparil is at home."},
    {"HE3TEXT",
     "D'Sparil is dust, and all that he\nsummoned has gone with him. Overhead\nthe dome begins to crack.\n\n"
     "A gate opens as the sea comes in, and\nyou do not wait to ask where it leads.\n\n"
     "Far away, someone has been watching.\nThe serpent riders were three."},
    {"HE4TEXT",
     "The gate did not lead home. It led to\na world that D'Sparil had already\n"
     "emptied, and you have now emptied it\nof his liches too.\n\nOne way out remains. It goes to the\n"
     "place where he was lord, and where\nhis oldest servants wait."},
    {"HE5TEXT",
     "The last maulotaur sinks to its knees,\nand nothing comes to take its place.\n"
     "D'Sparil's house has no one left in it\nbut you.\n\nSomewhere among all these gates is the\n"
     "one that leads home. You have time,\nnow, to try them all."},
};
// clang-format on

// Takes it, up to and with `end`, off the front of `text`.
std::string_view take_until(std::string_view& text, std::string_view end) {
  const std::string_view taken = text.substr(0, text.find(end));
  text.remove_prefix(std::min(taken.size() + end.size(), text.size()));
  return taken;
}

void take_quoted(std::string_view& text, std::string& phrase) {
  for (bool escaped = false; !text.empty(); text.remove_prefix(1)) {
    const char letter = text.front();
    if (letter == '"' && !escaped) break;
    if (escaped || letter != '\\') phrase += escaped && letter == 'n' ? '\n' : letter;
    escaped = !escaped && letter == '\\';
  }
  take_until(text, "\"");
}

bool is_in_key(char letter) {
  return letter == '_' || (letter >= '0' && letter <= '9') || (letter >= 'A' && letter <= 'Z');
}

}  // namespace

Phrases read_language(std::string_view text) {
  Phrases phrases;
  std::string key;
  std::string phrase;
  bool english = true;
  while (!text.empty()) {
    if (text.starts_with("//") || text.starts_with("/*")) {
      take_until(text, text[1] == '/' ? "\n" : "*/");
      continue;
    }
    const char letter = to_upper(text.front());
    text.remove_prefix(1);
    if (letter == '[') {
      const std::string heading = to_lower(take_until(text, "]"));
      english = heading.find("enu") != std::string::npos || heading.find("default") != std::string::npos;
    } else if (letter == '"') {
      take_quoted(text, phrase);
    } else if (letter == ';') {
      if (english) phrases[key] = phrase;
      key.clear();
      phrase.clear();
    } else if (is_in_key(letter)) {
      key += letter;
    }
  }
  return phrases;
}

Texts::Texts(const vfs::WadStack& wads) {
  for (const vfs::Wad& wad : wads.wads()) {
    const vfs::Lump* lump = wad.find("LANGUAGE");
    if (lump == nullptr) continue;
    Phrases later = read_language(as_text(lump->bytes));
    later.merge(replaced_);
    replaced_ = std::move(later);
  }
}

std::string_view Texts::operator[](std::string_view key) const {
  if (const auto found = replaced_.find(key); found != replaced_.end()) return found->second;
  const auto* const found = std::ranges::find(defaults, key, &DefaultText::key);
  return found != std::end(defaults) ? found->text : std::string_view();
}

std::string_view Texts::map_title(PlaceInCampaign place) const {
  return (*this)[fmt::format("HHUSTR_E{}M{}", place.episode, place.map)];
}

std::string_view Texts::story(int episode) const { return (*this)[fmt::format("HE{}TEXT", episode)]; }

}  // namespace mesquite::games::sector::heretic
