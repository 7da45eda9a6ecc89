#include "games/console/terminal.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "games/console/text_layout.hpp"

namespace mesquite::games::console {
namespace {

constexpr std::size_t most_lines = 2000;
constexpr std::size_t longest_line = 1024;
constexpr std::size_t lines_per_scroll = 4;

}  // namespace

void Typewriter::text(int x, int y, std::string_view text) const {
  for (const char letter : text) {
    const float across = left + static_cast<float>(std::exchange(x, x + letter_size)) * scale;
    if (letter == ' ') continue;
    frame.overlay().marks.emplace_back(
        scene::Stamp{&font[static_cast<std::uint8_t>(letter)], across, top + static_cast<float>(y) * scale, scale});
  }
}

void Terminal::print(std::string_view text) {
  for (const char letter : text) {
    if (letter == '\n' || lines_.back().size() == longest_line) lines_.emplace_back();
    if (letter != '\n' && letter != '\r') lines_.back() += letter;
    if (lines_.size() > most_lines) lines_.pop_front();
  }
}

void Terminal::type(std::string_view utf8) {
  for (const char letter : utf8) {
    if (letter >= ' ' && letter <= '~' && input_.size() < longest_line) input_.insert(cursor_++, 1, letter);
  }
}

void Terminal::set_input(std::string text) {
  input_ = std::move(text);
  cursor_ = input_.size();
}

void Terminal::recall(int direction) {
  if (recalled_ + direction > history_.size()) return;
  recalled_ += direction;
  set_input(recalled_ < history_.size() ? history_[recalled_] : "");
}

std::optional<std::string> Terminal::press(std::string_view key) {
  if (key == "ENTER" || key == "KP_ENTER") {
    std::string line = input_;
    if (!line.empty() && (history_.empty() || history_.back() != line)) history_.push_back(line);
    recalled_ = history_.size();
    scroll_ = 0;
    set_input({});
    return line;
  }
  if (key == "BACKSPACE" && cursor_ > 0) input_.erase(--cursor_, 1);
  if (key == "DEL") input_.erase(cursor_, 1);
  if (key == "LEFTARROW" && cursor_ > 0) --cursor_;
  if (key == "RIGHTARROW" && cursor_ < input_.size()) ++cursor_;
  if (key == "HOME" || key == "END") cursor_ = key == "HOME" ? 0 : input_.size();
  if (key == "UPARROW" || key == "DOWNARROW") recall(key == "UPARROW" ? -1 : 1);
  if (key == "PGUP" || key == "MWHEELUP") scroll_ = std::min(scroll_ + lines_per_scroll, lines_.size() - 1);
  if (key == "PGDN" || key == "MWHEELDOWN") scroll_ -= std::min(scroll_, lines_per_scroll);
  return std::nullopt;
}

std::string_view Terminal::unfinished_command() const {
  std::string_view text = std::string_view(input_).substr(0, cursor_);
  text.remove_prefix(text.rfind(';') + 1);
  return text.substr(std::min(text.find_first_not_of(' '), text.size()));
}

void Terminal::complete(std::vector<std::string> choices) {
  const std::string_view command = unfinished_command();
  const std::string word = to_lower(command.substr(command.rfind(' ') + 1));
  std::erase_if(choices, [&](const std::string& choice) { return !choice.starts_with(word); });
  if (choices.empty()) return;
  std::ranges::sort(choices);
  choices.erase(std::ranges::unique(choices).begin(), choices.end());

  std::string common(choices.front().begin(), std::ranges::mismatch(choices.front(), choices.back()).in1);
  if (choices.size() == 1) {
    common += ' ';
  } else {
    for (const std::string& choice : choices) print(choice + "  ");
    print("\n");
  }
  cursor_ -= word.size();
  input_.erase(cursor_, word.size());
  type(common);
}

void Terminal::describe_input(const Typewriter& pen, int y, std::string_view prompt, std::size_t columns,
                              bool shows_cursor) const {
  const std::string line = std::string(prompt) + input_;
  const std::size_t cursor = prompt.size() + cursor_;
  const std::size_t first = cursor - std::min(cursor, columns - 1);
  pen.text(letter_size, y, std::string_view(line).substr(first, columns));
  if (shows_cursor) pen.text(letter_size * static_cast<int>(1 + cursor - first), y, "\v");
}

void Terminal::describe(const Customs& customs, const scene::Viewport& viewport, float foot, bool shows_cursor,
                        scene::Frame& frame) const {
  customs.describe_backdrop(viewport, foot, frame);
  const scene::Area all = scene::CanvasPlacement(viewport).visible;
  const Typewriter pen{*customs.font, frame, all.left, foot, small_scale(viewport)};
  const auto columns =
      static_cast<std::size_t>(std::clamp((all.right - all.left) / pen.scale / letter_size - 2, 1.0F, 400.0F));
  int y = -2 * letter_size;
  describe_input(pen, y, "]", columns, shows_cursor);
  for (const std::string& line :
       lines_ | std::views::reverse | std::views::drop(scroll_ + (lines_.back().empty() ? 1 : 0))) {
    if (foot + static_cast<float>(y) * pen.scale < all.top) return;
    const std::vector<std::string_view> rows = wrapped(line.empty() ? std::string_view(" ") : line, columns);
    for (const std::string_view row : rows | std::views::reverse) pen.text(letter_size, y -= letter_size, row);
  }
}

}  // namespace mesquite::games::console
