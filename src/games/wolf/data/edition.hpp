// The releases of Wolfenstein 3D and Spear of Destiny.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace mesquite::games::wolf {

enum class Title : std::uint8_t { Wolf, Spear };

// Each numbers the chunks of VGAGRAPH in its own way.
enum class Numbering : std::uint8_t { Apogee, Id, SpearDemo, Spear };

struct Edition {
  std::string_view id;
  std::string_view name;
  Title title = Title::Wolf;
  Numbering numbering = Numbering::Apogee;
  int graphics_chunks = 0;  // Their count tells the editions apart.
  int floors = 0;
  bool is_free = false;

  bool is_spear() const { return title == Title::Spear; }

  template <class Value>
  const Value& own(const std::array<Value, 2>& by_title) const {
    return by_title[static_cast<std::size_t>(title)];
  }
};

// Best first.
std::span<const Edition> editions();

}  // namespace mesquite::games::wolf
