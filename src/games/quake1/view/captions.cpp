#include "games/quake1/view/captions.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "games/quake1/view/status_bar.hpp"

namespace mesquite::games::quake1 {
namespace {

// Only so many letters are shown, but each is where it will be when all are.
void describe_centred(const Pen& pen, std::string_view text, std::size_t columns, std::size_t letters) {
  const std::vector<std::string_view> lines = wrapped(text, columns);
  for (int y = lines.size() <= 4 ? 70 : 48; const std::string_view line : lines) {
    pen.text(160 - static_cast<int>(line.size()) * letter_size / 2, std::exchange(y, y + letter_size),
             line.substr(0, letters));
    letters -= std::min(letters, line.size());
  }
}

void describe_tally(const Pen& pen, const KnownLevel& level) {
  pen.picture(64, 24, "gfx/complete.lmp");
  pen.picture(0, 56, "gfx/inter.lmp");
  const auto row = [&](int y, int first, std::string_view between, const std::string& second) {
    pen.number(232, y, std::to_string(std::clamp(first, -99, 999)));
    pen.picture(232, y, between);
    pen.number(248 + 24 * static_cast<int>(second.size()), y, second);
  };
  const auto total = [&](Stat stat) { return std::to_string(std::clamp(level.stat(stat), -99, 999)); };
  const int seconds = std::max(truncated(level.finished_at), 0);
  row(64, seconds / 60, "num_colon", fmt::format("{:02}", seconds % 60));
  row(104, level.stat(Stat::Secrets), "num_slash", total(Stat::TotalSecrets));
  row(144, level.stat(Stat::Monsters), "num_slash", total(Stat::TotalMonsters));
}

}  // namespace

void describe_captions(const console::Captions& captions, const Assets& assets, const Preferences& preferences,
                       const scene::Viewport& viewport, scene::Frame& frame) {
  const scene::Area all = scene::CanvasPlacement(viewport).visible;
  const float scale = small_scale(viewport);
  const auto columns = static_cast<std::size_t>(std::max((all.right - all.left) / scale / letter_size - 2, 1.0F));
  const Pen corner{assets, frame, all.left, all.top, scale};
  for (int y = 0; const std::string_view line : captions.notice_lines(preferences.notice_seconds, columns))
    corner.text(letter_size, std::exchange(y, y + letter_size), line);
  describe_centred(Pen::centred(assets, frame, 70 * (1 - scale), scale),
                   captions.announcement(preferences.caption_seconds), columns + 2, std::string::npos);
}

void describe_ending(const Assets& assets, const KnownLevel& level, double now, scene::Frame& frame) {
  constexpr double letters_per_second = 8;
  const Pen pen{assets, frame};
  if (level.phase == Phase::Intermission)
    return level.listing.is_deathmatch != 0 ? describe_scoreboard(pen, level) : describe_tally(pen, level);
  if (level.phase == Phase::Finale) pen.centred_picture(16, "gfx/finale.lmp");
  describe_centred(pen, level.story, 40, std::max(truncated((now - level.finished_at) * letters_per_second), 0));
}

}  // namespace mesquite::games::quake1
