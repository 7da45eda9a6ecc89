#include <array>
#include <bit>
#include <cstdint>
#include <filesystem>
#include <random>
#include <string>
#include <string_view>

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "games/quake3/bots/weapons/weapon_kinds.hpp"
#include "games/quake3/open_arena.hpp"
#include "support/quake3_bot_game.hpp"

namespace mesquite::games::quake3::bots {
namespace {

using namespace test::bot_call;
using test::BotGame;
using vm::qvm::Word;

float real_trait(BotGame& game, Word character, int index) {
  return std::bit_cast<float>(static_cast<std::int32_t>(game.ask(RealTrait, character, index)));
}

std::string text_trait(BotGame& game, Word character, int index) {
  const Word text = game.memory.buffer(144);
  game.ask(TextTrait, character, index, text, 144);
  return game.memory.text(text);
}

TEST(BotCharacters, AreBlendedBetweenSkillsAndFilledFromTheDefaults) {
  BotGame game;
  ASSERT_TRUE(game.start());
  const Word ann = game.ask(LoadCharacter, "bots/ann_c.c", 2.0F);
  EXPECT_EQ(game.ask(LoadCharacter, "BOTS/Ann_c.c", 2.0F), ann);
  EXPECT_EQ(text_trait(game, ann, 0), "Ann");
  EXPECT_EQ(real_trait(game, ann, 1), 0.5F);
  EXPECT_EQ(game.ask(WholeTrait, ann, 2), 90);
  EXPECT_EQ(real_trait(game, ann, 3), 0.25F);
  EXPECT_EQ(game.ask(BoundedWholeTrait, ann, 2, 100, 200), 100);
  EXPECT_EQ(game.ask(BoundedRealTrait, ann, 1, 0.0F, 0.125F), vm::qvm::word_of(0.125F));
  EXPECT_EQ(real_trait(game, game.ask(LoadCharacter, "bots/ann_c.c", -3.0F), 1), 0.25F);
  EXPECT_EQ(real_trait(game, game.ask(LoadCharacter, "bots/ann_c.c", 9.0F), 1), 1);
  EXPECT_EQ(game.printed, "");

  EXPECT_EQ(text_trait(game, game.ask(LoadCharacter, "bots/absent_c.c", 4.0F), 0), "Nobody");
  EXPECT_NE(game.printed.find("botfiles/bots/absent_c.c: there is no such file"), std::string::npos);
}

TEST(BotCharacters, AreReadAgainOnlyIfTheGameAsks) {
  BotGame game;
  ASSERT_TRUE(game.start());
  game.ask(LoadCharacter, "bots/ann_c.c", 1.0F);
  game.write("bots/ann_c.c", "SKILL 4 { 0 \"Anna\" }");
  EXPECT_EQ(text_trait(game, game.ask(LoadCharacter, "bots/ann_c.c", 4.0F), 0), "Ann");
  game.ask(SetVariable, "bot_reloadcharacters", "1");
  EXPECT_EQ(text_trait(game, game.ask(LoadCharacter, "bots/ann_c.c", 4.0F), 0), "Anna");
}

TEST(BotWeapons, AreDescribedAndChosen) {
  BotGame game;
  ASSERT_TRUE(game.start());
  const Word ann = game.ask(AddFighter);
  ASSERT_EQ(game.ask(LoadWeaponWeights, ann, "bots/ann_w.c"), 0);
  EXPECT_EQ(game.ask(ChooseWeapon, ann, game.memory.place(std::array{0, 1, 0})), 1);
  EXPECT_EQ(game.ask(ChooseWeapon, ann, game.memory.place(std::array{0, 1, 5})), 3);

  const Word place = game.memory.buffer(sizeof(WeaponKind));
  game.ask(DescribeWeapon, ann, 3, place);
  const auto bow = game.memory.read<WeaponKind>(place);
  EXPECT_EQ(text_of(bow.name), "Bow");
  EXPECT_EQ(bow.speed, 900);
  EXPECT_EQ(bow.muzzle, (Vec3{1, -2.5F, 3}));
  EXPECT_EQ(bow.projectile.damage_kinds, 3);
  game.ask(DescribeWeapon, ann, 99, place);
  EXPECT_EQ(game.memory.read<WeaponKind>(place).exists, 0);
}

TEST(BotLibrary, SaysWhyItCannotStart) {
  BotGame game;
  EXPECT_EQ(game.ask(StartFrame, 1.0F), 1);
  EXPECT_EQ(game.ask(StartUp), 0);
  EXPECT_NE(game.ask(LoadMap, "elsewhere"), 0);
  EXPECT_NE(game.printed.find("maps/elsewhere.aas"), std::string::npos);
  game.write("weapons.c", "weaponinfo\n{ number 1 name \"Stick\" projectile \"splinter\" }");
  EXPECT_EQ(game.ask(StartUp), 12);
  EXPECT_NE(game.printed.find("botfiles/weapons.c: line 2: weapon 1 fires \"splinter\""), std::string::npos);
  EXPECT_THROW(game.ask(299), GameFault);
}

TEST(BotLibrary, ForgetsVariablesAndDefinesWhenShutDown) {
  BotGame game;
  game.write("bots/ann_c.c", "#ifndef NAME\n#define NAME \"Ann\"\n#endif\nskill 1 { 0 NAME }");
  game.ask(SetVariable, "Colour", "green");
  game.ask(AddDefine, "NAME \"Anna\"");
  for (const auto& [colour, name] : {std::pair{"gre", "Anna"}, {"", "Ann"}}) {
    ASSERT_TRUE(game.start());
    const Word text = game.memory.buffer(4);
    game.ask(ShowVariable, "colour", text, 4);
    EXPECT_EQ(game.memory.text(text), colour);
    EXPECT_EQ(text_trait(game, game.ask(LoadCharacter, "bots/ann_c.c", 1.0F), 0), name);
    EXPECT_EQ(game.ask(ShutDown), 0);
  }
}

TEST(BotLibrary, ComplainsOnceOfAHandleThatTheGameLacks) {
  BotGame game;
  for (int count = 1; count <= 64; ++count) ASSERT_EQ(game.ask(AddTalker), count);
  EXPECT_EQ(game.ask(AddTalker), 0);
  game.ask(RemoveTalker, 9);
  for (int round = 0; round < 3; ++round) EXPECT_EQ(game.ask(CountMessages, 9), 0);
  EXPECT_EQ(game.printed, "^3The game asks for chat state 9, which it does not have.\n");
  EXPECT_EQ(game.ask(AddTalker), 9);
}

// What a run of calls with any arguments gives and prints.
std::string answers_to_nonsense() {
  BotGame game;
  game.start();
  game.show_placed_items();
  std::mt19937 random(1);
  std::string answers;
  for (int round = 0; round < 4000; ++round) {
    const auto argument = [&]() -> Word {
      constexpr std::array<std::string_view, 6> texts = {"bots/ann_i.c", "bots/ann_t.c", "bots/ann_c.c",
                                                         "ann",          "hello",        "Bob: get the bow"};
      switch (random() % 6) {
        case 0: return static_cast<std::int32_t>(random());
        case 1: return game.memory.call(0, texts[random() % texts.size()]).words[0];
        case 2: return game.memory.place(test::middle_of_room(2));
        default: return static_cast<Word>(random() % 4) - 1;
      }
    };
    const std::array words{argument(), argument(), argument(), argument(), argument(), argument()};
    try {
      const auto number = static_cast<int>(500 + random() % 82);
      answers += std::to_string(game.ask(number, words[0], words[1], words[2], words[3], words[4], words[5]));
    } catch (const GameFault&) {
      answers += "fault";
    }
  }
  return answers + game.printed;
}

TEST(BotLibrary, AnswersNonsenseSafelyAndAlwaysAlike) { EXPECT_EQ(answers_to_nonsense(), answers_to_nonsense()); }

void expect_whole_bot(BotGame& game, const std::string& path) {
  for (const float skill : {1.0F, 3.0F, 5.0F}) {
    const Word character = game.ask(LoadCharacter, path, skill);
    EXPECT_EQ(game.ask(LoadWeaponWeights, 1, text_trait(game, character, 3)), 0);
    EXPECT_EQ(game.ask(LoadItemWeights, 1, text_trait(game, character, 40)), 0);
    EXPECT_EQ(game.ask(LoadRemarks, 1, text_trait(game, character, 21), text_trait(game, character, 22)), 0);
    EXPECT_GT(game.ask(CountRemarks, 1, "game_enter"), 0);
  }
}

TEST(BotLibrary, LoadsEveryBotOfOpenArena) {
  REQUIRE_OPEN_ARENA();
  for (const auto& mod : {{}, std::filesystem::path(test::open_arena_folder).parent_path() / "missionpack"}) {
    const auto assets = test::open_arena(mod);
    BotGame game;
    game.lay_over(assets->files());
    ASSERT_TRUE(game.start());
    for (const int add : {AddFighter, AddSeeker, AddTalker}) game.ask(add, 0);
    const auto paths = assets->files().paths("botfiles/bots/", "_c.c");
    EXPECT_GT(paths.size(), 20);
    for (const std::string& path : paths) {
      SCOPED_TRACE(path);
      // The defaults are no whole bot: the chat that they name is not in its file.
      if (!path.ends_with("default_c.c")) expect_whole_bot(game, path.substr(9));
    }
    EXPECT_EQ(game.printed, "");
  }
}

}  // namespace
}  // namespace mesquite::games::quake3::bots
