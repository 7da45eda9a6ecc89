#include "games/quake1/view/status_bar.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "games/quake1/items.hpp"

namespace mesquite::games::quake1 {
namespace {

constexpr int bar_y = -24;
constexpr int inventory_y = -48;
constexpr char left_bracket = 16;
constexpr char right_bracket = 17;
constexpr char gold_zero = 18;

// Best first.
std::vector<std::size_t> ranking(const KnownLevel& level) {
  std::vector<std::size_t> players;
  for (std::size_t player = 0; player < level.scores.size(); ++player) {
    if (!level.scores[player].name.empty()) players.push_back(player);
  }
  std::ranges::stable_sort(players, std::greater(), [&](std::size_t player) { return level.scores[player].frags; });
  return players;
}

// Their frags on their colours.
void describe_badge(const Pen& pen, int x, int y, const KnownLevel& level, std::size_t player) {
  const Score& score = level.scores[player];
  pen.fill(x + 2, y, 28, 4, score.colours / 16 * 16 + 8);
  pen.fill(x + 2, y + 4, 28, 4, score.colours % 16 * 16 + 8);
  pen.text(x + 4, y, fmt::format("{:3}", score.frags));
  if (player + 1 != level.view_entity) return;
  pen.text(x - 2, y, {&left_bracket, 1});
  pen.text(x + 26, y, {&right_bracket, 1});
}

std::string face_of(const KnownLevel& level, bool is_wincing) {
  const std::uint32_t items = level.status.items;
  const bool is_safe = item::is_in(items, item::pentagram);
  if (item::is_in(items, item::ring) && is_safe) return "face_inv2";
  if (item::is_in(items, item::quad)) return "face_quad";
  if (item::is_in(items, item::ring)) return "face_invis";
  if (is_safe) return "face_invul2";
  return fmt::format("face{}{}", is_wincing ? "_p" : "", 5 - std::clamp(level.stat(Stat::Health) / 20, 0, 4));
}

void describe_figures(const Pen& pen, const KnownLevel& level, bool is_wincing) {
  const message::PlayerStatus& status = level.status;
  const auto figure = [&](int right, int value, int alarming) {
    pen.number(right, bar_y, std::to_string(std::clamp(value, -99, 999)), value <= alarming);
  };
  if (item::is_in(status.items, item::pentagram)) {
    pen.picture(0, bar_y, "disc");
    figure(96, 666, 666);
  } else {
    for (int kind = 0; kind < 3; ++kind) {
      if (item::is_in(status.items, item::first_armour + kind))
        pen.picture(0, bar_y, fmt::format("sb_armor{}", kind + 1));
    }
    figure(96, status.armour, 25);
  }
  pen.picture(112, bar_y, face_of(level, is_wincing));
  figure(208, level.stat(Stat::Health), 25);
  for (int kind = item::first_ammo; const char* const name : {"sb_shells", "sb_nails", "sb_rocket", "sb_cells"}) {
    if (item::is_in(status.items, kind++)) pen.picture(224, bar_y, name);
  }
  figure(320, status.ammo, 10);
}

void describe_tally(const Pen& pen, const KnownLevel& level, double now) {
  const int seconds = std::max(truncated(now), 0);
  const std::string_view title =
      std::string_view(level.listing.title).substr(0, std::min<std::size_t>(level.listing.title.find('\n'), 21));
  pen.picture(0, bar_y, "scorebar");
  pen.text(8, bar_y + 4,
           fmt::format("Monsters:{:3} /{:3}", level.stat(Stat::Monsters), level.stat(Stat::TotalMonsters)));
  pen.text(8, bar_y + 12,
           fmt::format("Secrets :{:3} /{:3}", level.stat(Stat::Secrets), level.stat(Stat::TotalSecrets)));
  pen.text(184, bar_y + 4, fmt::format("Time :{:3}:{:02}", seconds / 60, seconds % 60));
  pen.text(232 - static_cast<int>(title.size()) * letter_size / 2, bar_y + 12, title);
}

}  // namespace

void StatusBar::observe(const ClientState& client) {
  if (!client.level.is_visible()) return;
  const std::uint32_t items = client.level.status.items;
  const std::uint32_t gained = items & ~std::exchange(items_, items).value_or(items);
  for (int number = 0; std::optional<double> & moment : picked_up_at_) {
    if (item::is_in(gained, number++)) moment = client.previous_clock;
  }
}

void StatusBar::describe_inventory(const Pen& pen, const KnownLevel& level, double now) const {
  constexpr std::array guns{"shotgun", "sshotgun", "nailgun", "snailgun", "rlaunch", "srlaunch", "lightng"};
  const message::PlayerStatus& status = level.status;
  pen.picture(0, inventory_y, "ibar");
  for (int gun = 0; gun < item::gun_count; ++gun) {
    if (!item::is_in(status.items, gun)) continue;
    // A new one flashes for a second.
    const int tenths = picked_up_at_[gun] ? std::max(truncated((now - *picked_up_at_[gun]) * 10), 0) : 10;
    const bool is_in_hand = status.weapon == (pen.assets.is_mission_pack() ? gun : 1 << gun);
    const std::string state = tenths < 10 ? fmt::format("a{}", tenths % 5 + 1) : is_in_hand ? "2" : "";
    pen.picture(gun * 24, inventory_y + 8, fmt::format("inv{}_{}", state, guns[gun]));
  }
  for (int x = 6; const int stock : status.stocks) {
    std::string figures = fmt::format("{:3}", std::min(stock, 999));
    for (char& figure : figures) figure = figure == ' ' ? figure : static_cast<char>(figure - '0' + gold_zero);
    pen.text(std::exchange(x, x + 48), inventory_y, figures);
  }
  for (int number = 0; const char* const name : {"sb_key1", "sb_key2", "sb_invis", "sb_invuln", "sb_suit", "sb_quad"}) {
    if (item::is_in(status.items, item::first_key + number)) pen.picture(192 + number * 16, inventory_y + 8, name);
    ++number;
  }
  for (int rune = 0; rune < 4; ++rune) {
    if (item::is_in(status.items, item::first_rune + rune))
      pen.picture(288 + rune * 8, inventory_y + 8, fmt::format("sb_sigil{}", rune + 1));
  }
  if (level.listing.player_slots == 1) return;
  const std::vector<std::size_t> players = ranking(level);
  for (int place = 0; place < std::min<int>(std::ssize(players), 4); ++place)
    describe_badge(pen, 192 + place * 32, inventory_y, level, players[place]);
}

void StatusBar::describe(const Pen& pen, const KnownLevel& level, Size size, double now, bool is_wincing,
                         bool shows_tally) const {
  if (size == Size::WithInventory) describe_inventory(pen, level, now);
  if (shows_tally) return describe_tally(pen, level, now);
  if (size >= Size::Bar) pen.picture(0, bar_y, "sbar");
  if (size != Size::None) describe_figures(pen, level, is_wincing);
}

void describe_scoreboard(const Pen& pen, const KnownLevel& level) {
  pen.centred_picture(8, "gfx/ranking.lmp");
  for (int y = 40; const std::size_t player : ranking(level)) {
    describe_badge(pen, 88, y, level, player);
    pen.text(136, std::exchange(y, y + 10), level.scores[player].name);
  }
}

}  // namespace mesquite::games::quake1
