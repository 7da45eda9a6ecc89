// A bot's traits at one level of skill: how well it aims, how much it talks, which files it uses.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/quake3/script/reader.hpp"

namespace mesquite::games::quake3::bots {

inline constexpr int max_traits = 81;
inline constexpr std::size_t max_skill_levels = 64;

// The game alone knows what each means.
struct Trait {
  enum class Kind : std::uint8_t { Unset, Whole, Real, Text };

  Kind kind = Kind::Unset;
  std::int32_t whole = 0;  // A number of either kind has both.
  float real = 0;
  std::string text;

  bool is_number() const { return kind == Kind::Whole || kind == Kind::Real; }
};

struct Character {
  float skill = 0;
  std::array<Trait, max_traits> traits;
};

// As a file lists them.
using SkillLevels = std::vector<Character>;

// Throws DataError.
SkillLevels read_skill_levels(script::Reader& reader);

// Skill runs from 1 to 5, and is blended from the levels 1, 4 and 5. Nothing if both lists are empty.
std::optional<Character> character_at(float skill, const SkillLevels& own, const SkillLevels& defaults);

}  // namespace mesquite::games::quake3::bots
