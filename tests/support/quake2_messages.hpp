// What a Quake II server might say, for tests of a client that has none. It is about the map "hall".
#pragma once

#include <memory>
#include <vector>

#include "games/quake2/content.hpp"
#include "games/quake2/protocol/codec.hpp"
#include "games/quake2/protocol/demo_file.hpp"
#include "support/quake2_files.hpp"

namespace mesquite::test {

using Quake2Messages = std::vector<games::quake2::ServerMessage>;

inline Bytes quake2_bytes(const Quake2Messages& messages) {
  ByteWriter out;
  for (const games::quake2::ServerMessage& message : messages) games::quake2::write_message(out, message);
  return out.release();
}

inline NamedFiles quake2_hall(const Quake2Plan& plan = {}) {
  NamedFiles files = quake2_art();
  files["maps/hall.bsp"] = quake2_map(plan);
  return files;
}

inline std::shared_ptr<const game::Content> quake2_content(const NamedFiles& files) {
  return games::quake2::load({{"quake2", "Quake II", {File{}}}, {{.files = tree_of(files)}}}, ignore_warning);
}

inline Quake2Messages quake2_opening(const std::string& map = "hall", const std::string& folder = {}) {
  using namespace games::quake2;
  return {message::NewLevel{.serial = 7, .folder = folder, .title = "The Hall"},
          message::ConfigString{config::models + 1, map_path(map)},
          message::ConfigString{config::models + 2, "models/square.md2"},
          message::ConfigString{config::status_bar, "yb -24 xv 0 hnum"},
          message::Baseline{{.number = 5, .origin = {100, 0, 32}, .models = {2}}}};
}

// The player stands on the floor, 8 units further along x in each.
inline games::quake2::message::Frame quake2_frame(int number) {
  using namespace games::quake2;
  message::Frame frame{.number = number, .open_areas = {0xFF}};
  frame.player = {.move = {.origin = eighths_of({static_cast<float>(number * 8), 0, 24.125F}), .gravity = 800},
                  .view_offset = {0, 0, 22},
                  .fov = 90};
  frame.player.stats[stat::health] = static_cast<std::int16_t>(100 - number);
  frame.entities = {{.number = 5, .origin = {100, static_cast<float>(number), 32}, .models = {2}}};
  return frame;
}

inline Bytes quake2_demo(const std::vector<Quake2Messages>& blocks) {
  ByteWriter out;
  for (const Quake2Messages& block : blocks) games::quake2::write_demo_block(out, quake2_bytes(block));
  games::quake2::write_demo_end(out);
  return out.release();
}

}  // namespace mesquite::test

#define EXPECT_HOLDS(text, part) EXPECT_PRED_FORMAT2(::testing::IsSubstring, part, text)
