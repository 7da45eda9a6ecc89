#include "games/sector/doom/view/tally_picture.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "games/sector/doom/view/automap_picture.hpp"
#include "games/sector/doom/view/episode_map.hpp"

namespace mesquite::games::sector::doom::view {
namespace {

using Row = Intermission::Row;

constexpr int heading_top = 2;
constexpr int table_top = 50;
constexpr int player_row_height = 33;

class TallyPicture {
 public:
  TallyPicture(Canvas& canvas, const Content& content, const Font& font, const Intermission& intermission,
               const Level& finished, const Player& viewer)
      : canvas_(canvas),
        content_(content),
        font_(font),
        intermission_(intermission),
        finished_(finished),
        viewer_(viewer),
        numerals_{find_pictures<10>(content, "WINUM"), picture("WIMINUS")} {}

  void draw_results() {
    const int below_name = heading_top + draw_map_name(finished_.place, heading_top) * 5 / 4;
    canvas_.stamp_centred(picture("WIF"), canvas_centre, below_name);
    switch (tally_kind(finished_.mode)) {
      case TallyKind::Single: return draw_alone();
      case TallyKind::Cooperative: return draw_team();
      case TallyKind::Deathmatch: return draw_frag_matrix();
    }
  }

  void draw_destination() {
    // Doom II keeps the way to its secret level a surprise.
    constexpr int secret_map = 31;
    if (intermission_.next.map == secret_map) return;
    const Picture* entering = picture("WIENTER");
    canvas_.stamp_centred(entering, canvas_centre, heading_top);
    draw_map_name(intermission_.next, heading_top + height_of(entering) * 5 / 4);
  }

 private:
  const Picture* picture(std::string_view name) const { return find_picture(content_, name); }

  std::optional<int> counted(Row row, int figure) const {
    return counted_so_far(intermission_, tally_kind(finished_.mode), row, figure);
  }
  std::optional<int> counted(Row row, const Player& player) const {
    return counted(row, final_figure(finished_, player, row));
  }

  // Returns its height.
  int draw_map_name(PlaceInCampaign place, int y) {
    const Picture* name =
        picture(content_.edition().has_episodes() ? fmt::format("WILV{}{}", place.episode - 1, place.map - 1)
                                                  : fmt::format("CWILV{:02}", place.map - 1));
    if (name == nullptr) {
      font_.write(canvas_, map_title(content_, place), canvas_centre, y + 2, {.align = Align::Centre});
      return 12;
    }
    canvas_.stamp_centred(name, canvas_centre, y);
    return name->height;
  }

  // The sign starts at `right`.
  void draw_percentage(std::optional<int> figure, int right, int y) {
    if (!figure) return;
    canvas_.stamp(picture("WIPCNT"), right, y);
    numerals_.write(canvas_, *figure, right, y);
  }

  void draw_time(std::optional<int> seconds, int right, int y) {
    constexpr int hour = 60 * 60;
    if (!seconds) return;
    if (*seconds >= hour) return draw_ending_at(picture("WISUCKS"), right, y);
    const Picture* colon = picture("WICOLON");
    const float x = numerals_.write(canvas_, *seconds % 60, right, y, 2) - width_of(colon);
    canvas_.stamp(colon, x, y);
    if (*seconds >= 60) numerals_.write(canvas_, *seconds / 60, x, y, 2);
  }

  void draw_ending_at(const Picture* label, int right, int y) { canvas_.stamp(label, right - width_of(label), y); }

  // A player's colour, with a face on the viewer's own.
  void draw_badge(const Player& player, int left, int y, std::string_view face) {
    canvas_.stamp(picture(fmt::format("STPB{}", finished_.id_of(player).index)), left, y);
    if (&player == &viewer_) canvas_.stamp(picture(face), left, y);
  }

