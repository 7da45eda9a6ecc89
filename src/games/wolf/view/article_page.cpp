#include "games/wolf/view/article_page.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/wolf/data/article.hpp"

namespace mesquite::games::wolf::view {
namespace {

constexpr std::uint8_t paper = 0x11;
constexpr int margin = 16;
constexpr int line_height = 10;
constexpr int line_count = 15;
constexpr int space_width = 7;
constexpr int picture_gap = 8;

class Typesetter {
 public:
  Typesetter(Canvas& canvas, std::string_view text) : canvas_(canvas), rest_(text) {
    lines_.fill({margin, scene::canvas_width - margin});
  }

  // What does not fit is left out.
  void run() {
    while (!rest_.empty() && line_ < line_count) {
      if (rest_.front() == '^') {
        obey(to_upper(take(2).back()));
      } else if (is_in_word(rest_.front())) {
        set_word();
      } else if (const char control = take(1).front(); control == '\n') {
        next_line();
      } else if (control == '\t') {
        x_ = (x_ + 8) / 8 * 8;
      }
    }
  }

 private:
  struct Line {
    int left;
    int right;
  };

  static bool is_in_word(char letter) { return static_cast<signed char>(letter) > ' '; }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  // The rest of the line, as numbers with anything between them.
  std::array<int, 4> take_arguments() {
    std::string_view line = take(rest_.find('\n'));
    take(1);
    std::array<int, 4> numbers{};
    for (int& number : numbers) {
      line.remove_prefix(std::min(line.find_first_of("0123456789"), line.size()));
      std::int16_t value = 0;
      line.remove_prefix(std::from_chars(line.data(), line.data() + line.size(), value).ptr - line.data());
      number = value;
    }
    return numbers;
  }

  void obey(char command) {
    if (command == 'C') {
      const std::string_view digits = take(2);
      std::from_chars(digits.data(), digits.data() + digits.size(), pen_.colour, 16);
    } else if (command == '>') {
      x_ = scene::canvas_width / 2;
    } else if (std::string_view("BGLT;").find(command) != std::string_view::npos) {
      const auto [y, x, third, fourth] = take_arguments();
      if (command == 'B') canvas_.fill({1.0F * x, 1.0F * y, 1.0F * (x + third), 1.0F * (y + fourth)}, paper);
      if (command == 'G' || command == 'T') set_picture(canvas_.assets().picture_in_chunk(third), x, y, command == 'G');
      if (command == 'L') {
        line_ = std::max((y - margin) / line_height, 0);
        x_ = x;
      }
    }
  }

  void set_picture(const formats::Picture& picture, int x, int y, bool displaces_text) {
    canvas_.draw(picture, static_cast<float>(x & ~7), static_cast<float>(y));
    if (!displaces_text) return;
    const bool is_on_right = x + picture.width / 2 > scene::canvas_width / 2;
    const int last = std::min((y + picture.height - margin) / line_height, line_count - 1);
    for (int line = std::max((y - margin) / line_height, 0); line <= last; ++line)
      (is_on_right ? lines_[line].right : lines_[line].left) =
          is_on_right ? x - picture_gap : x + picture.width + picture_gap;
    x_ = std::max(x_, lines_[line_].left);
  }

  void set_word() {
    const std::string_view word = take(std::ranges::find_if_not(rest_, is_in_word) - rest_.begin());
    const auto width = static_cast<int>(width_of(canvas_.assets(), word, pen_.font));
    while (line_ < line_count && x_ + width > lines_[line_].right) next_line();
    if (line_ == line_count) return;
    canvas_.write(word, static_cast<float>(x_), static_cast<float>(margin + line_ * line_height), pen_);
    x_ += width + space_width * static_cast<int>(take(rest_.find_first_not_of(' ')).size());
  }

  void next_line() {
    if (++line_ < line_count) x_ = lines_[line_].left;
  }

  Canvas& canvas_;
  std::string_view rest_;
  std::array<Line, line_count> lines_{};
  Pen pen_{.colour = colours::black};
  int line_ = 0;
  int x_ = margin;
};

}  // namespace

void draw_article_page(Canvas& canvas, std::string_view article, int page) {
  constexpr std::uint8_t dark_gold = 0x4f;
  canvas.clear(colours::black);
  canvas.fill({}, paper);
  canvas.draw(Graphic::PageTop, 0, 0);
  canvas.draw(Graphic::PageLeft, 0, 8);
  canvas.draw(Graphic::PageRight, 312, 8);
  canvas.draw(Graphic::PageBottom, 8, 176);
  const std::vector<std::string_view> pages = pages_of(article);
  if (page < 0 || page >= std::ssize(pages)) return;
  Typesetter(canvas, pages[page]).run();
  canvas.write(fmt::format("pg {} of {}", page + 1, pages.size()), 213, 183, {.colour = dark_gold});
}

}  // namespace mesquite::games::wolf::view
