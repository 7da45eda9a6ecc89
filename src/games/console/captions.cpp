#include "games/console/captions.hpp"

#include <utility>

#include "games/console/text_layout.hpp"

namespace mesquite::games::console {
namespace {

constexpr std::size_t most_notices = 4;
constexpr std::size_t longest_notice = 200;

}  // namespace

std::string in_font(std::string_view utf8, std::size_t columns) {
  std::string shown;
  for (const char c : utf8) {
    if ((c & 0xC0) != 0x80 && shown.size() < columns) shown += (c & 0x80) != 0 ? '?' : c;
  }
  return shown;
}

void Captions::notify(std::string_view text) {
  for (const char letter : text) {
    if (!std::exchange(is_line_open_, letter != '\n')) notices_.push_back({{}, seconds_});
    if (is_line_open_ && notices_.back().text.size() < longest_notice) notices_.back().text += letter;
    if (notices_.size() > most_notices) notices_.pop_front();
  }
}

void Captions::announce(std::string text) { announcement_ = {std::move(text), seconds_}; }

std::vector<std::string_view> Captions::notice_lines(double seconds, std::size_t columns) const {
  std::vector<std::string_view> lines;
  for (const Line& notice : notices_) {
    if (seconds_ - notice.began >= seconds) continue;
    const std::vector<std::string_view> more = wrapped(notice.text, columns);
    lines.insert(lines.end(), more.begin(), more.end());
  }
  return lines;
}

std::string_view Captions::announcement(double seconds) const {
  return seconds_ - announcement_.began < seconds ? std::string_view(announcement_.text) : std::string_view();
}

}  // namespace mesquite::games::console
