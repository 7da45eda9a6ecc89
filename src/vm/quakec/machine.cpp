#include "vm/quakec/machine.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace mesquite::vm::quakec {

Machine::Machine(std::shared_ptr<const Program> program)
    : program_(std::move(program)), entity_words_(program_->progs().entity_words), texts_(lent_texts) {
  const ByteSpan initial = program_->progs().globals;
  globals_.assign(initial.begin(), initial.end());
  // Room for all the arguments, and for a vector that starts at the last global.
  globals_.resize(std::max(initial.size(), 4 * (first_argument + 3 * formats::quake::max_parameters)) + 8);
  add_entity();
}

void Machine::fault(std::string_view cause) const {
  throw GameFault(fmt::format("{}: {}.{}", program_->progs().file.name, cause, call_trace()));
}

std::string Machine::call_trace() const {
  constexpr std::size_t most_shown = 12;
  std::string message;
  for (const Call& call : calls_ | std::views::reverse | std::views::take(most_shown)) {
    message += fmt::format("\n  in {}", printable(call.function->name));
    if (!call.function->source.empty()) message += fmt::format(" ({})", printable(call.function->source));
  }
  if (calls_.size() > most_shown) message += fmt::format("\n  and {} more", calls_.size() - most_shown);
  return message;
}

void Machine::fault_on_entity(Entity entity) const {
  fault(fmt::format("it uses entity {}, but there are {}", number_of(entity), entities_.size()));
}

Entity Machine::add_entity() {
  if (entities_.size() >= std::min(max_entities, max_entity_memory / (4 * entity_words_)))
    fault(fmt::format("it makes more entities than the limit of {}", entities_.size()));
  entities_.emplace_back(4 * entity_words_);
  return entity_numbered(entities_.size() - 1);
}

void Machine::clear_entity(Entity entity) { std::fill_n(fields_of(entity), 4 * entity_words_, 0); }

std::string_view Machine::text(Text text) const {
  const auto number = static_cast<std::int32_t>(text);
  const std::string_view strings = program_->progs().strings;
  if (number >= 0 && std::cmp_less(number, strings.size())) return strings.data() + number;
  if (number < 0 && std::cmp_less(~number, texts_.size())) return texts_[~number];
  fault("it uses a string that does not exist");
}

Text Machine::keep_text(std::string_view text) {
  texts_.push_back(std::string(text));
  return Text{~static_cast<std::int32_t>(texts_.size() - 1)};
}

Text Machine::lend_text(std::string_view text) {
  next_lent_ = (next_lent_ + 1) % lent_texts;
  texts_[next_lent_] = text;
  return Text{~std::int32_t{next_lent_}};
}

void Machine::replace_text(Text kept, std::string_view text) {
  const std::size_t number = static_cast<std::uint32_t>(~static_cast<std::int32_t>(kept));
  if (number < texts_.size()) texts_[number] = text;
}

bool Machine::is_sound() const {
  return !entities_.empty() && entities_.size() <= max_entities && texts_.size() >= lent_texts &&
         std::ranges::all_of(entities_, [&](const Bytes& entity) { return entity.size() == 4 * entity_words_; });
}

}  // namespace mesquite::vm::quakec
