#include "host/save_file.hpp"

#include <csignal>

#include <gtest/gtest.h>
#include <sys/resource.h>

#include "catalog/catalog.hpp"
#include "host/trace.hpp"
#include "support/quake_data.hpp"
#include "support/test_files.hpp"
#include "toy_game.hpp"

namespace mesquite::host {
namespace {

namespace fs = std::filesystem;
using test::ToyContent;
using testing::IsSubstring;

class SaveFile : public testing::Test {
 protected:
  SaveFile() {
    const game::Command command{{42}};
    game.step({&command, 1});
    view.observe();
    write_save(path, content, game, &view, "Before the door");
  }

  Bytes saved_bytes() const {
    const File file = read_file(path);
    return {file.bytes.begin(), file.bytes.end()};
  }
  std::string refusal_by(const game::Content& other) const {
    return test::data_error_from([&] { load_save(path, other); });
  }
  std::string refusal_of(ByteSpan bytes) const {
    return test::data_error_from([&] { load_save(folder.write("other.save", bytes), content); });
  }

  test::ScratchFolder folder;
  fs::path path = folder.path() / "quick.save";
  File base = File::holding("games/toy.dat", {1});
  ToyContent content{{base, File::holding("mods/castle.dat", {2})}};
  test::ToyGame game;
  test::ToyView view;
};

TEST_F(SaveFile, KeepsTheGameTheViewAndTheDescription) {
  const LoadedGame loaded = load_save(path, content);
  EXPECT_EQ(game::state_hash(*loaded.game), game::state_hash(game));
  EXPECT_EQ(dynamic_cast<const test::ToyView&>(*loaded.view).steps_seen, 1);
  EXPECT_EQ(read_save_header(path).description, "Before the door");
  EXPECT_EQ(read_save_header(path).map, "box");
}

TEST_F(SaveFile, LoadsWithRenamedFiles) {
  EXPECT_EQ(refusal_by(ToyContent({base, File::holding("KEEP.DAT", {2})})), "");
}

TEST_F(SaveFile, NamesTheContentThatItNeeds) {
  EXPECT_PRED_FORMAT2(IsSubstring, "a save of The toy, not of The top", refusal_by(ToyContent({base}, "top")));
  EXPECT_PRED_FORMAT2(IsSubstring, "saved with toy.dat, castle.dat, not toy.dat", refusal_by(ToyContent({base})));
  EXPECT_PRED_FORMAT2(IsSubstring, "another version of castle.dat",
                      refusal_by(ToyContent({base, File::holding("castle.dat", {3})})));
}

TEST_F(SaveFile, RefusesANewerFormat) {
  Bytes bytes = saved_bytes();
  ++bytes[8];
  EXPECT_PRED_FORMAT2(IsSubstring, "newer version of Mesquite", refusal_of(bytes));
}

TEST_F(SaveFile, IsRefusedIfCutShortAnywhere) {
  const Bytes bytes = saved_bytes();
  for (std::size_t size = 0; size < bytes.size(); ++size)
    EXPECT_PRED_FORMAT2(IsSubstring, "other.save", refusal_of(ByteSpan(bytes).first(size))) << size;
}

TEST_F(SaveFile, DamageNeverLoadsAsAnotherGame) {
  const Bytes bytes = saved_bytes();
  std::mt19937 random(1);
  for (int i = 0; i < 300; ++i) {
    if (!refusal_of(test::damaged(bytes, random)).empty()) continue;
    EXPECT_EQ(game::state_hash(*load_save(folder.path() / "other.save", content).game), game::state_hash(game));
  }
}

TEST_F(SaveFile, AFailedSaveLeavesTheOldOneWholeAndNothingElse) {
  const Bytes before = saved_bytes();
  // A limit on the size of files stands in for a full disk.
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  const rlimit tight{.rlim_cur = 20, .rlim_max = limit.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  const std::string error = test::data_error_from([&] { write_save(path, content, game, nullptr, "After"); });
  setrlimit(RLIMIT_FSIZE, &limit);
  std::signal(SIGXFSZ, handler);

  EXPECT_PRED_FORMAT2(IsSubstring, "quick.save: it cannot be written", error);
  EXPECT_EQ(saved_bytes(), before);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator()), 1);
}

TEST(SavedDoom, ContinuesAsAnUnbrokenGameDoes) {
  REQUIRE_INSTALLED_GAME(freedoom, "freedoom2.wad");
  const auto content = catalog::open({.game = freedoom.name}, ignore_warning).content;
  const game::Demo demo = content->read_demo(content->builtin_demo("DEMO1"));
  const test::ScratchFolder folder;
  const fs::path path = folder.path() / "quick.save";

  const auto unbroken = content->start(demo.setup);
  LoadedGame reloaded{.game = content->start(demo.setup)};
  for (std::size_t step = 0; step < demo.steps(); ++step) {
    unbroken->step(demo.commands_at(step));
    reloaded.game->step(demo.commands_at(step));
    if (step % 200 != 0) continue;
    write_save(path, *content, *reloaded.game, reloaded.view.get(), "");
    reloaded.view.reset();
    reloaded = load_save(path, *content);
    ASSERT_EQ(game::state_hash(*reloaded.game), game::state_hash(*unbroken)) << "step " << step;
  }
  EXPECT_EQ(game::state_hash(*reloaded.game), game::state_hash(*unbroken));
}

// Each file in saves/ was written by one version of the format, 500 tics into its game's DEMO1. They never change.
void expect_to_continue(const char* name, const game::Content& content) {
  const game::Demo demo = content.read_demo(content.builtin_demo("DEMO1"));
  constexpr std::size_t saved_at = 500;
  const LoadedGame loaded = load_save(fs::path(MESQUITE_SOURCE_DIR) / "tests/host/saves" / name, content);
  const auto unbroken = content.start(demo.setup);
  for (std::size_t step = 0; step < demo.steps(); ++step) {
    unbroken->step(demo.commands_at(step));
    if (step < saved_at) continue;
    loaded.game->step(demo.commands_at(step));
    ASSERT_EQ(trace_row(*loaded.game), trace_row(*unbroken)) << name;
  }
}

TEST(SavedDoom, EveryEarlierVersionStillLoadsAndContinues) {
  REQUIRE_INSTALLED_GAME(freedoom, "freedoom2.wad");
  if (checksum(freedoom.bytes) != 0x8a85658c) GTEST_SKIP() << "the saves are of Freedoom 0.12.1";
  expect_to_continue("version-1.save", *catalog::open({.game = freedoom.name}, ignore_warning).content);
}

TEST(SavedHeretic, EveryEarlierVersionStillLoadsAndContinues) {
  REQUIRE_UNPACKED_DATA(shareware, "heretic/heretic1.wad");
  expect_to_continue("heretic-version-2.save", *catalog::open({.game = shareware}, ignore_warning).content);
}

}  // namespace
}  // namespace mesquite::host
