#include "base/files.hpp"

#include <csignal>

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "support/test_files.hpp"

namespace mesquite {
namespace {

namespace fs = std::filesystem;
using test::data_error_from;
using testing::IsSubstring;

std::string text_of(const fs::path& path) { return std::string(as_text(read_file(path).bytes)); }

// While it lives, writing stops part of the way through, as on a full disk.
class FullDisk {
 public:
  explicit FullDisk(rlim_t room) : old_handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &old_limit_);
    const rlimit limit{.rlim_cur = room, .rlim_max = old_limit_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &old_limit_);
    std::signal(SIGXFSZ, old_handler_);
  }

 private:
  void (*old_handler_)(int);
  rlimit old_limit_{};
};

TEST(Files, ReadingAndMappingGiveWhatWasWritten) {
  const test::ScratchFolder scratch;
  const fs::path path = scratch.path() / "new/folders/Straße.txt";
  for (const std::string& text : {std::string(100'000, 'x'), std::string("shorter"), std::string()}) {
    write_file_atomically(path, bytes_of(text));
    EXPECT_EQ(text_of(path), text);
    EXPECT_EQ(as_text(map_file(path).bytes), text);
  }
}

TEST(Files, AMappedFileOutlivesItsReplacement) {
  const test::ScratchFolder scratch;
  const File mapped = map_file(scratch.write("a", bytes_of("old")));
  scratch.write("a", {});
  EXPECT_EQ(as_text(mapped.bytes), "old");
}

TEST(Files, WhatCannotBeReadIsNamed) {
  const test::ScratchFolder scratch;
  const auto error_from = [&](const char* name) {
    return data_error_from([&] { read_file(scratch.path() / name, 4); });
  };
  scratch.write("folder/four", Bytes(4));
  scratch.write("five", Bytes(5));
  ASSERT_EQ(mkfifo((scratch.path() / "pipe").c_str(), 0600), 0);
  EXPECT_EQ(error_from("folder/four"), "");
  EXPECT_PRED_FORMAT2(IsSubstring, "five: it has 5 bytes, and the limit is 4", error_from("five"));
  EXPECT_PRED_FORMAT2(IsSubstring, "absent: it cannot be read: No such file", error_from("absent"));
  EXPECT_PRED_FORMAT2(IsSubstring, "folder: it is a folder", error_from("folder"));
  EXPECT_PRED_FORMAT2(IsSubstring, "pipe: it is not a regular file", error_from("pipe"));
}

TEST(Files, AFailedWriteLeavesTheOldFileAndNothingElse) {
  const test::ScratchFolder scratch;
  const fs::path save = scratch.write("game.save", bytes_of("old"));
  const std::string error = data_error_from([&] {
    const FullDisk disk(100);
    write_file_atomically(save, Bytes(1000));
  });
  EXPECT_PRED_FORMAT2(IsSubstring, "game.save: it cannot be written", error);
  EXPECT_EQ(text_of(save), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
}

TEST(Files, OnlyARegularFileIsReplaced) {
  const test::ScratchFolder scratch;
  scratch.write("folder/file", {});
  ASSERT_EQ(mkfifo((scratch.path() / "pipe").c_str(), 0600), 0);
  for (const char* name : {"folder", "pipe", "folder/file/below"})
    EXPECT_PRED_FORMAT2(IsSubstring, "cannot be written", data_error_from([&] { scratch.write(name, {}); }));
  EXPECT_TRUE(fs::is_fifo(scratch.path() / "pipe"));
}

TEST(Files, WritingKeepsALinkAndThePermissions) {
  const test::ScratchFolder scratch;
  const fs::path real = scratch.write("dotfiles/settings.toml", bytes_of("old"));
  constexpr fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(real, private_file);
  fs::create_symlink(real, scratch.path() / "link");
  EXPECT_TRUE(fs::is_symlink(scratch.write("link", bytes_of("new"))));
  EXPECT_EQ(text_of(real), "new");
  EXPECT_EQ(fs::status(real).permissions(), private_file);
}

}  // namespace
}  // namespace mesquite