  void draw_alone() {
    constexpr int margin = 50;
    int y = table_top;
    for (const auto& [row, label] :
         {std::pair{Row::Kills, "WIOSTK"}, {Row::Items, "WIOSTI"}, {Row::Secrets, "WISCRT2"}}) {
      canvas_.stamp(picture(label), margin, y);
      draw_percentage(counted(row, viewer_), scene::canvas_width - margin, y);
      y += height_of(numerals_.digits[0]) * 3 / 2;
    }

    constexpr int times_top = 168;
    canvas_.stamp(picture("WITIME"), 16, times_top);
    draw_time(counted(Row::Time, viewer_), 144, times_top);
    if (has_par_time(content_, finished_.place)) {
      canvas_.stamp(picture("WIPAR"), 176, times_top);
      draw_time(counted(Row::Time, par_seconds(content_, finished_.place)), 304, times_top);
    }
  }

  void draw_team() {
    constexpr int column_width = 64;
    const bool has_frags = finished_.lingering.tally_has_frags;
    const int left = (has_frags ? 32 : 64) + width_of(picture("STFST01")) / 2;
    const int frags_right = left + 4 * column_width;
    constexpr std::array columns{std::pair{Row::Kills, "WIOSTK"}, std::pair{Row::Items, "WIOSTI"},
                                 std::pair{Row::Secrets, "WIOSTS"}};

    int right = left;
    for (const auto& [row, label] : columns) draw_ending_at(picture(label), right += column_width, table_top);
    if (has_frags) draw_ending_at(picture("WIFRGS"), frags_right, table_top);

    int y = table_top + height_of(picture("WIOSTK"));
    for (const Player& player : finished_.players.values) {
      if (!player.present) continue;
      draw_badge(player, left - width_of(picture("STPB0")), y, "STFST01");
      right = left - width_of(picture("WIPCNT"));
      for (const auto& [row, label] : columns) draw_percentage(counted(row, player), right += column_width, y + 10);
      if (has_frags) numerals_.write(canvas_, counted(Row::Frags, player).value_or(0), frags_right, y + 10);
      y += player_row_height;
    }
  }

  void draw_frag_matrix() {
    constexpr int left = 42;
    constexpr int top = 68;
    constexpr int column_width = 40;
    constexpr int totals = 269;
    const int half_badge = width_of(picture("STPB0")) / 2;
    const auto column_of = [&](const Player& player) {
      return left + column_width * (finished_.id_of(player).index + 1);
    };

    canvas_.stamp_centred(picture("WIMSTT"), totals, top - player_row_height + 10);
    canvas_.stamp(picture("WIKILRS"), 10, 100);
    canvas_.stamp(picture("WIVCTMS"), 5, table_top);
    for (const Player& killer : finished_.players.values) {
      if (!killer.present) continue;
      const int y = top + player_row_height * finished_.id_of(killer).index;
      const auto draw_frags = [&](int frags, int x) {
        const int shown = std::clamp(counted(Row::Frags, frags).value_or(0), -most_frags_shown, most_frags_shown);
        numerals_.write(canvas_, shown, x + numerals_.width(), y + 10, 2);
      };
      draw_badge(killer, column_of(killer) - half_badge, top - player_row_height, "STFDEAD0");
      draw_badge(killer, left - half_badge, y, "STFST01");
      for (const Player& victim : finished_.players.values) {
        if (victim.present) draw_frags(killer.score.frags[finished_.id_of(victim)], column_of(victim));
      }
      draw_frags(net_frags(finished_, killer), totals);
    }
  }

  Canvas& canvas_;
  const Content& content_;
  const Font& font_;
  const Intermission& intermission_;
  const Level& finished_;
  const Player& viewer_;
  Numerals numerals_;
};

}  // namespace

void draw_tally(Canvas& canvas, const Content& content, const Font& font, const Intermission& intermission,
                const Level& finished, const Player& viewer) {
  draw_tally_background(canvas, content, intermission, finished.place.episode);
  TallyPicture picture(canvas, content, font, intermission, finished, viewer);
  if (intermission.stage < Intermission::Stage::ShowingNext) return picture.draw_results();
  draw_progress(canvas, content, intermission, finished.place, viewer.found_secret_level);
  picture.draw_destination();
}

}  // namespace mesquite::games::sector::doom::view
