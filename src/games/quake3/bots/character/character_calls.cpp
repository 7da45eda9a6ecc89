#include "games/quake3/bots/character/character_calls.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/quake3/bots/handles.hpp"

namespace mesquite::games::quake3::bots {
namespace {

enum CharacterCall : int { Load = 500, Free, Real, BoundedReal, Whole, BoundedWhole, Text };

template <class Number>
Number bounded(Number value, Number least, Number most) {
  return least > most ? 0 : std::min(std::max(value, least), most);
}

[[gnu::cold]] void complain_of_trait(std::string_view path, int index, bool wants_number, const CallContext& context) {
  context.complain(fmt::format("botfiles/{}: the game asks for characteristic {} as {}, which it lacks.",
                               printable(path), index, wants_number ? "a number" : "a string"));
}

}  // namespace

vm::qvm::Word CharacterCalls::answer(const vm::qvm::Call& call, const CallContext& context) {
  if (call.number == Load) return load(call.text(0), call.real(1), context);
  if (call.number == Free) return 0;

  const Trait* trait = find_trait(call, call.number != Text, context);
  const float real = trait == nullptr ? 0 : trait->real;
  const std::int32_t whole = trait == nullptr ? 0 : trait->whole;
  switch (call.number) {
    case Real: return vm::qvm::word_of(real);
    case BoundedReal: return vm::qvm::word_of(bounded(real, call.real(2), call.real(3)));
    case Whole: return whole;
    case BoundedWhole: return bounded(whole, call.integer(2), call.integer(3));
    default: call.write_text(2, call.integer(3), trait == nullptr ? std::string_view() : trait->text); return 0;
  }
}

int CharacterCalls::load(std::string_view path, float skill, const CallContext& context) {
  skill = skill >= 1 ? std::min(skill, 5.0F) : 1;
  auto place = std::ranges::find_if(
      loaded_, [&](const Loaded& loaded) { return loaded.skill == skill && equal_ignoring_case(loaded.path, path); });
  if (place != loaded_.end() && !context.rereads_files()) return static_cast<int>(place - loaded_.begin()) + 1;
  if (path.size() > script::max_token_size || (place == loaded_.end() && loaded_.size() == max_characters)) return 0;

  const SkillLevels none;
  const auto own = context.read_once(files_, path, {}, read_skill_levels);
  const auto defaults = context.read_once(files_, "bots/default_c.c", {}, read_skill_levels);
  std::optional<Character> character = character_at(skill, own ? *own : none, defaults ? *defaults : none);
  if (!character) return 0;
  if (place == loaded_.end()) place = loaded_.insert(place, {std::string(path), skill});
  place->character = std::move(*character);
  return static_cast<int>(place - loaded_.begin()) + 1;
}

const Trait* CharacterCalls::find_trait(const vm::qvm::Call& call, bool wants_number,
                                        const CallContext& context) const {
  const std::int32_t handle = call.integer(0);
  const std::int32_t index = call.integer(1);
  if (handle < 1 || handle > std::ssize(loaded_)) throw BadHandle("character", handle);
  const Loaded& loaded = loaded_[handle - 1];
  if (index >= 0 && index < max_traits) {
    const Trait& trait = loaded.character.traits[index];
    if (wants_number ? trait.is_number() : trait.kind == Trait::Kind::Text) return &trait;
  }
  complain_of_trait(loaded.path, index, wants_number, context);
  return nullptr;
}

}  // namespace mesquite::games::quake3::bots
