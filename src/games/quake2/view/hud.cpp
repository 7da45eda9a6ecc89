#include "games/quake2/view/hud.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::quake2 {
namespace {

bool is_space(char letter) { return static_cast<unsigned char>(letter) <= ' '; }

class LayoutReader {
 public:
  LayoutReader(std::string_view layout, const KnownLevel& level, Wardrobe& wardrobe, const Pen& pen)
      : rest_(layout), level_(level), wardrobe_(wardrobe), pen_(pen) {}

  void run() {
    while (!rest_.empty()) {
      const std::string_view order = word();
      if (order == "if" && stat() == 0) {
        while (!rest_.empty() && word() != "endif") continue;
      } else if (!move(order) && !write(order)) {
        draw(order);
      }
    }
  }

 private:
  std::string_view word() {
    rest_.remove_prefix(std::ranges::find_if_not(rest_, is_space) - rest_.begin());
    const bool is_quoted = rest_.starts_with('"');
    rest_.remove_prefix(is_quoted ? 1 : 0);
    const auto* const end = is_quoted ? std::ranges::find(rest_, '"') : std::ranges::find_if(rest_, is_space);
    const std::string_view found(rest_.begin(), end);
    rest_.remove_prefix(std::min(found.size() + 1, rest_.size()));
    return found;
  }

  int number() { return truncated(std::clamp(leading_number(word()), -1e6, 1e6)); }

  int stat() {
    const auto place = static_cast<std::size_t>(number());
    return place < stat::count ? level_.player.stats[place] : 0;
  }

  bool move(std::string_view order) {
    if (order.size() != 2) return false;
    if (order[0] == 'x') x_ = number() + (order[1] == 'r' ? pen_.width() : order[1] == 'v' ? pen_.page_left() : 0);
    if (order[0] == 'y') y_ = number() + (order[1] == 'b' ? pen_.height() : order[1] == 'v' ? pen_.page_top() : 0);
    return true;
  }

  bool write(std::string_view order) {
    if (order == "stat_string") {
      pen_.text(x_, y_, level_.config_string(stat()));
      return true;
    }
    const bool is_centred = order.starts_with("cstring");
    if (!is_centred && !order.starts_with("string")) return false;
    const std::string text = order.ends_with('2') ? in_green(word()) : std::string(word());
    for (int y = y_; const std::string_view line : console::wrapped(text, text.size())) {
      is_centred ? pen_.centred_text(x_ + page_width / 2, y, line) : pen_.text(x_, y, line);
      y += letter_size;
    }
    return true;
  }

  void draw(std::string_view order) {
    const auto& stats = level_.player.stats;
    if (order == "pic") {
      const int image = stat();
      if (image > 0 && image < max_precached) pen_.picture(x_, y_, level_.config_string(config::images + image));
    } else if (order == "picn") {
      pen_.picture(x_, y_, word());
    } else if (order == "num") {
      const int places = number();
      pen_.number(x_, y_, places, stat());
    } else if (order == "hnum") {
      gauge(stats[stat::health], 1, stats[stat::health] <= 0 || (stats[stat::health] <= 25 && blinks()));
    } else if (order == "rnum" && stats[stat::armour] > 0) {
      gauge(stats[stat::armour], 2, false);
    } else if (order == "anum" && stats[stat::ammo] >= 0) {
      gauge(stats[stat::ammo], 4, stats[stat::ammo] <= 5 && blinks());
    } else if (order == "client" || order == "ctf") {
      score(order == "ctf");
    }
  }

  bool blinks() const { return (level_.frames & 4) != 0; }

  void gauge(int value, int flash, bool is_alarming) const {
    if ((level_.player.stats[stat::flashes] & flash) != 0) pen_.picture(x_, y_, "field_3");
    pen_.number(x_, y_, 3, value, is_alarming);
  }

  void score(bool is_one_line) {
    x_ = pen_.page_left() + number();
    y_ = pen_.page_top() + number();
    const int player = number();
    const int points = number();
    const int ping = std::min(number(), 999);
    const Outfit& outfit = wardrobe_.outfit(player);
    if (is_one_line) {
      const std::string line = fmt::format("{:3} {:3} ", points, ping) + outfit.name.substr(0, 12);
      return pen_.text(x_, y_, player == level_.listing.player ? in_green(line) : line);
    }
    pen_.picture(x_, y_, outfit.icon);
    for (int y = y_; const std::string& line : {in_green(outfit.name), in_green(fmt::format("Score: {}", points)),
                                                fmt::format("Ping:  {}", ping), fmt::format("Time:  {}", number())})
      pen_.text(x_ + 32, std::exchange(y, y + letter_size), line);
  }

  std::string_view rest_;
  const KnownLevel& level_;
  Wardrobe& wardrobe_;
  const Pen& pen_;
  int x_ = 0;
  int y_ = 0;
};

}  // namespace

void describe_layout(std::string_view layout, const KnownLevel& level, Wardrobe& wardrobe, const Pen& pen) {
  LayoutReader(layout, level, wardrobe, pen).run();
}

void describe_inventory(const KnownLevel& level, const game::Console* console, const Pen& pen) {
  constexpr int rows = 17;
  std::vector<int> held;
  for (int item = 0; item < std::ssize(level.inventory); ++item) {
    if (level.inventory[item] != 0) held.push_back(item);
  }
  const int selected = level.player.stats[stat::selected_item];
  const auto count = static_cast<int>(held.size());
  const auto selected_row = static_cast<int>(std::ranges::lower_bound(held, selected) - held.begin());
  const int first = std::max(std::min(selected_row - rows / 2, count - rows), 0);

  const int x = pen.page_left() + 56;
  int y = pen.page_top() + 24;
  pen.picture(x - 24, y - 16, "inventory");
  for (const std::string_view heading : {"hotkey ### item", "------ --- ----"})
    pen.text(x, std::exchange(y, y + letter_size), heading);
  for (int row = first; row < std::min(count, first + rows); ++row, y += letter_size) {
    const std::string name(level.config_string(config::items + held[row]));
    const std::string key = console != nullptr ? console->key_for("use " + name).substr(0, 6) : "";
    const std::string line =
        std::string(6 - key.size(), ' ') + fmt::format("{} {:3} {}", key, level.inventory[held[row]], name);
    pen.text(x, y, held[row] == selected ? line : in_green(line));
    if (held[row] == selected && (level.frames & 2) == 0) pen.text(x - letter_size, y, "\x0F");
  }
}

}  // namespace mesquite::games::quake2
