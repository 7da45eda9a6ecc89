#include "round_trip.hpp"

#include <algorithm>
#include <random>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "games/quake1/client/local_game.hpp"
#include "games/quake1/server/clients.hpp"
#include "games/quake1/server/physics.hpp"
#include "games/quake1/server/snapshots.hpp"
#include "random_quakec.hpp"
#include "support/quake_data.hpp"
#include "support/quake_files.hpp"

namespace mesquite::study {
namespace {

namespace quake1 = games::quake1;

class GeneratedPrograms : public testing::TestWithParam<std::string_view> {};

TEST_P(GeneratedPrograms, DoTheSameWhenCompiledAgain) {
  REQUIRE_QUAKEC_COMPILER();

  for (std::uint32_t seed = 0; seed < 4; ++seed) {
    SCOPED_TRACE(seed);
    const File progs = compile_source(random_quakec(seed), GetParam());

    const Trial original(progs);
    const Trial copy(recompile(progs, seed % 2 == 0 ? "" : "-O0"));
    ASSERT_GT(original.printed.size(), 200U);
    ASSERT_TRUE(copy.printed == original.printed);
    ASSERT_EQ(difference_between(original.machine, copy.machine), "");
  }
}

INSTANTIATE_TEST_SUITE_P(AtEachLevel, GeneratedPrograms,
                         testing::Values("-O0", "-O1", "-O2", "-O3", "-O0 -Flo", "-O3 -Flo"));

// A server with room for bots, and one player.
class Match {
 public:
  Match(vfs::FileTree files, const File& progs, const game::Setup& setup)
      : server_(start(std::move(files), progs, setup)) {
    join(*admit(server_, "local", true, true));
  }

  // Frikbot asks its engine for a client with these parameters, and then plays for it.
  void add_bot(float profile) {
    quake1::Client& bot = *admit(server_, "bot", false, true);
    server_.set_variable("sys_ticrate", "0.05");
    bot.carried[9] = 2;  // Its skill.
    bot.carried[10] = 1;
    bot.carried[11] = profile;
    join(bot);
  }

  const quake1::Server& server() const { return server_; }

  void step(const quake1::request::Move& move) {
    server_.clients[0].move = move;
    quake1::Body& player = server_[quake1::entity_numbered(1)];
    player.v_angle = move.angles;
    player.button0 = move.buttons & move.attack;
    player.button2 = move.buttons & move.jump;
    player.impulse = move.impulse;
    // Their own engine would find them routes. Here they wander, but choose their own enemies, aim and shots.
    for (quake1::Client& bot : std::span(server_.clients).subspan(1)) {
      quake1::Body& body = server_[server_.entity_of(bot)];
      if (body.enemy == quake1::Entity::World) body.v_angle.y = move.angles.y + 90 * body.colormap;
      bot.move = move;
      bot.move.angles = body.v_angle;
    }
    run_frame(server_);
    for (quake1::Client& client : server_.clients) client.outbox.clear();
  }

 private:
  static quake1::Server start(vfs::FileTree files, const File& progs, const game::Setup& setup) {
    files.add("progs.dat", [progs] { return progs; });
    return quake1::start_server(std::make_shared<quake1::Assets>(std::move(files), "quake", ignore_warning), setup, 4);
  }

  void join(quake1::Client& client) {
    for (const char* const command : {"prespawn", "spawn", "begin"}) {
      ByteWriter out;
      quake1::write_request(out, {}, quake1::request::Command{command});
      receive(server_, client, out.bytes());
    }
  }

