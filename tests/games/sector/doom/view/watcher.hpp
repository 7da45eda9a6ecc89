// A game of Doom with a view on it, driven as the player program drives one.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "game/view.hpp"
#include "games/sector/doom/session.hpp"
#include "support/map_builder.hpp"

namespace mesquite::games::sector::doom::view {

inline constexpr scene::Viewport wide_viewport{854, 480};

std::shared_ptr<const Content> load_content(const File& game, std::vector<vfs::Wad> mods = {},
                                            std::string_view patch = {});

// A copy of a game, less the lumps whose names start in one of these ways, and with empty lumps added.
File edited_game(const File& game, const std::vector<std::string_view>& removed, const std::vector<Name8>& added = {});

// One large room, with starts for four players. The first is in its middle, facing east.
test::MapBuilder hall(Name8 name = "MAP01");

class Watcher {
 public:
  explicit Watcher(const std::shared_ptr<const Content>& content, const game::Setup& setup = {}, game::Seat seat = 0);

  void step(game::Controls controls = {});
  void wait(int tics, const game::Controls& controls = {});
  void press(game::Button button) { step({.pressed = button}); }
  // A letter a tic.
  void type(std::string_view letters);
  // Exits the level, and steps to the start of whatever follows it.
  void leave();
  // Presses Use until a tally is over, and steps into whatever follows it.
  void skip_tally();

  const scene::Frame& describe(const game::FrameTime& time = {},
                               const scene::Viewport& viewport = scene::classic_viewport,
                               const game::ViewOptions& options = {});
  const scene::SectorWorld& world(const game::FrameTime& time = {}) {
    return std::get<scene::SectorWorld>(describe(time).passes.at(0));
  }
  // What the small capitals on the top line of the screen spell.
  std::string message();

  Session& session() { return session_; }
  game::View& view() { return *view_; }
  // Tests arrange scenes by reaching into the game.
  Level& level() { return const_cast<Level&>(session_.level()); }
  Player& player() { return level().players[session_.player_at(seat_)]; }
  Actor& body() { return level().body_of(player()); }

 private:
  Session session_;
  game::Seat seat_;
  std::unique_ptr<game::View> view_;
  scene::Frame frame_;
};

template <class Mark>
std::vector<Mark> marks_of(const scene::Frame& frame) {
  std::vector<Mark> found;
  for (const auto& mark : std::get<scene::Overlay>(frame.passes.back()).marks) {
    if (const Mark* wanted = std::get_if<Mark>(&mark)) found.push_back(*wanted);
  }
  return found;
}

// Where the frame shows that lump.
std::vector<scene::Stamp> stamps_of(const scene::Frame& frame, const Content& content, Name8 lump);
inline bool shows(const scene::Frame& frame, const Content& content, Name8 lump) {
  return !stamps_of(frame, content, lump).empty();
}

// What the frame's small capitals spell, without spaces: all of them, or those at one height.
std::string spelled(const scene::Frame& frame, const Content& content, std::optional<float> y = {});
// As `spelled` would read that text.
std::string as_spelled(std::string_view text);

// The digits PREFIX0 to PREFIX9 inside the area, from left to right.
std::string figure_in(const scene::Frame& frame, const Content& content, std::string_view prefix, scene::Area area);

}  // namespace mesquite::games::sector::doom::view
