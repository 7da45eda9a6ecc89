// Quake III's scripts, and the files that make its bots decide and talk.
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "fuzz/target.hpp"
#include "games/quake3/script/preprocessor.hpp"
#include "support/quake3_bot_game.hpp"

namespace mesquite::fuzz {
namespace {

namespace script = games::quake3::script;
using namespace test::bot_call;

// Whatever it includes is the input again.
void run_script(ByteSpan input) {
  const File file = File::holding("fuzz.c", copy_of(input));
  script::Preprocessor tokens({[&](std::string_view) { return std::optional(file); }}, "fuzz.c");
  for (script::Token token = tokens.next(); token.kind != script::Token::Kind::End; token = tokens.next())
    require(token.text.size() <= script::max_token_size && token.place.line > 0, "a token fits, and has a place");
}

Seeds script_seeds() {
  return {copy_of("#ifndef ONCE\n#define ONCE\n#include \"again.h\"\n#elif defined(ONCE) && 1 << 2 > 3\n'a' 0x1f\n"
                  "#else\n#error no\n#endif\n\"a\\x41\" \"b\" /* c */ // d"),
          copy_of("#define J(a, b) a ## b #a \\\n $evalfloat(b < 0 ? 1 : b / 2.5)\nJ(x, 7)\n#undef J\n#eval ~3 % 2\n")};
}

void exercise_chat(test::BotGame& game) {
  const auto talker = game.ask(AddTalker);
  game.ask(LoadRemarks, talker, "bots/ann_t.c", "ann");
  for (const std::string_view occasion : {"hello", "count", "gloat"}) {
    game.ask(DraftRemark, talker, occasion, -1, "Bob");
    require(game.ask(DraftSize, talker) < 256, "a remark fits a message");
  }
  for (const std::string_view heard : {"Bob: get the bow for me", "hello Ann", "I like you and the base", ""}) {
    const auto message = game.memory.buffer(268);
    game.ask(AddMessage, talker, 1, heard);
    game.ask(RemoveMessage, talker, game.ask(ShowMessage, talker, message));
    game.ask(Standardise, message + 12, -1);
    require(game.memory.text(message + 12).size() < 256, "what is heard stays within its message");
    game.ask(Understand, message + 12, game.memory.buffer(328), -1);
    game.ask(DraftReply, talker, message + 12, -1, -1);
    require(game.ask(DraftSize, talker) < 256, "a reply fits a message");
  }
}

void exercise_choices(test::BotGame& game) {
  const auto inventory = game.memory.place(std::array<int, 256>{50, 1, 5});
  const auto fighter = game.ask(AddFighter);
  game.ask(LoadWeaponWeights, fighter, "bots/ann_w.c");
  game.ask(DescribeWeapon, fighter, game.ask(ChooseWeapon, fighter, inventory), game.memory.buffer(552));

  const auto seeker = game.ask(AddSeeker, 0);
  game.ask(LoadItemWeights, seeker, "bots/ann_i.c");
  game.show_placed_items();
  game.ask(Mutate, seeker, 1.0F);
  game.ask(Breed, seeker, seeker, seeker);
  game.ask(ChooseItem, seeker, game.memory.place(test::middle_of_room(1)), inventory, -1);
}

// The input takes that file's place in a small game.
template <std::size_t file>
void run_bot_file(ByteSpan input) {
  test::BotGame game;
  game.write(test::small_bot_files[file].path, as_text(input));
  game.start();
  const auto character = game.ask(LoadCharacter, "bots/ann_c.c", 2.5F);
  for (int trait = 0; trait < 4; ++trait) game.ask(BoundedWholeTrait, character, trait, 0, 9);
  exercise_chat(game);
  exercise_choices(game);
}

template <std::size_t file>
Target bot_file_target(std::string_view name) {
  return {name, run_bot_file<file>, [] { return Seeds{copy_of(test::small_bot_files[file].text)}; }};
}

consteval std::size_t file_at(std::string_view path) {
  std::size_t file = 0;
  while (test::small_bot_files.at(file).path != path) ++file;
  return file;
}

}  // namespace

std::vector<Target> quake3_bot_targets() {
  return {{"quake3-script", run_script, script_seeds},
          bot_file_target<file_at("bots/ann_c.c")>("bot-character"),
          bot_file_target<file_at("bots/ann_i.c")>("bot-weights"),
          bot_file_target<file_at("bots/ann_t.c")>("bot-chat"),
          bot_file_target<file_at("items.c")>("bot-items"),
          bot_file_target<file_at("weapons.c")>("bot-weapons"),
          bot_file_target<file_at("syn.c")>("bot-synonyms"),
          bot_file_target<file_at("rnd.c")>("bot-phrases"),
          bot_file_target<file_at("match.c")>("bot-patterns"),
          bot_file_target<file_at("rchat.c")>("bot-replies")};
}

}  // namespace mesquite::fuzz
