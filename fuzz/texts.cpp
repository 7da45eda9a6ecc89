// Files that people or other programs write as text: DeHackEd patches, settings, and the stores' lists of games.
#include "apps/player/settings/settings_file.hpp"
#include "base/byte_writer.hpp"
#include "catalog/stores.hpp"
#include "formats/doom/dehacked_signature.hpp"
#include "fuzz/target.hpp"
#include "games/sector/doom/dehacked/dehacked.hpp"
#include "support/test_files.hpp"

namespace mesquite::fuzz {
namespace {

namespace sector = games::sector;

Bytes as_utf16(std::string_view ascii) {
  ByteWriter out;
  out.u16(0xfeff);
  for (const char letter : ascii) out.u16(letter);
  return out.release();
}

// The simulation follows all of these unchecked.
void check_ids(const sector::doom::Tables& tables) {
  const sector::Definitions& definitions = tables.definitions;
  const auto check = [](std::size_t count, auto... ids) { require(((ids.index < count) && ...), "an id is valid"); };
  const std::size_t states = definitions.states.size();
  for (const sector::StateInfo& state : definitions.states) {
    check(states, state.next);
    check(tables.sprite_names.size(), state.sprite);
  }
  for (const sector::ThingInfo& thing : definitions.things) {
    check(states, thing.spawn_state, thing.see_state, thing.pain_state, thing.melee_state, thing.missile_state,
          thing.death_state, thing.gib_state, thing.raise_state);
    check(tables.sounds.size(), thing.see_sound, thing.attack_sound, thing.pain_sound, thing.death_sound,
          thing.active_sound);
  }
  for (const sector::WeaponInfo& weapon : definitions.weapons) {
    check(states, weapon.raise_state, weapon.lower_state, weapon.ready_state, weapon.attack_state, weapon.flash_state);
    if (weapon.ammo) check(sector::doom::ammo_count, weapon.ammo);
  }
}

void run_dehacked(ByteSpan input) {
  static const sector::doom::Tables original = sector::doom::original_tables();
  formats::doom::looks_like_dehacked(input);
  sector::doom::Tables tables = original;
  sector::doom::apply_patch({"fuzz.deh", input}, tables, ignore_warning);
  check_ids(tables);
}

Seeds dehacked_seeds() {
  constexpr std::string_view classic =
      "Patch File for DeHackEd v3.0\r\nDoom version = 19\r\nPatch format = 6\r\n\r\n"
      "Thing 12 (Imp)\r\nHit points = 9\r\nDeath frame = 50\r\nAlert sound = 3\r\nBits = 4194310\r\n\r\n"
      "Frame 10\r\nSprite number = 4\r\nSprite subnumber = 32769\r\nNext frame = 11\r\n\r\n"
      "Pointer 1 (Frame 2)\r\nCodep Frame = 3\r\n\r\nWeapon 1\r\nAmmo type = 5\r\nFiring frame = 17\r\n\r\n"
      "Ammo 0\r\nMax ammo = 99\r\n\r\nSound 1\r\nValue = 3\r\n\r\nMisc 0\r\nMonsters Infight = 221\r\n\r\n"
      "Cheat 0\r\nGod mode = abc\r\n\r\nText 4 4\r\nTROOIMPS\r\n";
  constexpr std::string_view extended =
      "Thing 2\nBits = SOLID+SHOOTABLE\n\n[CODEPTR]\nFRAME 185 = CPosAttack\n\n"
      "[STRINGS]\nGOTARMOR = One\\n \\\n two\n\n[PARS]\npar 1 2 30\npar 7 120\n\n"
      "[SPRITES]\nTROO = IMPS\n\n[SOUNDS]\npistol = pop\n\n[MUSIC]\ne1m1 = one\n";
  return {copy_of(classic), copy_of(extended), as_utf16(extended)};
}

void run_settings(ByteSpan input) {
  const player::Settings settings = player::parse_settings({"fuzz.toml", input}).settings;
  const std::string written = player::format_settings(settings);
  const player::ParsedSettings again = player::parse_settings({"again.toml", bytes_of(written)});
  require(again.problems.empty() && again.settings == settings, "settings are read as they were written");
}

Seeds settings_seeds() {
  constexpr std::string_view by_hand =
      "video.width = 6.4e2\nsound = { soundfont = '''a\\b''' }\n[games]\nfolders = ['x', \"\\u00e9\"]\n"
      "[[other]]\nwhen = 1993-12-10T00:00:00Z\n";
  return {copy_of(player::format_settings({})), copy_of(by_hand), as_utf16(by_hand)};
}

void run_store_lists(ByteSpan input) {
  static const test::ScratchFolder home;
  home.write("Steam/steamapps/libraryfolders.vdf", input);
  home.write("heroic/gog_store/installed.json", input);
  catalog::store_installs(home.path(), home.path(), home.path());
}

Seeds store_list_seeds() {
  return {copy_of(R"("libraryfolders" { "0" { "path" "/absent/Steam \"Library\"" "apps" { "2280" "1" } } })"),
          copy_of(R"({"installed": [{"appName": 1.5, "install_path": "/absent/D\u00f6\ud83d\ude00m", "dlc": null}]})")};
}

}  // namespace

std::vector<Target> text_targets() {
  return {{"dehacked", run_dehacked, dehacked_seeds},
          {"settings", run_settings, settings_seeds},
          {"store-lists", run_store_lists, store_list_seeds}};
}

}  // namespace mesquite::fuzz
