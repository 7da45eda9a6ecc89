#include "games/quake3/bots/chat/lines.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/quake3/bots/chat/wording.hpp"

namespace mesquite::games::quake3::bots {
namespace {

using script::Token;

constexpr float seconds_until_fresh = 20;

LinePart read_part(script::Reader& reader) {
  if (reader.peek().kind == Token::Kind::String) return {LinePart::Kind::Text, reader.string()};
  if (reader.peek().kind == Token::Kind::Name) return {LinePart::Kind::Phrase, reader.name()};
  if (!reader.peek().is_whole_number()) reader.fail_for_want_of("a string, a variable's number or a phrase's name");
  return {.kind = LinePart::Kind::Variable, .variable = reader.integer()};
}

std::vector<Line> read_lines(script::Reader& reader) {
  std::vector<Line> lines;
  reader.expect("{");
  while (!reader.accept("}")) {
    Line& line = lines.emplace_back();
    do line.push_back(read_part(reader));
    while (reader.accept(","));
    reader.expect(";");
  }
  return lines;
}

}  // namespace

Repertoire Repertoire::read(script::Reader& reader) {
  Repertoire repertoire;
  repertoire.lines_ = read_lines(reader);
  repertoire.fresh_times_.assign(repertoire.lines_.size(), std::numeric_limits<float>::lowest());
  return repertoire;
}

const Line* Repertoire::choose(float now, brush::Random& random) {
  if (lines_.empty()) return nullptr;
  const auto is_fresh = [now](float time) { return time <= now; };
  const auto fresh_count = static_cast<int>(std::ranges::count_if(fresh_times_, is_fresh));
  auto chosen = std::ranges::min_element(fresh_times_);
  if (fresh_count > 0) {
    int to_pass = random.below(fresh_count);
    chosen = std::ranges::find_if(fresh_times_, [&](float time) { return is_fresh(time) && to_pass-- == 0; });
  }
  *chosen = now + seconds_until_fresh;
  return &lines_[chosen - fresh_times_.begin()];
}

Remarks read_remarks(script::Reader& reader, std::string_view bot) {
  Remarks remarks;
  bool is_found = false;
  while (!reader.is_at_end()) {
    reader.expect("chat");
    const bool is_wanted = equal_ignoring_case(reader.string(), bot);
    reader.expect("{");
    is_found |= is_wanted;
    if (!is_wanted) reader.skip_block();
    while (is_wanted && !reader.accept("}")) {
      reader.expect("type");
      std::string occasion = to_lower(reader.string());
      remarks.insert_or_assign(std::move(occasion), Repertoire::read(reader));
    }
  }
  if (!is_found) reader.fail(fmt::format("it has no chat \"{}\"", printable(bot)));
  return remarks;
}

StockPhrases StockPhrases::read(script::Reader& reader) {
  StockPhrases stock;
  while (!reader.is_at_end()) {
    std::string name = reader.name();
    reader.expect("=");
    std::vector<Line> lines = read_lines(reader);
    if (!lines.empty()) stock.phrases_.try_emplace(std::move(name), std::move(lines));
  }
  // Names that differ only in letter case may be different phrases, so the exact one comes first.
  for (const auto& [name, lines] : stock.phrases_) stock.by_lower_name_.try_emplace(to_lower(name), name);
  return stock;
}

const std::vector<Line>* StockPhrases::find(const std::string& name) const {
  if (const auto exact = phrases_.find(name); exact != phrases_.end()) return &exact->second;
  const auto alike = by_lower_name_.find(to_lower(name));
  return alike == by_lower_name_.end() ? nullptr : &phrases_.at(alike->second);
}

StockPhrases::Composed StockPhrases::compose(const Line& line, const ChatVariables& variables,
                                             brush::Random& random) const {
  Composed composed;
  std::vector<std::span<const LinePart>> unsaid{line};
  for (int parts = 0; !unsaid.empty() && parts < max_parts_in_message && composed.text.size() < max_message_size;) {
    if (unsaid.back().empty()) {
      unsaid.pop_back();
      continue;
    }
    const LinePart& part = unsaid.back().front();
    unsaid.back() = unsaid.back().subspan(1);
    ++parts;
    if (part.kind == LinePart::Kind::Text) {
      composed.text += part.text;
    } else if (part.kind == LinePart::Kind::Variable) {
      if (part.variable >= 0 && part.variable < max_chat_variables) composed.text += variables[part.variable];
    } else if (const std::vector<Line>* choices = find(part.text); choices == nullptr) {
      composed.unknown_phrase = part.text;
    } else if (std::ssize(unsaid) <= max_phrase_nesting) {
      unsaid.emplace_back((*choices)[random.below(static_cast<int>(choices->size()))]);
    }
  }
  composed.text.resize(std::min(composed.text.size(), max_message_size));
  return composed;
}

}  // namespace mesquite::games::quake3::bots
