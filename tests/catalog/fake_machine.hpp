// A user's machine in a scratch folder, and the least that passes for a game, a mod or a demo.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "base/name8.hpp"
#include "catalog/catalog.hpp"
#include "support/test_files.hpp"
#include "support/test_zips.hpp"

namespace mesquite::catalog {

struct FakeLump {
  Name8 name;
  Bytes bytes;

  FakeLump(const char* lump_name, Bytes lump_bytes = {}) : name(lump_name), bytes(std::move(lump_bytes)) {}
};
using FakeLumps = std::vector<FakeLump>;

// The marker, and tables that show one texture and have `lines` lines of one type.
FakeLumps fake_map(const char* name, Name8 texture = "WALL", int line_type = 0, int lines = 1);
FakeLumps operator+(FakeLumps first, const FakeLumps& second);

Bytes fake_mod(const FakeLumps& lumps);
// It has the texture WALL, and one for each of `marks`, which are also lumps.
Bytes fake_game(const FakeLumps& marks, bool is_signed_iwad = true);
Bytes fake_demo(int episode, int map, const std::string& game = {}, const std::vector<std::string>& mods = {});

// HOME, the XDG folders and the current folder are all in the scratch folder for the length of a test.
class FakeMachine : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  void set_variable(const std::string& name, const std::string& value);
  // Relative to the current folder, whose parent is HOME.
  static void write(const std::filesystem::path& name, const Bytes& bytes);
  static void write(const std::filesystem::path& name, std::string_view text) { write(name, test::text_bytes(text)); }
  std::string home() const { return std::filesystem::canonical(scratch_.path()); }

  Diagnostics warn() {
    return [this](const std::string& warning) { warnings += warning + '\n'; };
  }
  // The game's id, then the names of the mods and demos, with spaces between; or the error.
  std::string plan(const Request& request);
  std::string error_from_opening(const Request& request);

  std::string warnings;

 private:
  test::ScratchFolder scratch_;
  std::filesystem::path old_folder_ = std::filesystem::current_path();
  std::map<std::string, std::optional<std::string>> old_variables_;
};

}  // namespace mesquite::catalog

#define EXPECT_MENTIONS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text)
