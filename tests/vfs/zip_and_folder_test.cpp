#include <algorithm>

#include <gtest/gtest.h>
#include <sys/stat.h>

#include "support/test_files.hpp"
#include "support/test_zips.hpp"
#include "vfs/folder.hpp"
#include "vfs/zip.hpp"

namespace mesquite::vfs {
namespace {

namespace fs = std::filesystem;
using test::make_zip;
using test::text_bytes;
using testing::IsSubstring;

std::string error_from_reading(const Bytes& archive) {
  return test::data_error_from([&] {
    const Zip zip(File::holding("a.zip", archive));
    for (const Zip::Entry& entry : zip.entries()) zip.read(entry);
  });
}

TEST(Zip, ReadsFilesAndLeavesOutFolders) {
  const Zip zip(File::holding(
      "a.zip", make_zip({{"maps/"}, {"maps\\one.wad", text_bytes("first")}, {.path = "empty\n", .method = 0}})));
  ASSERT_EQ(zip.entries().size(), 2U);
  const File file = zip.read(zip.entries()[0]);
  EXPECT_EQ(file.name, "a.zip/maps/one.wad");
  EXPECT_EQ(as_text(file.bytes), "first");
  EXPECT_EQ(as_text(zip.read_head(zip.entries()[0], 3)), "fir");
  EXPECT_EQ(zip.read(zip.entries()[1]).name, "a.zip/empty?");
}

TEST(Zip, SaysWhyItCannotBeRead) {
  const Bytes text = text_bytes("some words to pack");
  Bytes cut = make_zip({{"x", text}});
  cut.resize(cut.size() / 2);
  EXPECT_PRED_FORMAT2(IsSubstring, "a.zip: the zip is truncated", error_from_reading(cut));
  EXPECT_PRED_FORMAT2(IsSubstring, "a.zip/x: it is encrypted",
                      error_from_reading(make_zip({{.path = "x", .bytes = text, .is_encrypted = true}})));
  EXPECT_PRED_FORMAT2(IsSubstring, "with unzip",
                      error_from_reading(make_zip({{.path = "x", .bytes = text, .method = 6}})));
}

TEST(Zip, AFalseSizeIsCorruption) {
  for (const std::uint32_t size : {2, 500})
    EXPECT_PRED_FORMAT2(IsSubstring, "corrupt", error_from_reading(make_zip({{"x", Bytes(100), size}})));
}

TEST(Zip, HasALimitOnEntries) {
  std::vector<test::ZipEntry> entries;
  while (entries.size() < max_zip_entries) entries.push_back({.path = std::to_string(entries.size()), .method = 0});
  EXPECT_EQ(Zip(File::holding("a.zip", make_zip(entries))).entries().size(), max_zip_entries);
  entries.push_back({"more"});
  EXPECT_PRED_FORMAT2(IsSubstring, "limit of 20000", error_from_reading(make_zip(entries)));
}

TEST(Zip, ADamagedArchiveIsRefusedOrGivesTheTrueBytes) {
  const Bytes text = text_bytes("some words to pack");
  const Bytes archive = make_zip({{"one", text}, {.path = "two", .bytes = text, .method = 0}});
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    const std::string error = test::data_error_from([&] {
      const Zip zip(File::holding("a.zip", test::damaged(archive, random)));
      for (const Zip::Entry& entry : zip.entries()) {
        if (entry.size > 1000) continue;
        EXPECT_EQ(as_text(zip.read(entry).bytes), as_text(text));
      }
    });
    EXPECT_TRUE(error.empty() || error.starts_with("a.zip")) << error;
  }
}

TEST(Folder, WalksToADepthAndACountWithoutHiddenFiles) {
  const test::ScratchFolder scratch;
  for (const char* name : {"top", "a/middle", "a/b/bottom", ".git/config", "a/._twin"}) scratch.write(name, {});
  EXPECT_EQ(walk_folder(scratch.path(), {.depth = 1}).files,
            (std::vector{scratch.path() / "top", scratch.path() / "a/middle"}));
  EXPECT_EQ(walk_folder(scratch.path()).files.size(), 3U);
  EXPECT_TRUE(walk_folder(scratch.path()).is_complete);
  EXPECT_FALSE(walk_folder(scratch.path(), {.entries = 4}).is_complete);
  EXPECT_TRUE(walk_folder(scratch.path() / "absent").files.empty());
}

TEST(Folder, FollowsLinksButNotInCirclesOrUpwards) {
  const test::ScratchFolder scratch;
  for (const char* name : {"mod/own", "shared/linked", "neighbour"}) scratch.write(name, {});
  const fs::path mod = scratch.path() / "mod";
  fs::create_directory_symlink(".", mod / "here");
  fs::create_directory_symlink("..", mod / "up");
  fs::create_directory_symlink("../shared", mod / "more");
  fs::create_symlink("itself", mod / "itself");
  ASSERT_EQ(mkfifo((mod / "pipe").c_str(), 0600), 0);
  EXPECT_EQ(walk_folder(mod).files, (std::vector{mod / "own", mod / "more/linked"}));
  EXPECT_FALSE(read_head(mod / "pipe", 4));
}

TEST(Folder, FindsAPathInAnotherLetterCaseUnlessSeveralMatch) {
  const test::ScratchFolder scratch;
  const fs::path file = scratch.write("Mods/CASTLE.WAD", {});
  EXPECT_EQ(find_ignoring_case(scratch.path() / "mods/castle.wad"), file);
  EXPECT_EQ(find_ignoring_case(scratch.path() / "mods/"), scratch.path() / "Mods/");
  EXPECT_EQ(find_ignoring_case(scratch.path() / "mods/keep.wad"), std::nullopt);

  scratch.write("Mods/Castle.wad", {});
  EXPECT_EQ(find_ignoring_case(scratch.path() / "mods/CASTLE.WAD"), file);
  EXPECT_PRED_FORMAT2(IsSubstring, "exact letter case",
                      test::data_error_from([&] { find_ignoring_case(scratch.path() / "mods/castle.wad"); }));
}

}  // namespace
}  // namespace mesquite::vfs
