#include "games/wolf/view/interludes.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "games/wolf/campaign.hpp"
#include "games/wolf/tally.hpp"
#include "games/wolf/view/article_page.hpp"
#include "games/wolf/view/status_bar.hpp"

namespace mesquite::games::wolf::view {
namespace {

using Phase = Session::Phase;

std::string clock_text(std::int64_t seconds) {
  seconds = std::min<std::int64_t>(seconds, 99 * 60 + 59);
  return fmt::format("{:02}:{:02}", seconds / 60, seconds % 60);
}

void draw_psyching(Canvas& canvas, int ticks) {
  constexpr std::uint8_t bar = 0x37;
  constexpr std::uint8_t glint = 0x32;
  constexpr float left = 53;
  constexpr float length = 214;
  const float right = left + length * std::min(2.0F * ticks / Session::psyched_ticks, 1.0F);
  canvas.draw(Graphic::GetPsyched, 48, 56);
  canvas.fill({left, 101, left + length, 103}, colours::black);
  canvas.fill({left, 101, right, 103}, bar);
  canvas.fill({left, 101, right - 1, 102}, glint);
}

std::array<std::string_view, 2> feat_on(const Level& level) {
  if (is_secret_floor(*level.edition, level.floor)) return {"secret floor", "completed!"};
  switch (level.edition->is_spear() ? level.floor : 0) {
    case 4: return {"trans grosse", "defeated!"};
    case 9: return {"wilhelm", "defeated!"};
    case 15: return {"ubermutant", "defeated!"};
    case 17: return {"death knight", "defeated!"};
    default: return {"floor", "completed!"};
  }
}

void draw_tally(Canvas& canvas, const Level& level, int ticks) {
  const TallyReading tally = tally_at(level, ticks);
  canvas.draw(ticks / 35 % 2 == 0 ? Graphic::BjBreathingIn : Graphic::BjBreathingOut, 0, 16);
  if (!is_counted(level)) {
    const auto [first, second] = feat_on(level);
    canvas.write_large(first, 26, 4, Align::Centre);
    canvas.write_large(second, 26, 6, Align::Centre);
    return canvas.write_large(fmt::format("{} bonus!", tally.bonus), 10, 16);
  }
  canvas.write_large(fmt::format("floor {}", shown_number(*level.edition, level.floor)), 14, 2);
  canvas.write_large("completed", 14, 4);
  canvas.write_large("bonus", 14, 7);
  canvas.write_large(std::to_string(tally.bonus), 36, 7, Align::Right);
  canvas.write_large("time " + clock_text(level.stats.ticks / ticks_per_second), 16, 10);
  canvas.write_large(" par " + clock_text(floor_info(*level.edition, level.floor).par_seconds), 16, 12);
  constexpr std::array labels{"", "kill ratio    %", "secret ratio    %", "treasure ratio    %"};
  for (int row = 1; row < tally_rows; ++row) {
    canvas.write_large(labels[row], 39, 12 + 2 * row, Align::Right);
    if (tally.shown[row] >= 0) canvas.write_large(std::to_string(tally.shown[row]), 37, 12 + 2 * row, Align::Right);
  }
}

// Over the counted floors that were played.
void draw_victory(Canvas& canvas, const Session& session) {
  std::int64_t seconds = 0;
  std::int64_t floors = 0;
  std::array<std::int64_t, 3> sums{};
  for (const auto& [floor, stats] : session.finished_floors()) {
    if (floor_info(session.content().edition(), floor).par_seconds == 0) continue;
    ++floors;
    seconds += stats.ticks / ticks_per_second;
    sums = {sums[0] + stats.kills.percent(), sums[1] + stats.secrets.percent(), sums[2] + stats.treasures.percent()};
  }
  canvas.draw(Graphic::BjWinning, 8, 4);
  canvas.write_large("you win!", 18, 2);
  canvas.write_large("total time", 14, 6);
  canvas.write_large(clock_text(seconds), 14, 8);
  canvas.write_large("averages", 12, 12);
  constexpr std::array labels{"kill    %", "secret    %", "treasure    %"};
  for (int row = 0; row < std::ssize(labels); ++row) {
    canvas.write_large(labels[row], 32, 14 + 2 * row, Align::Right);
    canvas.write_large(std::to_string(sums[row] / std::max<std::int64_t>(floors, 1)), 30, 14 + 2 * row, Align::Right);
  }
}

void draw_epilogue(Canvas& canvas, const Level& level, int page) {
  const Assets& assets = canvas.assets();
  if (!level.edition->is_spear())
    return draw_article_page(canvas, as_text(assets.bytes(Graphic::EndTexts, episode_of(*level.edition, level.floor))),
                             page);
  // The second picture in the file is shown last.
  const int picture = page == 0 ? 0 : page >= spear_epilogue_pages - 1 ? 1 : page + 1;
  canvas.set_palette(assets.palette(Graphic::EndPalettes, picture));
  canvas.clear(colours::black);
  canvas.draw(Graphic::EndPictures, 0, 0, picture);
}

}  // namespace

bool shows_world(Phase phase) {
  return phase == Phase::Playing || phase == Phase::FacingKiller || phase == Phase::HoldingSpear;
}

void draw_interlude(Canvas& canvas, const Session& session) {
  const Level& level = session.level();
  const int ticks = session.ticks_in_phase();
  canvas.clear(session.phase() == Phase::Dead ? colours::blood : colours::border);
  switch (session.phase()) {
    case Phase::Over: return canvas.clear(colours::black);
    case Phase::Epilogue: return draw_epilogue(canvas, level, session.page());
    case Phase::Collapse: return canvas.draw(Graphic::BjCollapsing, 124, 44, std::clamp((ticks - 35) / 105, 0, 3));
    case Phase::GettingPsyched: draw_psyching(canvas, ticks); break;
    case Phase::AnnouncingReplay: canvas.write_large("let's see that again!", 0, 7); break;
    case Phase::Tally: draw_tally(canvas, level, ticks); break;
    case Phase::Victory: draw_victory(canvas, session); break;
    case Phase::Farewell:
      canvas.announce("That is the end of the demo. The whole of Spear of Destiny has 21 floors.");
      break;
    default: break;
  }
  draw_status_bar(canvas, level);
}

}  // namespace mesquite::games::wolf::view
