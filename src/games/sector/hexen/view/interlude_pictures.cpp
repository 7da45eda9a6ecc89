#include "games/sector/hexen/view/interlude_pictures.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "games/sector/raven/view/frag_tally.hpp"

namespace mesquite::games::sector::hexen::view {
namespace {

using enum Finale::Scene;

constexpr int tally_settles = 20;

// The table bursts out from one spot.
void draw_frags(Canvas& canvas, const Gallery& gallery, int tics, const Level& level, PlayerId viewer) {
  canvas.stamp(gallery["TALLYTOP"], 85, 9);
  canvas.stamp(gallery["TALLYLFT"], 7, 71);
  const float spread = std::min(static_cast<float>(tics) / tally_settles, 1.0F);
  const int slots = level.conventions().player_slots;
  for (int row = 0; row < slots; ++row) {
    const Player& killer = level.players[PlayerId(row)];
    const float y = std::floor(std::lerp(132.0F, 83.0F + 13 * row, spread));
    for (int column = 0; column < slots; ++column) {
      const bool both_play = killer.present && level.players[PlayerId(column)].present;
      const Font& font = row == viewer.index || column == viewer.index ? gallery.yellow() : gallery.small();
      font.write(canvas,
                 both_play
                     ? std::to_string(std::clamp(raven::view::frags_against(level, killer, PlayerId(column)), -9, 99))
                     : "--",
                 std::floor(std::lerp(178.0F, 90.0F + 23 * column, spread)), y, {.align = Align::Centre});
    }
    const bool blinks_off = raven::view::leads_in_frags(level, killer) && (tics & 16) == 0;
    if (killer.present && tics >= tally_settles && !blinks_off)
      gallery.small().write(canvas, std::to_string(raven::view::total_frags(level, killer)), 291, y,
                            {.align = Align::Centre});
  }
}

}  // namespace

bool is_only_travelling(const Intermission& intermission) {
  return intermission.subject == Intermission::Subject::Nothing;
}

void draw_intermission(Canvas& canvas, const Gallery& gallery, const Content& content, const Intermission& intermission,
                       const HexenLevel& level, PlayerId viewer) {
  canvas.backdrop(gallery.page("INTERPIC"));
  if (intermission.subject == Intermission::Subject::Frags) {
    draw_frags(canvas, gallery, intermission.tics, level, viewer);
  } else {
    gallery.write_story(canvas, story_after(content, level.place.map), intermission.tics, 10, 5);
  }
}

void draw_finale(Canvas& canvas, const Gallery& gallery, const Content& content, const Finale& finale,
                 const HexenLevel& level, Class hero) {
  canvas.backdrop(gallery.page(picture_of(finale)));
  // The page itself has the fighter on the chessboard.
  if (finale.scene >= FadeToChess && level.mode.networked) {
    canvas.stamp(gallery["CHESSALL"], 20, 0);
  } else if (finale.scene >= FadeToChess && hero != Class::Fighter) {
    canvas.stamp(gallery[hero == Class::Cleric ? "CHESSC" : "CHESSM"], 60, 0);
  }
  gallery.write_story(canvas, text_of(content, finale), finale.tics, 20, finale.scene == LastText ? 135 : 5);
}

formats::Palette palette_of(const Finale& finale, const Content& content) {
  formats::Palette palette = content.art().palette(0);
  if (finale.scene != FadeIn && finale.scene != FadeOut && finale.scene != FadeToChess) return palette;
  const int length = length_of(content, finale);
  const int gone = std::clamp(finale.tics, 0, length);
  const int light = finale.scene == FadeOut ? length - gone : gone;
  for (formats::Colour& colour : palette) {
    for (std::uint8_t* channel : {&colour.red, &colour.green, &colour.blue}) *channel = *channel * light / length;
  }
  return palette;
}

}  // namespace mesquite::games::sector::hexen::view
