#include "watcher.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

namespace mesquite::games::sector::doom::view {

std::shared_ptr<const Content> load_content(const File& game, std::vector<vfs::Wad> mods, std::string_view patch) {
  Sources sources{.game = vfs::Wad(game), .mods = std::move(mods)};
  if (!patch.empty()) sources.patches.push_back({.name = "test.bex", .bytes = bytes_of(patch)});
  return std::make_shared<const Content>(std::move(sources), ignore_warning);
}

File edited_game(const File& game, const std::vector<std::string_view>& removed, const std::vector<Name8>& added) {
  const vfs::Wad wad(game);
  std::vector<vfs::Lump> lumps(wad.lumps().begin(), wad.lumps().end());
  std::erase_if(lumps, [&](const vfs::Lump& lump) {
    return std::ranges::any_of(removed, [&](std::string_view start) { return lump.name.text().starts_with(start); });
  });
  for (const Name8 name : added) lumps.push_back({.name = name});
  return File::holding("edited.wad", vfs::write_wad(lumps, /*is_main=*/true));
}

test::MapBuilder hall(Name8 name) {
  constexpr std::int16_t deathmatch_start = 11;
  test::MapBuilder map(name);
  const SectorId room = map.add({.width = 3072, .depth = 3072});
  for (std::int16_t player = 1; player <= 4; ++player) {
    map.put(room, player, {.y = 128 * (player - 1)});
    map.put(room, deathmatch_start, {.x = 128 * player});
  }
  return map;
}

Watcher::Watcher(const std::shared_ptr<const Content>& content, const game::Setup& setup, game::Seat seat)
    : session_(content, setup), seat_(seat), view_(session_.open_view(seat)) {}

void Watcher::step(game::Controls controls) {
  view_->steer(controls);
  std::vector<game::Command> commands(session_.seats());
  commands[seat_] = session_.encode(seat_, controls);
  if (const game::StepResult result = session_.step(commands); result.faulted()) throw GameFault(result.fault);
  view_->observe();
}

void Watcher::wait(int tics, const game::Controls& controls) {
  for (int tic = 0; tic < tics; ++tic) step(controls);
}

void Watcher::type(std::string_view letters) {
  for (const char letter : letters) step({.typed = {letter}});
}

void Watcher::leave() {
  level().exit = Level::Exit::Normal;
  step();
}

void Watcher::skip_tally() {
  while (std::holds_alternative<Intermission>(session_.phase())) {
    step(level().game_tic % 2 == 0 ? game::Controls{.held = game::Button::Use} : game::Controls{});
  }
}

const scene::Frame& Watcher::describe(const game::FrameTime& time, const scene::Viewport& viewport,
                                      const game::ViewOptions& options) {
  frame_.clear();
  view_->describe(time, viewport, options, frame_);
  return frame_;
}

std::string Watcher::message() { return spelled(describe(), session_.content(), 0); }

std::vector<scene::Stamp> stamps_of(const scene::Frame& frame, const Content& content, Name8 lump) {
  std::vector<scene::Stamp> stamps = marks_of<scene::Stamp>(frame);
  std::erase_if(stamps, [&](const scene::Stamp& stamp) { return stamp.picture != content.art().find_picture(lump); });
  return stamps;
}

std::string spelled(const scene::Frame& frame, const Content& content, std::optional<float> y) {
  std::map<const formats::Picture*, char> letters;
  for (int code = '!'; code <= '_'; ++code) {
    letters[content.art().find_picture(fmt::format("STCFN{:03}", code))] = static_cast<char>(code);
  }
  std::string text;
  for (const scene::Stamp& stamp : marks_of<scene::Stamp>(frame)) {
    if (letters.contains(stamp.picture) && y.value_or(stamp.y) == stamp.y) text += letters[stamp.picture];
  }
  return text;
}

std::string as_spelled(std::string_view text) {
  std::string capitals = to_upper(text);
  std::erase_if(capitals, [](char letter) { return letter <= ' '; });
  return capitals;
}

std::string figure_in(const scene::Frame& frame, const Content& content, std::string_view prefix, scene::Area area) {
  std::map<float, char> digits;
  for (char digit = '0'; digit <= '9'; ++digit) {
    for (const scene::Stamp& stamp : stamps_of(frame, content, std::string(prefix) + digit)) {
      const bool inside = stamp.x >= area.left && stamp.x < area.right && stamp.y >= area.top && stamp.y < area.bottom;
      if (inside) digits[stamp.x] = digit;
    }
  }
  std::string figure;
  for (const auto& [x, digit] : digits) figure += digit;
  return figure;
}

}  // namespace mesquite::games::sector::doom::view
