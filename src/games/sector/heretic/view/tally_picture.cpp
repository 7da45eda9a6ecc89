#include "games/sector/heretic/view/tally_picture.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include <fmt/core.h>

#include "games/sector/raven/view/frag_tally.hpp"

namespace mesquite::games::sector::heretic::view {
namespace {

using raven::view::Gallery;
using enum Intermission::Stage;

constexpr int secret_map = 9;

struct Landmark {
  float x;
  float y;
};
// Where each level is on its episode's map.
constexpr Landmark landmarks[3][secret_map] = {
    {{172, 78}, {86, 90}, {73, 66}, {159, 95}, {148, 126}, {132, 54}, {131, 74}, {208, 138}, {52, 101}},
    {{218, 57}, {137, 81}, {155, 124}, {171, 68}, {250, 86}, {136, 98}, {203, 90}, {220, 140}, {279, 106}},
    {{86, 99}, {124, 103}, {154, 79}, {202, 83}, {178, 59}, {142, 58}, {219, 66}, {247, 57}, {107, 80}}};

int percentage(int part, int whole) {
  return whole > 0 ? static_cast<int>(std::clamp<std::int64_t>(std::int64_t{100} * part / whole, 0, 999)) : 0;
}

class TallyPicture {
 public:
  TallyPicture(Canvas& canvas, const Gallery& gallery, const Texts& texts, const Intermission& tally,
               const Level& finished, const Player& viewer)
      : canvas_(canvas), gallery_(gallery), texts_(texts), tally_(tally), level_(finished), viewer_(viewer) {}

  void draw() {
    if (tally_.stage != Figures && has_map()) return draw_map();
    canvas_.tile(canvas_.visible(), gallery_.flat("FLOOR16"));
    if (level_.mode.is_deathmatch()) return draw_frags();
    write_finished();
    level_.mode.networked ? draw_team() : draw_lone_player();
  }

 private:
  bool has_map() const { return tally_.next.episode >= 1 && tally_.next.episode <= std::ssize(landmarks); }
  bool blinks_on() const { return (tally_.tics & 16) == 0; }

  void write(std::string_view text, float x, float y, Align align = Align::Left) {
    gallery_.write_heading(canvas_, text, x, y, align);
  }
  void write_figure(int figure, float right, float y) {
    write(std::to_string(std::clamp(figure, -99, 9999)), right, y, Align::Right);
  }
  void write_caption(std::string_view text, float y) {
    gallery_.small().write(canvas_, text, canvas_centre, y, {.align = Align::Centre});
  }
  void write_title(PlaceInCampaign place, float y) {
    const std::string_view title = texts_.map_title(place);
    write(title.empty() ? fmt::format("E{}M{}", place.episode, place.map) : title, canvas_centre, y, Align::Centre);
  }
  void write_finished() {
    write_title(level_.place, 3);
    write_caption("Finished", 25);
  }
  void write_entering(float y) {
    write_caption("Now entering:", y);
    write_title(tally_.next, y + 10);
  }

  void draw_lone_player() {
    const Score& score = viewer_.score;
    const Score& totals = level_.totals;
    const auto write_row = [this](int row, std::string_view name, int part, int whole) {
      const float y = 65 + 25 * row;
      write(name, 50, y);
      if (tally_.tics < figure_tics[row]) return;
      write_figure(part, 236, y);
      write("/", 237, y);
      write_figure(whole, whole > 999 ? 296 : 284, y);
    };
    write_row(0, "Kills", score.kills, totals.kills);
    write_row(1, "Items", score.items, totals.items);
    write_row(2, "Secrets", score.secrets, totals.secrets);
    if (tally_.tics < figure_tics.back()) return;
    if (!has_map()) return write_entering(160);
    const int seconds = level_.time / tics_per_second;
    write("Time", 85, 160);
    write(seconds >= 3600 ? fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
                          : fmt::format("{:02}:{:02}", seconds / 60, seconds % 60),
          247, 160, Align::Right);
  }

