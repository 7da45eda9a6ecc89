// The system calls that load characters and ask for their traits.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "games/quake3/bots/call_context.hpp"
#include "games/quake3/bots/character/character.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3::bots {

inline constexpr std::size_t max_characters = 1024;

constexpr bool is_character_call(int number) { return number >= 500 && number <= 506; }

class CharacterCalls {
 public:
  vm::qvm::Word answer(const vm::qvm::Call& call, const CallContext& context);

 private:
  // Bots of one file and skill share it, so it lasts until the library is shut down.
  struct Loaded {
    std::string path;
    float skill;
    Character character;
  };

  int load(std::string_view path, float skill, const CallContext& context);
  const Trait* find_trait(const vm::qvm::Call& call, bool wants_number, const CallContext& context) const;

  FileCache<SkillLevels> files_;
  std::vector<Loaded> loaded_;  // By handle, less one.
};

}  // namespace mesquite::games::quake3::bots
