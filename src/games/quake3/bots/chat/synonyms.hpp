// Words that mean the same: bots hear the first of each group, and say any.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "games/brush/random.hpp"
#include "games/quake3/bots/chat/wording.hpp"
#include "games/quake3/script/reader.hpp"

namespace mesquite::games::quake3::bots {

inline constexpr std::size_t max_synonyms = 8192;
inline constexpr std::size_t max_context_nesting = 32;

// A group applies in the contexts that are its bits. Words match in any letter case, and one that would take a text
// past its room is left as it is.
class Synonyms {
 public:
  // Throws DataError.
  static Synonyms read(script::Reader& reader);

  // Group after group, so a later one sees what an earlier one has put in.
  std::string standardised(std::string_view text, std::uint32_t contexts, std::size_t room = max_message_size) const;
  // Word after word, so "me" and "you" can change places in an answer.
  std::string turned_round(std::string_view text, std::uint32_t contexts) const;
  std::string varied(std::string_view text, std::uint32_t contexts, brush::Random& random) const;

 private:
  struct Word {
    std::string text;
    std::string lower;
    float chance;
  };
  struct Group {
    std::uint32_t contexts;
    std::vector<Word> words;
    float total_chance = 0;
  };
  class Draft;

  static Group read_group(script::Reader& reader, std::uint32_t contexts);
  void turn_word(Draft& draft, std::size_t place, std::uint32_t contexts) const;

  std::vector<Group> groups_;
};

}  // namespace mesquite::games::quake3::bots
