#include "games/quake3/bots/character/character.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/vec3.hpp"

namespace mesquite::games::quake3::bots {
namespace {

using script::Token;

Trait real_trait(float value) { return {.kind = Trait::Kind::Real, .whole = truncated(value), .real = value}; }

Trait read_trait(script::Reader& reader) {
  if (reader.peek().kind == Token::Kind::String) return {.kind = Trait::Kind::Text, .text = reader.string()};
  if (!reader.peek().is_whole_number()) return real_trait(reader.number());
  const std::int32_t value = reader.integer();
  return {.kind = Trait::Kind::Whole, .whole = value, .real = static_cast<float>(value)};
}

const Character* find_level(const SkillLevels& levels, float skill) {
  const auto found = std::ranges::find(levels, skill, &Character::skill);
  return found == levels.end() ? nullptr : &*found;
}

// The right skill matters more than the right bot.
const Character& closest_level(float skill, const SkillLevels& own, const SkillLevels& defaults) {
  if (const Character* level = find_level(own, skill)) return *level;
  if (const Character* level = find_level(defaults, skill)) return *level;
  return own.empty() ? defaults.front() : own.front();
}

Character completed_level(float skill, const SkillLevels& own, const SkillLevels& defaults) {
  Character character = closest_level(skill, own, defaults);
  if (defaults.empty()) return character;
  const Character& usual = closest_level(skill, defaults, defaults);
  for (int index = 0; index < max_traits; ++index)
    if (character.traits[index].kind == Trait::Kind::Unset) character.traits[index] = usual.traits[index];
  return character;
}

}  // namespace

SkillLevels read_skill_levels(script::Reader& reader) {
  SkillLevels levels;
  while (!reader.is_at_end()) {
    reader.expect("skill");
    if (levels.size() == max_skill_levels) reader.fail(fmt::format("it has more than {} skills", max_skill_levels));
    Character& level = levels.emplace_back();
    level.skill = static_cast<float>(truncated(reader.number()));
    reader.expect("{");
    while (!reader.is_at_end() && !reader.accept("}")) {
      const int index = reader.index(max_traits, "characteristic");
      level.traits[index] = read_trait(reader);
    }
  }
  return levels;
}

std::optional<Character> character_at(float skill, const SkillLevels& own, const SkillLevels& defaults) {
  if (own.empty() && defaults.empty()) return std::nullopt;
  if (skill == 1 || skill == 4 || skill == 5) return completed_level(skill, own, defaults);

  Character blend = completed_level(skill < 4 ? 1 : 4, own, defaults);
  const Character better = completed_level(skill < 4 ? 4 : 5, own, defaults);
  const float part = better.skill == blend.skill ? 0 : (skill - blend.skill) / (better.skill - blend.skill);
  blend.skill = skill;
  for (int index = 0; index < max_traits; ++index) {
    Trait& trait = blend.traits[index];
    // What the lower level writes as a whole number is not blended: a bot turns as slowly at skill 3 as at 1.
    if (trait.kind == Trait::Kind::Real && better.traits[index].is_number())
      trait = real_trait(trait.real + (better.traits[index].real - trait.real) * part);
  }
  return blend;
}

}  // namespace mesquite::games::quake3::bots
