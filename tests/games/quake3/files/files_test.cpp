#include <gtest/gtest.h>

#include "../made_up_assets.hpp"
#include "../open_arena.hpp"
#include "games/quake3/modules/open_files.hpp"
#include "support/test_files.hpp"

namespace mesquite::games::quake3 {
namespace {

using test::make_zip;
using test::text_bytes;

std::string text_in(const SearchPath& path, std::string_view name) {
  const std::optional<File> file = path.files().find(name);
  return file ? std::string(as_text(file->bytes)) : "absent";
}

TEST(Quake3Files, LaterPaksAndLooseFilesHideEarlierOnes) {
  const test::ScratchFolder scratch;
  const auto pak = [](std::string_view text) {
    return make_zip({{"a.txt", text_bytes(text)}, {"b.txt", text_bytes(text)}, {"c.cfg", text_bytes(text)}});
  };
  scratch.write("base/pak1.pk3", pak("pak1"));
  scratch.write("base/PAK2.PK3", pak("pak2"));
  scratch.write("base/B.TXT", bytes_of("loose"));
  scratch.write("base/c.cfg", bytes_of("loose"));
  const SearchPath path({std::make_shared<const GameFolder>(read_game_folder(scratch.path() / "base/", true))});
  EXPECT_EQ(path.folders()[0]->name, "base");
  EXPECT_EQ(text_in(path, "A.txt"), "pak2");
  EXPECT_EQ(text_in(path, "b.txt"), "loose");

  const SearchPath pure = path.restricted_to(std::array{12345, path.paks()[1].pak->checksum()});
  EXPECT_EQ(pure.paks().size(), 1);
  EXPECT_EQ(text_in(pure, "a.txt"), "pak1");
  EXPECT_EQ(text_in(pure, "b.txt"), "pak1");
  EXPECT_EQ(text_in(pure, "c.cfg"), "loose");
}

TEST(Quake3Files, ChecksumsAreThoseThatOtherServersAnnounce) {
  REQUIRE_OPEN_ARENA();
  const auto assets = test::open_arena();
  std::map<std::string, std::int32_t> checksums;
  for (const SearchPath::Member& member : assets->path().paks()) checksums[member.pak->name()] = member.pak->checksum();
  EXPECT_EQ(checksums["pak0"], -1059476049);
  EXPECT_EQ(checksums["pak1-maps"], 1809027058);
  EXPECT_EQ(checksums["pak2-players"], 1807528105);
  EXPECT_EQ(assets->path().pak_with("vm/cgame.qvm")->pak->name(), "pak6-patch088");
  EXPECT_EQ(assets->edition().protocol, 71);
}

TEST(Quake3Files, ADamagedPakIsReadOrRefusedByName) {
  const Bytes pak = make_zip({{"a.txt", text_bytes("some text, some text")}, {"maps/b.bsp", Bytes(300, 7)}});
  std::mt19937 random(3);
  int refusals = 0;
  for (int round = 0; round < 500; ++round) {
    const std::string error = test::data_error_from([&] {
      const Pak read(File::holding("x.pk3", test::damaged(pak, random)), "x");
      for (const std::string& path : read.files().paths("")) read.files().find(path);
    });
    EXPECT_TRUE(error.empty() || error.starts_with("x.pk3")) << error;
    refusals += error.empty() ? 0 : 1;
  }
  EXPECT_GT(refusals, 100);
}

TEST(Quake3Files, AModuleWritesOnlyHarmlessFilesInItsOwnFolder) {
  using Mode = OpenFiles::Mode;
  const test::ScratchFolder scratch;
  scratch.write("secret.txt", bytes_of("secret"));
  Environment environment(test::assets_of({}), {}, UserFiles(scratch.path() / "own"));
  OpenFiles files(environment);
  for (const char* const path : {"../x.txt", "a/../../x.txt", "..\\x.txt", "/tmp/x.txt", "qagamex86_64.SO", "vm/ui.qvm",
                                 "z.pk3", "autoexec.cfg", "Q3CONFIG.CFG", ""}) {
    EXPECT_EQ(files.open(path, Mode::Write).handle, 0) << path;
  }
  EXPECT_EQ(files.open("../secret.txt", Mode::Read).handle, 0);

  for (const Mode mode : {Mode::Write, Mode::Append}) {
    const int handle = files.open("Logs/Games.log", mode).handle;
    files.write(handle, bytes_of("abc"));
    files.close(handle);
  }
  const auto [handle, size] = files.open("logs/games.log", Mode::Read);
  EXPECT_EQ(size, 6);
  Bytes read(9);
  files.seek(handle, -2, OpenFiles::Origin::End);
  EXPECT_EQ(as_text(std::span(read).first(files.read(handle, read))), "bc");
}

TEST(Quake3Files, AFileThatIsBeingReplacedStandsUntilItIsClosed) {
  Environment environment(test::assets_of({}), {});
  environment.user_files.write("scores.dat", bytes_of("old"));
  OpenFiles files(environment);
  const int handle = files.open("scores.dat", OpenFiles::Mode::Write).handle;
  files.write(handle, Bytes(100'000));
  EXPECT_EQ(environment.find_file("scores.dat")->bytes.size(), 3);
  files.close(handle);
  EXPECT_EQ(environment.find_file("scores.dat")->bytes.size(), 100'000);
}

}  // namespace
}  // namespace mesquite::games::quake3
