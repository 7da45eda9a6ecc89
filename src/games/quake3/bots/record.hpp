// The blocks of named values in which weapons, projectiles and items are described: { name "Railgun" speed 0 }
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <variant>

#include "base/vec3.hpp"
#include "games/quake3/script/reader.hpp"

namespace mesquite::games::quake3::bots {

// As the modules have it, with a closing zero.
using ShortText = std::array<char, 80>;

inline std::string_view text_of(const ShortText& text) { return text.data(); }

struct Field {
  std::string_view name;
  std::variant<std::int32_t*, float*, Vec3*, ShortText*> place;
};

// Fields may come in any order, or not at all. Throws DataError.
void read_record(script::Reader& reader, std::initializer_list<Field> fields);

}  // namespace mesquite::games::quake3::bots
