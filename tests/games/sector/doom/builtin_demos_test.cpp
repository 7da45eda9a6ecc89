// Freedoom's own demos, held to what Chocolate Doom makes of them.
#include <fmt/format.h>

#include "arena.hpp"

namespace mesquite::games::sector::doom {
namespace {

struct Reference {
  const char* game;
  const char* demo;
  std::size_t tics;
  std::uint32_t checksum;  // Of Chocolate Doom 3.1.1's trace, as `demo trace` prints it, without the header.
};

void PrintTo(const Reference& reference, std::ostream* out) { *out << reference.game << '_' << reference.demo; }

// Other releases have other maps and demos.
const std::map<std::string_view, std::size_t> sizes_in_0_12_1{
    {"freedm", 21824456}, {"freedoom1", 27284992}, {"freedoom2", 28544136}};

constexpr Reference references[] = {
    {"freedm", "DEMO1", 5204, 0x0e81cd51},    {"freedm", "DEMO2", 3719, 0x6cd912c8},
    {"freedm", "DEMO3", 2799, 0x5a1b9d43},    {"freedm", "DEMO4", 3623, 0x0adb0874},
    {"freedoom1", "DEMO1", 1531, 0x66c851ad}, {"freedoom1", "DEMO2", 2763, 0x46543f51},
    {"freedoom1", "DEMO3", 1241, 0xf268da30}, {"freedoom1", "DEMO4", 6467, 0xfc66e614},
    {"freedoom2", "DEMO1", 1415, 0x3c7ab30f}, {"freedoom2", "DEMO2", 4785, 0x07a913f7},
    {"freedoom2", "DEMO3", 2593, 0xa160fdfc}, {"freedoom2", "DEMO4", 1842, 0x6398741a},
};

struct Row final : game::Inspector {
  void column(std::string_view /*name*/, const Value& value) override {
    std::visit([this](auto each) { cells.push_back(text_of(each)); }, value);
  }
  static std::string text_of(game::Checksum checksum) { return fmt::format("{:08x}", checksum.value); }
  static std::string text_of(auto value) { return fmt::to_string(value); }

  std::vector<std::string> cells;
};

class BuiltinDemo : public testing::TestWithParam<Reference> {};

TEST_P(BuiltinDemo, PlaysTicForTic) {
  const Reference& reference = GetParam();
  REQUIRE_INSTALLED_GAME(file, std::string(reference.game) + ".wad");
  if (file.bytes.size() != sizes_in_0_12_1.at(reference.game)) GTEST_SKIP() << file.name << " is not release 0.12.1";
  const auto content = load_game(file);
  const game::Demo demo = content->read_demo(content->builtin_demo(reference.demo));
  ASSERT_EQ(demo.steps(), reference.tics);

  const auto game = content->start(demo.setup);
  std::uint32_t trace = 0;
  for (std::size_t tic = 0; tic < demo.steps(); ++tic) {
    game->step(demo.commands_at(tic));
    Row row;
    game->inspect(row);
    trace = checksum(bytes_of(fmt::format("{}\n", fmt::join(row.cells, "\t"))), trace);
  }
  EXPECT_EQ(trace, reference.checksum) << "`demo verify --against` a good build's trace names the first tic.";
}

TEST_P(BuiltinDemo, IsWrittenBackAsItWasRead) {
  REQUIRE_INSTALLED_GAME(file, std::string(GetParam().game) + ".wad");
  const auto content = load_game(file);
  const game::Demo demo = content->read_demo(content->builtin_demo(GetParam().demo));
  const game::Demo again = content->read_demo(File::holding("again.lmp", content->write_demo(demo)));
  EXPECT_EQ(again.commands, demo.commands);
  EXPECT_EQ(std::tie(again.setup.map, again.setup.skill, again.setup.options, again.watched),
            std::tie(demo.setup.map, demo.setup.skill, demo.setup.options, demo.watched));
  EXPECT_EQ(again.recorded_game, std::string(GetParam().game) + ".wad");
}

INSTANTIATE_TEST_SUITE_P(Freedoom, BuiltinDemo, testing::ValuesIn(references));

}  // namespace
}  // namespace mesquite::games::sector::doom
