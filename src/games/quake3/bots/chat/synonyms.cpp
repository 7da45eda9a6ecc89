#include "games/quake3/bots/chat/synonyms.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::quake3::bots {

// A text that is being changed, beside a copy in lower case to search.
class Synonyms::Draft {
 public:
  Draft(std::string_view text, std::size_t room) : text_(text), lower_(to_lower(text)), room_(room) {}

  const std::string& text() const { return text_; }
  bool has_at(std::size_t place, const Word& word) const { return has_word_at(lower_, place, word.lower); }

  bool replace_at(std::size_t place, const Word& old_word, const Word& new_word) {
    if (text_.size() - old_word.text.size() + new_word.text.size() > room_) return false;
    text_.replace(place, old_word.text.size(), new_word.text);
    lower_.replace(place, old_word.text.size(), new_word.lower);
    return true;
  }

  // The "quad" of "Quad Damage" is left alone.
  void replace_all(const Word& old_word, const Word& new_word) {
    for (std::size_t place = 0; (place = find_word(lower_, old_word.lower, place)) != std::string::npos;) {
      const bool is_replaced = !is_within(place, new_word) && replace_at(place, old_word, new_word);
      place += (is_replaced ? new_word : old_word).text.size();
    }
  }

 private:
  bool is_within(std::size_t place, const Word& word) const {
    return find_word(lower_, word.lower, place - std::min(place, word.lower.size() - 1)) <= place;
  }

  std::string text_;
  std::string lower_;
  std::size_t room_;
};

Synonyms Synonyms::read(script::Reader& reader) {
  Synonyms synonyms;
  std::vector<std::uint32_t> contexts{0};
  std::size_t word_count = 0;
  while (!reader.is_at_end() || contexts.size() > 1) {
    if (reader.accept("[")) {
      synonyms.groups_.push_back(read_group(reader, contexts.back()));
      word_count += synonyms.groups_.back().words.size();
      if (word_count > max_synonyms) reader.fail(fmt::format("it has more than {} synonyms", max_synonyms));
    } else if (contexts.size() > 1 && reader.accept("}")) {
      contexts.pop_back();
    } else if (reader.peek().is_whole_number()) {
      contexts.push_back(contexts.back() | static_cast<std::uint32_t>(reader.integer()));
      if (contexts.size() > max_context_nesting)
        reader.fail(fmt::format("contexts are nested more than {} deep", max_context_nesting));
      reader.expect("{");
    } else {
      reader.fail_for_want_of(contexts.size() > 1 ? "a context's number, '[' or '}'" : "a context's number");
    }
  }
  return synonyms;
}

Synonyms::Group Synonyms::read_group(script::Reader& reader, std::uint32_t contexts) {
  Group group{contexts};
  do {
    reader.expect("(");
    const std::string text = reader.string();
    if (text.empty()) reader.fail("a synonym is empty");
    reader.expect(",");
    group.words.push_back({text, to_lower(text), reader.number()});
    group.total_chance += group.words.back().chance;
    reader.expect(")");
  } while (reader.accept(","));
  reader.expect("]");
  return group;
}

std::string Synonyms::standardised(std::string_view text, std::uint32_t contexts, std::size_t room) const {
  Draft draft(text, room);
  for (const Group& group : groups_) {
    if ((group.contexts & contexts) == 0) continue;
    for (const Word& word : std::span(group.words).subspan(1)) draft.replace_all(word, group.words.front());
  }
  return draft.text();
}

std::string Synonyms::turned_round(std::string_view text, std::uint32_t contexts) const {
  Draft draft(text, max_message_size);
  for (std::size_t place = 0; place < draft.text().size(); ++place)
    if (draft.text()[place] != ' ' && (place == 0 || draft.text()[place - 1] == ' ')) turn_word(draft, place, contexts);
  return draft.text();
}

void Synonyms::turn_word(Draft& draft, std::size_t place, std::uint32_t contexts) const {
  for (const Group& group : groups_) {
    if ((group.contexts & contexts) == 0 || draft.has_at(place, group.words.front())) continue;
    for (const Word& word : group.words) {
      if (!draft.has_at(place, word)) continue;
      draft.replace_at(place, word, group.words.front());
      return;
    }
  }
}

std::string Synonyms::varied(std::string_view text, std::uint32_t contexts, brush::Random& random) const {
  Draft draft(text, max_message_size);
  for (const Group& group : groups_) {
    if ((group.contexts & contexts) == 0 || group.total_chance <= 0) continue;
    float left = random.fraction() * group.total_chance;
    const auto chosen = std::ranges::find_if(group.words, [&](const Word& word) { return (left -= word.chance) < 0; });
    if (chosen == group.words.end()) continue;
    for (const Word& word : group.words)
      if (&word != &*chosen) draft.replace_all(word, *chosen);
  }
  return draft.text();
}

}  // namespace mesquite::games::quake3::bots
