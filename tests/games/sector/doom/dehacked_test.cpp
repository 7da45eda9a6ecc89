#include "games/sector/doom/dehacked/dehacked.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "dehacked_support.hpp"
#include "formats/doom/dehacked.hpp"
#include "formats/doom/dehacked_signature.hpp"
#include "games/sector/doom/tables/actions.hpp"
#include "games/sector/doom/tables/texts_table.hpp"
#include "support/test_files.hpp"
#include "vfs/wad.hpp"

#define EXPECT_MENTIONS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text)

namespace mesquite::games::sector::doom {
namespace {

using namespace std::string_literals;

struct Patched : Tables {
  std::string warnings;

  explicit Patched(const std::vector<File>& patches) : Tables(original_tables()) {
    apply_patches(patches, *this, [&](const std::string& warning) { warnings += warning + '\n'; });
  }
  explicit Patched(std::string_view text) : Patched(std::vector{patch_file("a.deh", text)}) {}

  const ThingInfo& thing(Thing type) const { return definitions.things[type]; }
  const StateInfo& frame(int number) const { return definitions.states[StateId(number)]; }
  const WeaponInfo& weapon(Weapon type) const { return definitions.weapons[type]; }
};

std::string error_from(const auto& patch) {
  return test::data_error_from([&] { const Patched patched(patch); });
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

TEST(Dehacked, ChangesEveryFieldOfAThing) {
  const Patched patched(
      "Thing 12 (Imp = pest)\nID # = 1\nHit points = 2\nReaction time = 3\nPain chance = 4\nSpeed = 5\nMass = 6\n"
      "Missile damage = 7\nWidth = 65536\nHeight = 131072\nBits = 6\nInitial frame = 11\nFirst moving frame = 12\n"
      "Injury frame = 13\nClose attack frame = 14\nFar attack frame = 15\nDeath frame = 16\nExploding frame = 17\n"
      "Respawn frame = 18\nAlert sound = 21\nAttack sound = 22\nPain sound = 23\nDeath sound = 24\nAction sound = 25");
  const ThingInfo& imp = patched.thing(Thing::Imp);
  EXPECT_EQ((std::vector{imp.editor_number, imp.health, imp.reaction_time, imp.pain_chance, imp.speed, imp.mass,
                         imp.damage, imp.radius.to_int(), imp.height.to_int()}),
            (std::vector{1, 2, 3, 4, 5, 6, 7, 1, 2}));
  EXPECT_EQ(imp.flags, ActorFlags(ActorFlag::Solid, ActorFlag::Shootable));
  int number = 10;
  for (const StateId state : {imp.spawn_state, imp.see_state, imp.pain_state, imp.melee_state, imp.missile_state,
                              imp.death_state, imp.gib_state, imp.raise_state})
    EXPECT_EQ(state.index, ++number);
  number = 20;
  for (const SoundId sound : {imp.see_sound, imp.attack_sound, imp.pain_sound, imp.death_sound, imp.active_sound})
    EXPECT_EQ(sound.index, ++number);
  EXPECT_EQ(patched.warnings, "");
}

TEST(Dehacked, ReadsFlagsByNameOrNumber) {
  for (const char* bits : {"SOLID+SHOOTABLE+COUNTKILL", "solid | Shootable, countkill", "0x400006", "6 + COUNTKILL",
                           "4194310 # a monster"})
    EXPECT_EQ(Patched("Thing 1\nBits = "s + bits).thing(Thing::Player).flags.bits, 0x400006U) << bits;
}

TEST(Dehacked, KeepsStrayHighBitsAsTheOriginalDoesAndSaysSo) {
  const Patched patched("Thing 1\nBits = -2147483646");
  EXPECT_EQ(patched.thing(Thing::Player).flags.bits, 0x80000002U);
  EXPECT_MENTIONS(patched.warnings, "MBF");
}

TEST(Dehacked, ChangesAFrame) {
  const Patched patched(
      "Frame 10\nSprite number = 3\nSprite subnumber = 32773\nDuration = -1\nNext frame = 966\nUnknown 1 = -4\n"
      "Unknown 2 = 40");
  const StateInfo& frame = patched.frame(10);
  EXPECT_EQ((std::vector<int>{frame.sprite.index, frame.frame, frame.full_bright, frame.tics, frame.next.index,
                              frame.weapon_x, frame.weapon_y}),
            (std::vector{3, 5, 1, -1, 966, -4, 40}));
}

TEST(Dehacked, PointersCopyTheOriginalsActionsEvenAcrossPatches) {
  const Patched patched({patch_file("a.deh", "Pointer 9 (Frame 14)\nCodep Frame = 22"),
                         patch_file("b.deh", "Pointer 15 (Frame 22)\nCodep Frame = 14")});
  EXPECT_EQ(patched.frame(14).action, Action(fire_shotgun));
  EXPECT_EQ(patched.frame(22).action, Action(fire_pistol));
}

TEST(Dehacked, NamesCodePointers) {
  const Patched patched("[CODEPTR]\nFRAME 13 = A_Saw\n\nFrame 14 = NULL\nframe 900 = chase # run\n");
  EXPECT_EQ(patched.frame(13).action, Action(saw));
  EXPECT_EQ(patched.frame(14).action, Action());
  EXPECT_EQ(patched.frame(900).action, Action(chase));
  EXPECT_EQ(patched.warnings, "");
}

TEST(Dehacked, TheLastFrameOverwritesTheFistOnlyWhereDehackedWould) {
  const Patched classic("Frame 966\nDuration = 2\nUnknown 2 = 13");
  EXPECT_EQ(classic.weapon(Weapon::Fist).ammo, AmmoId(Ammo::Cells));
  EXPECT_EQ(classic.weapon(Weapon::Fist).attack_state.index, 13);
  EXPECT_EQ(classic.frame(966).tics, 4);
  for (const char* sign : {"Sprite number = 0", "\n[CODEPTR]"}) {
    const Patched later("Frame 966\nDuration = 2\n"s + sign);
    EXPECT_FALSE(later.weapon(Weapon::Fist).ammo);
    EXPECT_EQ(later.frame(966).tics, 2);
  }
}

TEST(Dehacked, ChangesWeaponsAmmunitionAndRules) {
  const Patched patched(
      "Weapon 1\nAmmo type = 5\nDeselect frame = 1\nSelect frame = 2\nBobbing frame = 3\nShooting frame = 4\n"
      "Firing frame = 5\n\nAmmo 2\nMax ammo = 7\nPer ammo = 8\n\nMisc 0\nInitial Health = 9\nBFG Cells/Shot = 10\n"
      "Monsters Infight = 221\n\nSound 1\nValue = 11\nZero/One = 1\n");
  const WeaponInfo& pistol = patched.weapon(Weapon::Pistol);
  EXPECT_FALSE(pistol.ammo);
  EXPECT_EQ((std::vector<int>{pistol.raise_state.index, pistol.lower_state.index, pistol.ready_state.index,
                              pistol.attack_state.index, pistol.flash_state.index, patched.tuning.max_ammo[Ammo::Cells],
                              patched.tuning.ammo_per_clip[Ammo::Cells], patched.tuning.initial_health,
                              patched.weapon(Weapon::Bfg).ammo_per_shot, patched.sounds[Sound::Pistol].priority}),
            (std::vector{1, 2, 3, 4, 5, 7, 8, 9, 10, 11}));
  EXPECT_TRUE(patched.definitions.kin_hurt_each_other);
  EXPECT_EQ(patched.warnings, "");
}

TEST(Dehacked, TextBlocksReplaceWordsThatWeHoldAndWordsThatWeDoNot) {
  const Patched patched(
      "Text 12 4\nE1M1: HangarHome\n\nText 12 14\nSupercharge!Two\n\nThing one\n\nText 7 5\nSLIME16FLAT1");
  EXPECT_EQ(patched.texts["HUSTR_E1M1"], "Home");
  EXPECT_EQ(patched.texts["GOTSUPER"], "Two\n\nThing one");
  EXPECT_EQ(patched.texts["BGFLAT06"], "FLAT1");
  EXPECT_EQ(patched.texts.replaced.size(), 3U);
}

TEST(Dehacked, RenamesGoByTheOriginalNames) {
  for (const char* text :
       {"Text 4 4\nTROOSARG\n\nText 4 4\nSARGTROO\n\nText 6 3\npistolpop\n\nText 6 6\nrunninwalkin\n",
        "[SPRITES]\nTROO = SARG\nSARG = TROO\n[SOUNDS]\npistol = pop\n[MUSIC]\nrunnin = walkin\n"}) {
    const Patched patched(text);
    EXPECT_EQ(patched.sprite_names[Sprite::Troo].text(), "SARG");
    EXPECT_EQ(patched.sprite_names[Sprite::Sarg].text(), "TROO");
    EXPECT_EQ(patched.sounds[Sound::Pistol].name.text(), "POP");
    EXPECT_EQ(patched.sounds[Sound::Chgun].name.text(), "POP");
    EXPECT_EQ(patched.music_names[static_cast<std::size_t>(Music::Runnin)].text(), "WALKIN");
  }
}

TEST(Dehacked, RenamesLumps) {
  const Patched patched("Text 4 6\nSKY1night\0\n\nText 5 5\ndemo1demo3\n"s);
  EXPECT_EQ(patched.texts.renamed("SKY1"), "NIGHT");
  EXPECT_EQ(patched.texts.renamed("demo1"), "DEMO3");
  EXPECT_EQ(patched.texts.renamed("SKY2"), "SKY2");
}

TEST(Dehacked, ReadsStringsCheatsAndParTimes) {
  const Patched patched(
      "[STRINGS]\nE1TEXT = One\\n\\\n   # two \\\n   three\\\\\n\ngotclip==x\n[PARS]\npar 4 2 90 # 1:30\npar 31 5\n"
      "Cheat 0\nGod mode = Ouch\xff\nAmmo = more\n");
  EXPECT_EQ(patched.texts["E1TEXT"], "One\n# two three\\");
  EXPECT_EQ(patched.texts["GOTCLIP"], "=x");
  EXPECT_EQ(patched.par_times[4][2], 90);
  EXPECT_EQ(patched.par_times[0][31], 5);
  EXPECT_EQ(patched.texts["CHEAT_IDDQD"], "ouch");
  EXPECT_EQ(patched.texts["CHEAT_IDFA"], "more");
  EXPECT_EQ(patched.texts["CHEAT_IDKFA"], "idkfa");
  EXPECT_EQ(patched.warnings, "");
}

TEST(Dehacked, FreedoomsOwnPatchesApplyWithoutAWord) {
  for (const char* name : {"freedoom1.wad", "freedoom2.wad"}) {
    REQUIRE_INSTALLED_GAME(game, name);
    const Patched patched(as_text(vfs::Wad(game).find("DEHACKED")->bytes));
    EXPECT_EQ(patched.warnings, "");
    EXPECT_TRUE(patched.frame(185).full_bright);
    EXPECT_NE(patched.texts["HUSTR_1"], Texts()["HUSTR_1"]);
  }
}

TEST(Dehacked, GivesTheSameResultHoweverItWasSaved) {
  const std::string clean =
      "Patch File for DeHackEd v3.0\nDoom version = 19\n\n# A comment\nThing 2 (Trooper)\nHit points = 7\n\n"
      "Text 12 12\nE1M1: Hangarone \ntwo\n3  \n\n# Another\nText 12 8\nSupercharge!up      \n\nText 4 4\nTROOSARG\n\n"
      "Pointer 9 (Frame 14)\nCodep Frame = 22\n\n[STRINGS]\nE1TEXT = a\\n\\\n  b\n";
  std::string little = "\xff\xfe";
  std::string big = "\xfe\xff";
  for (const char c : replace_all(clean, "\n", "\r\n")) {
    little += {c, '\0'};
    big += {'\0', c};
  }
  std::string trimmed = clean;
  while (trimmed.find(" \n") != std::string::npos) trimmed = replace_all(trimmed, " \n", "\n");

  for (const std::string& saved :
       {clean, little, big, trimmed, "\xef\xbb\xbf" + clean, "\n\n" + clean, clean + "\x1a", clean + "\0\0\0"s,
        clean.substr(0, clean.size() - 1), to_upper(clean), to_lower(clean), replace_all(clean, "\n", "\r\n"),
        replace_all(clean, "\n", "\r"), replace_all(clean, "\n", "\r\r\n"), replace_all(clean, "\n", "  \t\n"),
        replace_all(clean, " ", "\t"), replace_all(clean, " = ", "="), replace_all(clean, "\nHit ", "\n  Hit  ")}) {
    SCOPED_TRACE(printable(saved));
    EXPECT_TRUE(formats::doom::looks_like_dehacked(bytes_of(saved)));
    const Patched patched(saved);
    EXPECT_EQ(patched.thing(Thing::Zombieman).health, 7);
    EXPECT_EQ(to_lower(patched.texts["HUSTR_E1M1"]), "one\ntwo\n3");
    EXPECT_EQ(to_lower(patched.texts["GOTSUPER"]), "up");
    EXPECT_EQ(patched.sprite_names[Sprite::Troo].text(), "SARG");
    EXPECT_EQ(patched.frame(14).action, Action(fire_shotgun));
    EXPECT_EQ(to_lower(patched.texts["E1TEXT"]), "a\nb");
    EXPECT_EQ(patched.warnings, "");
  }
}

TEST(Dehacked, ATextSurvivesAChangeOfCodePage) {
  EXPECT_EQ(Patched("Text 12 4\nE1M1: HangarCafé\n\nThing 1\n").texts["HUSTR_E1M1"], "Café");
}

TEST(Dehacked, ReadsMisplacedBlankLinesAsMeantAndSaysThatOtherPortsDiffer) {
  const Patched patched("Thing 1\n\nMass = 1\nThing 2\nMass = 2\n");
  EXPECT_EQ(patched.thing(Thing::Player).mass, 1);
  EXPECT_EQ(patched.thing(Thing::Zombieman).mass, 2);
  EXPECT_MENTIONS(patched.warnings, "line 3: Chocolate Doom");
  EXPECT_MENTIONS(patched.warnings, "line 4: Chocolate Doom");
}

TEST(Dehacked, AMisspeltHeadingDoesNotFeedTheBlockBefore) {
  const Patched patched("Thing 1\nMass = 1\n\nThnig 2\nMass = 2\n");
  EXPECT_EQ(patched.thing(Thing::Player).mass, 1);
  EXPECT_MENTIONS(patched.warnings, "line 4: ignoring \"Thnig 2\"");
}

struct Expectation {
  std::string patch;
  const char* message;
};

TEST(Dehacked, NamesWhatItIgnores) {
  const Expectation expectations[] = {
      {"Thing 1\nHit pints = 1", "a.deh: line 2: ignoring \"Hit pints\""},
      {"Thing 1\nSpeed = 1.5", "reading \"1.5\" as 1"},
      {"Thing 0\nSpeed = 1", "count from 1"},
      {"Thing 1\nBits = SOLID+TRANSLUCENT", "Boom's \"TRANSLUCENT\""},
      {"Thing 1\nAlpha = 0.5", "ZDoom's \"Alpha\""},
      {"Weapon 1\nAmmo type = 4", "no ammo type 4"},
      {"Frame 1\nSprite subnumber = 300", "picture 300"},
      {"Misc 0\nMonsters Infight = 1", "221"},
      {"Sprite 1\nOffset = 1", "DOOM.EXE"},
      {"Sound 500\nValue = 1", "sound 500"},
      {"Text 8 8\nWILV%d%dXXLV%d%d", "series"},
      {"Text 12 400\nE1M1: HangarThe start of", "cut short"},
      {"Text 92 1\n" + std::string(93, 'x'), "C6TEXT"},
      {"", "empty"},
      {"[HELPER]\ntype = 3", "[HELPER]"},
      {"[SPRITES]\nTROO = LONGER", "4 letters"},
      {"[PARS]\npar 9 9 9", "does not have"},
  };
  for (const auto& [patch, message] : expectations) EXPECT_MENTIONS(Patched(patch).warnings, message);
}

TEST(Dehacked, RefusesPatchesForLaterPortsByName) {
  const Expectation expectations[] = {
      {"Thing 138", "Boom support, for thing 138"},
      {"Thing 140", "MBF support"},
      {"Thing 151", "DEHEXTRA"},
      {"Frame 4000", "DSDHacked"},
      {"Frame 1\nNext frame = 967", "Boom support, for frame 967"},
      {"Frame 1\nSprite number = 200", "DEHEXTRA"},
      {"Frame 1\nArgs1 = 2", "MBF21"},
      {"Pointer 1 (Frame 2)\nCodep Frame = 1000", "MBF support"},
      {"Thing 1\nAlert sound = 109", "MBF support"},
      {"Thing 1\nBits = SOLID+FRIEND", "MBF support"},
      {"Thing 1\nMBF21 Bits = LOGRAV", "MBF21"},
      {"Thing 1\nDropped item = 3", "DEHEXTRA"},
      {"Weapon 1\nAmmo use = 2", "ZDoom"},
      {"[CODEPTR]\nFrame 1 = RandomJump", "MBF support"},
      {"[CODEPTR]\nFrame 1 = A_SpawnObject", "MBF21"},
      {"[CODEPTR]\nFrame 1 = FireRailgun", "ZDoom"},
  };
  for (const auto& [patch, message] : expectations) EXPECT_MENTIONS(error_from(patch), message);
}

TEST(Dehacked, ErrorsNameTheFileTheLineAndTheCause) {
  EXPECT_EQ(error_from("Text 4 4\nTROOSARG\n\nThing 1\nMass = lots"),
            "a.deh: line 5: \"Mass\" is \"lots\". Give it a whole number that fits in 32 bits.");
  const Expectation expectations[] = {
      {"Thing 1\nMass = 4294967296", "32 bits"},
      {"Thing 1\nDeath frame = -1", "no frame -1"},
      {"Thing 1\nBits = SOLD", "\"SOLD\""},
      {"Thing 1\nBits =", "empty"},
      {"Weapon 9", "no weapon 9"},
      {"Ammo -1", "no ammo -1"},
      {"Pointer 3", "names no frame"},
      {"Text 4", "two lengths"},
      {"[CODEPTR]\nFrame 1 = Chace", "\"Chace\""},
      {"Doom version = 12", "Doom 1.2"},
      {"<html>\n<p class=\"x\">Not found", "not a DeHackEd patch"},
      {"T\0h\0i\0n\0g\0"s, "UTF-16"},
      {std::string(formats::doom::max_patch_size + 1, '#'), "4 MiB"},
      {std::string(formats::doom::max_patch_lines + 1, '\n'), "lines at most"},
  };
  for (const auto& [patch, message] : expectations) EXPECT_MENTIONS(error_from(patch), message);
}

TEST(Dehacked, WarningsAreFew) {
  std::string patch = "Thing 1\n";
  for (int i = 0; i < 1000; ++i) patch += fmt::format("Field {} = 1\n", i);
  const std::string warnings = Patched(patch).warnings;
  EXPECT_EQ(std::ranges::count(warnings, '\n'), 21);
  EXPECT_MENTIONS(warnings, "further warnings");
}

TEST(Dehacked, AnIncludedPatchAppliesWhereItIsIncluded) {
  const File base = patch_file("mods/base.deh", "Thing 1\nMass = 1\nSpeed = 1\n\nText 4 4\nSKY1SKY2");
  const Patched whole({patch_file("a.bex", "INCLUDE C:\\DOOM\\BASE.DEH\nThing 1\nMass = 2"), base});
  EXPECT_EQ(whole.thing(Thing::Player).mass, 2);
  EXPECT_EQ(whole.thing(Thing::Player).speed, 1);
  EXPECT_EQ(whole.texts.renamed("SKY1"), "SKY2");
  EXPECT_EQ(Patched({base, patch_file("a.bex", "include notext \"base.deh\"")}).texts.renamed("SKY1"), "SKY1");
}

TEST(Dehacked, IncludeOpensNoFileAndCannotLoop) {
  const test::ScratchFolder folder;
  const std::string path = folder.write("other.deh", bytes_of("Thing 1\n"));
  EXPECT_MENTIONS(error_from("INCLUDE " + path), "not loaded");
  EXPECT_MENTIONS(error_from("INCLUDE a.deh"), "do not nest");
  EXPECT_MENTIONS(error_from(std::vector{patch_file("a", "INCLUDE b"), patch_file("b", "INCLUDE a")}), "do not nest");
  EXPECT_MENTIONS(error_from(replace_all(std::string(17, '\n'), "\n", "INCLUDE b\n")), "16 others");
}

bool ids_are_valid(const Tables& tables) {
  const Definitions& all = tables.definitions;
  const auto are_states = [&](std::initializer_list<StateId> states) {
    return std::ranges::all_of(states, [&](StateId state) { return all.states.holds(state); });
  };
  const auto is_valid_state = [&](const StateInfo& state) {
    return are_states({state.next}) && tables.sprite_names.holds(state.sprite);
  };
  const auto is_valid_thing = [&](const ThingInfo& thing) {
    return are_states({thing.spawn_state, thing.see_state, thing.pain_state, thing.melee_state, thing.missile_state,
                       thing.death_state, thing.gib_state, thing.raise_state}) &&
           tables.sounds.holds(std::max(
               {thing.see_sound, thing.attack_sound, thing.pain_sound, thing.death_sound, thing.active_sound}));
  };
  const auto is_valid_weapon = [&](const WeaponInfo& weapon) {
    return (!weapon.ammo || weapon.ammo.index < ammo_count) &&
           are_states(
               {weapon.raise_state, weapon.lower_state, weapon.ready_state, weapon.attack_state, weapon.flash_state});
  };
  return std::ranges::all_of(all.states, is_valid_state) && std::ranges::all_of(all.things, is_valid_thing) &&
         std::ranges::all_of(all.weapons, is_valid_weapon);
}

TEST(Dehacked, ADamagedPatchLeavesValidIdsOrAnError) {
  std::mt19937 random(1);
  int applied = 0;
  for (int round = 0; round < 400; ++round) {
    const std::string patch = "Text 12 7\nE1M1: Hangarone\ntwo\n\n[STRINGS]\nA = b\\\n c\n" + random_patch(random);
    ASSERT_TRUE(ids_are_valid(Patched(patch))) << patch;
    const std::string error = test::data_error_from([&] {
      EXPECT_TRUE(ids_are_valid(Patched(as_text(test::damaged(bytes_of(patch), random))))) << "round " << round;
      ++applied;
    });
    EXPECT_TRUE(error.empty() || error.starts_with("a.deh: ")) << error;
  }
  EXPECT_GT(applied, 40);
}

TEST(Dehacked, OtherTextsDoNotPassForPatches) {
  for (const char* text : {"", "Things to do", "Read me\nThing 1\n", "[video]\nwidth = 1", "include config.h"})
    EXPECT_FALSE(formats::doom::looks_like_dehacked(bytes_of(text))) << text;
}

TEST(Texts, KeysAndFingerprintsAreDistinct) {
  std::set<std::string_view> keys;
  std::set<std::uint32_t> checksums;
  for (const DefaultText& row : default_texts()) {
    EXPECT_TRUE(keys.insert(row.key).second) << row.key;
    EXPECT_TRUE(row.original.length == 0 || checksums.insert(row.original.checksum).second) << row.key;
    EXPECT_EQ(Texts()[row.key], row.text);
  }
  EXPECT_EQ(Texts()["NO_SUCH_KEY"], "");
}

}  // namespace
}  // namespace mesquite::games::sector::doom
