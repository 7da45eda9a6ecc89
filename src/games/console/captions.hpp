// Words over the picture: the last few messages, and what is printed in the middle.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace mesquite::games::console {

// Only ASCII has letters in the fonts.
std::string in_font(std::string_view utf8, std::size_t columns);

class Captions {
 public:
  void advance(double seconds) { seconds_ += seconds; }
  // A line may come in several parts.
  void notify(std::string_view text);
  void announce(std::string text);

  // Those that are newer than so many seconds.
  std::vector<std::string_view> notice_lines(double seconds, std::size_t columns) const;
  std::string_view announcement(double seconds) const;

 private:
  struct Line {
    std::string text;
    double began = 0;
  };

  double seconds_ = 0;
  std::deque<Line> notices_;
  bool is_line_open_ = false;
  Line announcement_;
};

}  // namespace mesquite::games::console
