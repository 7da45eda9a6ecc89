// The game's words, which patches can replace.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace mesquite::games::sector::doom {

struct Texts {
  // By the names that BEX patches use: "GOTARMOR", "HUSTR_E1M1", "E1TEXT", "BGFLATE1". Cheat codes are "CHEAT_" and
  // the original code in capitals, such as "CHEAT_IDDQD". Empty for an unknown name.
  std::string_view operator[](std::string_view key) const;

  // A lump, texture or flat that the original names in its code, such as "SKY1" or "TITLEPIC", after any renaming.
  std::string_view renamed(std::string_view name) const;

  std::map<std::string, std::string, std::less<>> replaced;
  std::map<std::string, std::string, std::less<>> renames;
};

}  // namespace mesquite::games::sector::doom
