// What bots can say: lines of text, variables and stock phrases.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/brush/random.hpp"
#include "games/quake3/bots/chat/patterns.hpp"
#include "games/quake3/script/reader.hpp"

namespace mesquite::games::quake3::bots {

inline constexpr int max_phrase_nesting = 10;
inline constexpr int max_parts_in_message = 1024;

struct LinePart {
  enum class Kind : std::uint8_t { Text, Variable, Phrase };

  Kind kind = Kind::Text;
  std::string text;  // Or a phrase's name.
  std::int32_t variable = 0;
};
using Line = std::vector<LinePart>;
using ChatVariables = std::array<std::string, max_chat_variables>;

// Lines for one occasion. Bots that share them do not repeat each other either.
class Repertoire {
 public:
  // Between braces. Throws DataError.
  static Repertoire read(script::Reader& reader);

  std::span<const Line> lines() const { return lines_; }
  // Any that has not been said lately, or else the one that was said longest ago. Null if there are none.
  const Line* choose(float now, brush::Random& random);

 private:
  std::vector<Line> lines_;
  std::vector<float> fresh_times_;
};

// One bot's own lines, by the name in lower case of an occasion such as "death_lava".
using Remarks = std::map<std::string, Repertoire, std::less<>>;

// A file may hold those of several bots. Throws DataError.
Remarks read_remarks(script::Reader& reader, std::string_view bot);

class StockPhrases {
 public:
  struct Composed {
    std::string text;
    std::string unknown_phrase;  // One that was left out, if any.
  };

  // Throws DataError.
  static StockPhrases read(script::Reader& reader);

  // It is cut to the size of a message.
  Composed compose(const Line& line, const ChatVariables& variables, brush::Random& random) const;

 private:
  const std::vector<Line>* find(const std::string& name) const;

  std::map<std::string, std::vector<Line>> phrases_;
  std::map<std::string, std::string> by_lower_name_;
};

}  // namespace mesquite::games::quake3::bots
