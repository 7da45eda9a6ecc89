#include "games/quake3/bots/chat/patterns.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::quake3::bots {
namespace {

// Where the first of the choices lies, which must be right at `from` unless a variable can take up the gap.
std::optional<Capture> find_choice(const std::vector<std::string>& choices, std::string_view text, int from,
                                   bool allows_gap) {
  const std::string_view rest = text.substr(from);
  for (const std::string& choice : choices) {
    const std::size_t gap = allows_gap ? rest.find(choice) : 0;
    if (allows_gap ? gap != std::string_view::npos : rest.starts_with(choice))
      return Capture{from + static_cast<int>(gap), static_cast<int>(choice.size())};
  }
  return std::nullopt;
}

}  // namespace

Pattern Pattern::read(script::Reader& reader, std::string_view closing_mark) {
  Pattern pattern;
  bool has_open_variable = false;
  do {
    Part& part = pattern.parts_.emplace_back();
    if (reader.peek().is_whole_number()) {
      part.variable = reader.index(max_chat_variables, "variable");
      if (std::exchange(has_open_variable, true)) reader.fail("two variables have no text between them");
    } else {
      do part.choices.push_back(to_lower(reader.string()));
      while (reader.accept("|"));
      has_open_variable &= std::ranges::any_of(part.choices, &std::string::empty);
    }
  } while (reader.accept(","));
  reader.expect(closing_mark);
  return pattern;
}

std::optional<Captures> Pattern::match(std::string_view text) const {
  Captures captures;
  Capture* open = nullptr;
  int place = 0;
  for (const Part& part : parts_) {
    if (part.variable >= 0) {
      open = &captures[part.variable];
      open->start = place;
      continue;
    }
    const std::optional<Capture> found = find_choice(part.choices, text, place, open != nullptr);
    if (!found) return std::nullopt;
    if (found->size == 0) continue;
    if (open != nullptr) open->size = found->start - open->start;
    open = nullptr;
    place = found->start + found->size;
  }
  if (open == nullptr) return place == std::ssize(text) ? std::optional(captures) : std::nullopt;
  open->size = static_cast<int>(text.size()) - open->start;
  return captures;
}

Meanings Meanings::read(script::Reader& reader) {
  Meanings meanings;
  while (!reader.is_at_end()) {
    const auto contexts = static_cast<std::uint32_t>(reader.integer());
    reader.expect("{");
    while (!reader.is_at_end() && !reader.accept("}")) {
      if (meanings.entries_.size() == max_meanings)
        reader.fail(fmt::format("it has more than {} patterns", max_meanings));
      Entry entry{contexts, Pattern::read(reader, "=")};
      reader.expect("(");
      entry.kind = reader.integer();
      reader.expect(",");
      entry.details = reader.integer();
      reader.expect(")");
      reader.expect(";");
      meanings.entries_.push_back(std::move(entry));
    }
  }
  return meanings;
}

std::optional<Meaning> Meanings::of(std::string_view text, std::uint32_t contexts) const {
  const std::string lower = to_lower(text);
  for (const Entry& entry : entries_) {
    if ((entry.contexts & contexts) == 0) continue;
    if (const std::optional<Captures> captures = entry.pattern.match(lower))
      return Meaning{entry.kind, entry.details, *captures};
  }
  return std::nullopt;
}

}  // namespace mesquite::games::quake3::bots
