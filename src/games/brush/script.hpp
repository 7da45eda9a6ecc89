// The language of the Quakes' consoles: commands parted by semicolons or lines, each of words that may be quoted.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace mesquite::games::brush {

// Any more are dropped.
inline constexpr std::size_t max_command_words = 80;

class CommandLine {
 public:
  explicit CommandLine(std::string_view text);

  // In lower case.
  const std::string& name() const { return name_; }
  // With the name, which is word 0.
  std::size_t size() const { return words_.size(); }
  // Empty past the last.
  const std::string& operator[](std::size_t word) const;
  float number(std::size_t word) const;
  // That word and those after it, with spaces between them.
  std::string from(std::size_t word) const;
  // As text that gives the same words again.
  std::string spelled() const;

 private:
  std::vector<std::string> words_;
  std::string name_;
};

// Removes the first command from `text`, and returns it. A line ends a command even within quotes.
std::string_view take_command(std::string_view& text);

// As one word of a command, whatever it holds. There is no way to write a quotation mark or a line break in one.
std::string in_quotes(std::string_view word);

// Without the needless digits of a float.
std::string spell_number(double number);

}  // namespace mesquite::games::brush
