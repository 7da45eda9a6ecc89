#include "games/quake3/shell/line_editor.hpp"

#include <algorithm>
#include <utility>

namespace mesquite::games::quake3 {
namespace {

Key twin_of_control(Key key) {
  switch (key) {
    case 'a': return key::home;
    case 'e': return key::end;
    case 'p': return key::up;
    case 'n': return key::down;
    default: return key;
  }
}

}  // namespace

void LineEditor::type(std::string_view text) {
  for (const char letter : text) {
    if (letter >= ' ' && letter <= '~' && text_.size() < max_typed_line_size) text_.insert(cursor_++, 1, letter);
  }
}

void LineEditor::press(Key key, bool with_control) {
  if (with_control && key == 'c') replace("");
  if (with_control && key == 'u') erase_back_to(0);
  if (with_control && key == 'w') erase_back_to(word_start());
  const std::size_t before = std::max<std::size_t>(cursor_, 1) - 1;
  switch (with_control ? twin_of_control(key) : key) {
    case key::left: cursor_ = before; break;
    case key::right: cursor_ = std::min(cursor_ + 1, text_.size()); break;
    case key::home: cursor_ = 0; break;
    case key::end: cursor_ = text_.size(); break;
    case key::backspace: erase_back_to(before); break;
    case key::erase: text_.erase(cursor_, 1); break;
    case key::up: recall(1); break;
    case key::down: recall(-1); break;
    default: break;
  }
}

void LineEditor::replace(std::string_view text) {
  text_.clear();
  cursor_ = 0;
  type(text);
}

std::string LineEditor::submit() {
  if (!text_.empty() && (history_.empty() || history_.back() != text_)) history_.push_back(text_);
  if (history_.size() > max_history_lines) history_.erase(history_.begin());
  lines_back_ = 0;
  cursor_ = 0;
  return std::exchange(text_, {});
}

void LineEditor::recall(int direction) {
  if (direction > 0 ? lines_back_ == history_.size() : lines_back_ == 0) return;
  lines_back_ += direction;
  replace(lines_back_ == 0 ? "" : history_[history_.size() - lines_back_]);
}

void LineEditor::erase_back_to(std::size_t place) {
  text_.erase(place, cursor_ - place);
  cursor_ = place;
}

std::size_t LineEditor::word_start() const {
  std::size_t place = cursor_;
  while (place > 0 && text_[place - 1] == ' ') --place;
  while (place > 0 && text_[place - 1] != ' ') --place;
  return place;
}

}  // namespace mesquite::games::quake3
