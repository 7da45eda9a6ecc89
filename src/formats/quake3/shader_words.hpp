// Cuts shader scripts, skins and a map's entities into words. It passes over both of C's kinds of comment.
#pragma once

#include <optional>
#include <string_view>

namespace mesquite::formats::quake3 {

// Spaces part words, except between quotation marks. The words lie in the text, which must outlive this.
class ScriptWords {
 public:
  // `separator` counts as a space too.
  explicit ScriptWords(std::string_view text, char separator = ' ');

  std::optional<std::string_view> next();
  // Empty at the end of the line, or before a brace, and then it moves no further.
  std::string_view on_line();
  // Zero if the line has no more, or something else.
  float number();
  void skip_line();

  std::string_view rest() const { return rest_; }

 private:
  bool is_space(char c) const { return static_cast<unsigned char>(c) <= ' ' || c == separator_; }
  void skip_past(std::string_view end);
  void skip_spaces(bool leaves_line);

  std::string_view rest_;
  char separator_;
};

}  // namespace mesquite::formats::quake3