  quake1::Server server_;
};

// The player runs about, jumps, fires, takes every weapon and changes among them.
quake1::request::Move next_move(quake1::request::Move move, int step, std::mt19937& random) {
  constexpr std::uint8_t all_weapons = 9;

  if (random() % 30 == 0) move.angles.y = static_cast<float>(random() % 360);
  move.forward = 400;
  move.right = static_cast<std::int16_t>(200 * (step / 100 % 3 - 1));
  move.buttons = (step / 50 % 3 != 0 ? move.attack : 0) | (step % 90 > 80 ? move.jump : 0);
  move.impulse = step % 150 == 20 ? all_weapons : step % 150 == 40 ? 1 + random() % 8 : 0;

  return move;
}

struct Outcome {
  // Frames in which a weapon is seen to fire.
  int shots = 0;
  int bots_shots = 0;
};

Outcome expect_same_minute(const vfs::FileTree& files, const File& progs, const File& copy, const game::Setup& setup,
                           int bots = 0) {
  SCOPED_TRACE(setup.map);
  Match original(files, progs, setup);
  Match again(files, copy, setup);
  for (int bot = 1; bot <= bots; ++bot) {
    original.add_bot(bot);
    again.add_bot(bot);
  }
  std::mt19937 random(1);
  quake1::request::Move move;
  Outcome outcome;
  for (int step = 0; step <= 60 * 72; ++step) {
    move = next_move(move, step, random);
    original.step(move);
    again.step(move);
    outcome.shots += original.server()[quake1::entity_numbered(1)].weaponframe != 0 ? 1 : 0;
    for (int bot = 1; bot <= bots; ++bot)
      outcome.bots_shots += original.server()[quake1::entity_numbered(1 + bot)].weaponframe != 0 ? 1 : 0;
    if (step % (5 * 72) != 0) continue;
    const std::string difference = difference_between(original.server().level.machine, again.server().level.machine);
    EXPECT_EQ(difference, "") << "after " << step << " frames";
    if (!difference.empty()) return outcome;
  }
  EXPECT_EQ(original.server().level.time, again.server().level.time);

  return outcome;
}

TEST(RoundTrip, OurOwnGamePlaysTheSame) {
  REQUIRE_QUAKEC_COMPILER();
  const File progs =
      File::holding("progs.dat", test::compile_quakec("void() trial = { self.weaponframe = random(); };"));
  const vfs::FileTree files =
      test::tree_of(test::quake_game({}, R"({ "classname" "monster_chaser" "origin" "200 200 30" })"));
  expect_same_minute(files, progs, recompile(progs), {.map = "start"});
}

vfs::FileTree files_in(const std::filesystem::path& pak) {
  vfs::FileTree files;
  files.add_pak(map_file(pak));
  return files;
}

// Frikbot's bots ask their own engine for routes. Here `navigate` is `normalize`, and all else past the
// original's builtins gives zero.
File without_extensions(const File& file) {
  const vm::quakec::Program program(formats::quake::read_progs(file));
  const std::vector<formats::quake::Progs::Function>& functions = program.progs().functions;
  const std::int32_t empty_body = functions[static_cast<std::size_t>(program.function("SUB_Null").value())].entry;
  constexpr std::size_t start_of_functions = 8;
  constexpr std::size_t function_size = 36;
  constexpr int last_original = 78;
  constexpr int normalize = 9;
  Bytes bytes(file.bytes.begin(), file.bytes.end());
  std::uint8_t* const table = bytes.data() + vm::quakec::load<std::uint32_t>(bytes.data(), start_of_functions);
  for (std::size_t i = 0; i < functions.size(); ++i) {
    if (functions[i].entry >= -last_original) continue;
    std::fill_n(table + function_size * i + 4, 8, 0);
    std::fill_n(table + function_size * i + 24, 12, 0);
    vm::quakec::store(table + function_size * i, 0, functions[i].name == "navigate" ? -normalize : empty_body);
  }
  return File::holding(file.name, std::move(bytes));
}

class FreePrograms : public testing::TestWithParam<std::string_view> {};

TEST_P(FreePrograms, PlayTheSameMinuteOnThreeMaps) {
  REQUIRE_QUAKEC_COMPILER();
  REQUIRE_UNPACKED_DATA(pak, "librequake/id1/pak0.pak");
  REQUIRE_UNPACKED_DATA(folder, GetParam());
  vfs::FileTree files = files_in(pak);
  const File original = read_file(folder / "progs.dat");
  const File progs = without_extensions(original);
  const File copy = without_extensions(recompile(original));
  // Some name models that the pak lacks.
  const formats::quake::Progs parsed = formats::quake::read_progs(progs);
  for (std::string_view rest = parsed.strings; !rest.empty(); rest.remove_prefix(rest.find('\0') + 1)) {
    const std::string_view name = rest.substr(0, rest.find('\0'));
    const bool is_model = name.ends_with(".mdl") || name.ends_with(".spr") || name.ends_with(".bsp");
    if (is_model && !files.contains(name))
      files.add(name, [] { return File::holding("spare.mdl", test::quake_mesh()); });
  }

  EXPECT_GT(expect_same_minute(files, progs, copy, {.map = "e1m2", .skill = 2}).shots, 100);

  const int bots = GetParam().ends_with("frikbot") ? 3 : 0;
  const Outcome together =
      expect_same_minute(files, progs, copy, {.map = "e2m2", .skill = 1, .options = {{"coop", ""}}}, bots);
  EXPECT_GT(together.shots, 100);
  const Outcome deathmatch =
      expect_same_minute(files, progs, copy, {.map = "lqdm3", .options = {{"deathmatch", ""}}}, bots);
  EXPECT_GT(deathmatch.shots, 100);
  EXPECT_EQ(together.bots_shots + deathmatch.bots_shots > 0, bots > 0);
}

INSTANTIATE_TEST_SUITE_P(CompiledAgain, FreePrograms,
                         testing::Values("librequake/id1", "quake-progs/frikbot", "quake-progs/librequartz",
                                         "quake-progs/portalgun", "quake-progs/copper"));

TEST(RoundTrip, TheSharewareProgramPlaysTheSame) {
  REQUIRE_QUAKEC_COMPILER();
  REQUIRE_UNPACKED_DATA(pak, "quake/id1/pak0.pak");
  const vfs::FileTree files = files_in(pak);
  const File progs = files.find("progs.dat").value();
  const File copy = recompile(progs);
  for (const char* const map : {"e1m1", "e1m2", "e1m3"})
    EXPECT_GT(expect_same_minute(files, progs, copy, {.map = map, .skill = 2}).shots, 100);
}

}  // namespace
}  // namespace mesquite::study