  void draw_team() {
    constexpr std::uint32_t figures_appear = 40;
    write("Kills", 95, 35);
    write("Bonus", 155, 35);
    write("Secret", 232, 35);
    const Score& totals = level_.totals;
    for (float y = 50; const Player& player : level_.players.values) {
      if (!player.present) continue;
      gallery_.stamp_shadowed(canvas_, gallery_.numbered("FACEA", level_.id_of(player).index), 25, y);
      const auto write_share = [&](int part, int whole, float x) {
        write_figure(percentage(part, whole), x, y + 10);
        write("%", x, y + 10);
      };
      if (tally_.tics >= figures_appear) {
        write_share(player.score.kills, totals.kills, 121);
        write_share(player.score.items, totals.items, 196);
        write_share(player.score.secrets, totals.secrets, 273);
      }
      y += 37;
    }
  }

  // The faces slide out from the corner to head their rows and columns.
  void draw_frags() {
    constexpr std::uint32_t slide_tics = 20;
    constexpr std::uint32_t others_fade = 100;
    write("Total", 265, 30);
    gallery_.small().write(canvas_, "Victims", 140, 8);
    for (float y = 80; const char letter : std::string_view("KILLERS")) {
      gallery_.small().write(canvas_, {&letter, 1}, 10, y);
      y += 9;
    }
    const float slid = static_cast<float>(std::min(tally_.tics, slide_tics)) / slide_tics;
    for (int place = 0; const Player& player : level_.players.values) {
      if (!player.present) continue;
      const auto draw_face = [&](std::string_view prefix, float x, float y) {
        const Picture* face = gallery_.numbered(prefix, level_.id_of(player).index);
        if (tally_.tics < others_fade || &player == &viewer_) return gallery_.stamp_shadowed(canvas_, face, x, y);
        gallery_.stamp_blended(canvas_, face, x, y, scene::Blend::RowByUnder);
      };
      const float y = 55 + std::floor(36 * place * slid);
      draw_face("FACEA", 40, y);
      draw_face("FACEB", 90 + std::floor(43 * place * slid), 18);
      if (tally_.tics >= slide_tics) write_frags(player, y + 10);
      ++place;
    }
  }

  void write_frags(const Player& killer, float y) {
    for (float right = 122; const Player& victim : level_.players.values) {
      if (!victim.present) continue;
      write_figure(raven::view::frags_against(level_, killer, level_.id_of(victim)), right, y);
      right += 43;
    }
    if (blinks_on() || !raven::view::leads_in_frags(level_, killer))
      write_figure(raven::view::total_frags(level_, killer), 299, y);
  }

  void mark(int map, Name8 sign) {
    if (map < 1 || map > secret_map) return;
    const auto [x, y] = landmarks[tally_.next.episode - 1][map - 1];
    canvas_.stamp(gallery_[sign], x, y);
  }

  void draw_map() {
    const int finished = level_.place.map;
    canvas_.backdrop(gallery_.page(fmt::format("MAPE{}", tally_.next.episode)));
    const bool looks_back = tally_.stage == ShowingFinished;
    looks_back ? write_finished() : write_entering(10);
    const int furthest = finished == secret_map ? tally_.next.map - 1 : finished;
    for (int map = 1; map <= secret_map; ++map) {
      const bool is_done = map <= furthest || map == finished || (map == secret_map && viewer_.found_secret_level);
      if (is_done && (!looks_back || map != finished || blinks_on())) mark(map, "IN_X");
    }
    if (!looks_back && (blinks_on() || tally_.stage == Leaving)) mark(tally_.next.map, "IN_YAH");
  }

  Canvas& canvas_;
  const Gallery& gallery_;
  const Texts& texts_;
  const Intermission& tally_;
  const Level& level_;
  const Player& viewer_;
};

}  // namespace

void draw_tally(Canvas& canvas, const Gallery& gallery, const Texts& texts, const Intermission& tally,
                const Level& finished, const Player& viewer) {
  TallyPicture(canvas, gallery, texts, tally, finished, viewer).draw();
}

}  // namespace mesquite::games::sector::heretic::view
