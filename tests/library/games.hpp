// Every kind of game that the library plays, and random play to test it with.
#pragma once

#include <optional>
#include <random>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <mesquite/game.hpp>

#include "support/quake_data.hpp"
#include "support/quake_files.hpp"
#include "support/test_files.hpp"
#include "support/wolf_files.hpp"

namespace mesquite::test {

inline const auto every_game =
    testing::Values("freedoom1.wad", "freedoom2.wad", "made-up Wolfenstein", "made-up Quake", "heretic/heretic1.wad",
                    "hexen/hexendemo.wad", "strife/strife0.wad", "wolf3d/wl1", "librequake");

class LibraryTest : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    const std::string& name = GetParam();
    if (name == "made-up Wolfenstein") {
      write_all(wolf_files(wolf_shareware, {wolf_map({"P....|...g", ".....#....", "..g..#...L"}, {{'g', 108}})}),
                scratch.path());
      path = scratch.path();
    } else if (name == "made-up Quake") {
      if (has_quakec_compiler()) path = scratch.write("id1/pak0.pak", make_pak(quake_game(compile_quakec())));
    } else if (const std::optional<File> installed = installed_game(name)) {
      path = installed->name;
    } else {
      path = unpacked_data(name).value_or("");
    }
    if (path.empty()) GTEST_SKIP() << name << " is not at hand";
    content.emplace(path);
    if (name == "librequake") setup.map = "e1m1";
  }

  ScratchFolder scratch;
  std::string path;
  std::optional<Content> content;
  mesquite::Setup setup;
};

inline Action random_action(std::mt19937& random) {
  const auto between = [&](float least, float most) { return std::uniform_real_distribution(least, most)(random); };
  return {.forward = between(-0.3F, 1),
          .right = random() % 4 == 0 ? between(-1, 1) : 0,
          .turn = between(-8, 8),
          .look = between(-3, 3),
          .fire = random() % 3 == 0,
          .use = random() % 4 == 0,
          .jump = random() % 9 == 0,
          .run = random() % 2 == 0,
          .weapon = random() % 16 == 0 ? static_cast<int>(random() % 10) : 0,
          .item = random() % 16 == 0 ? static_cast<int>(random() % 256) : 0};
}

// Room for every layer of some small pictures.
struct Pictures {
  static constexpr int width = 61;
  static constexpr int height = 45;

  explicit Pictures(std::size_t count = 1)
      : colour(count * width * height * 3),
        grey(count * width * height),
        depth(grey.size()),
        labels(grey.size()),
        automap(colour.size()) {}

  Canvas canvas(bool has_status_bar = false) {
    return {width, height, has_status_bar, colour, grey, depth, labels, automap};
  }

  friend bool operator==(const Pictures&, const Pictures&) = default;

  std::vector<std::uint8_t> colour;
  std::vector<std::uint8_t> grey;
  std::vector<float> depth;
  std::vector<std::uint16_t> labels;
  std::vector<std::uint8_t> automap;
};

}  // namespace mesquite::test
