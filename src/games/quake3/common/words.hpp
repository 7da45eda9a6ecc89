// One command, cut into words.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mesquite::games::quake3 {

// Any more are dropped.
inline constexpr std::size_t max_words = 1024;

// Removes the first word from the text, and returns it. Spaces part words, except between quotation marks. Both of C's
// kinds of comment are passed over.
std::optional<std::string_view> take_word(std::string_view& text);

class Words {
 public:
  Words() = default;
  explicit Words(std::string_view text);

  // Word 0, in lower case.
  const std::string& name() const { return name_; }
  std::size_t size() const { return words_.size(); }
  // Empty past the last.
  const std::string& operator[](std::size_t word) const;
  int integer(std::size_t word) const;
  // That word and those after it, with spaces between them.
  std::string from(std::size_t word) const;
  // As it was given.
  const std::string& text() const { return text_; }

  // For a stranger's words, which a module may put into a command: none can then end it and start another.
  void disarm();

 private:
  std::string text_;
  std::vector<std::string> words_;
  std::string name_;
};

}  // namespace mesquite::games::quake3
