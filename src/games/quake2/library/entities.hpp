// The entities of a game library. They lie in its memory, which it may move when it reads a save.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "base/error.hpp"
#include "games/quake2/abi/game_api.hpp"

namespace mesquite::games::quake2 {

class Entities {
 public:
  explicit Entities(const abi::Exports& game) : game_(&game) {}

  // Those after are not in use.
  int count() const { return std::clamp(game_->entity_count, 0, room()); }
  int room() const {
    const bool is_sound = game_->entities != nullptr && game_->entity_size >= std::int32_t{sizeof(abi::Entity)} &&
                          game_->entity_size % alignof(abi::Entity) == 0;
    return is_sound ? std::max(game_->entity_room, 0) : 0;
  }

  // Both throw GameFault.
  abi::Entity& operator[](int number) const {
    if (number < 0 || number >= room()) throw GameFault("it has too few entities");
    return *reinterpret_cast<abi::Entity*>(reinterpret_cast<std::byte*>(game_->entities) + number * stride());
  }
  int number_of(const abi::Entity* entity) const {
    const auto offset = reinterpret_cast<std::uintptr_t>(entity) - reinterpret_cast<std::uintptr_t>(game_->entities);
    if (offset >= room() * stride() || offset % stride() != 0) throw GameFault("it named an entity that is not one");
    return static_cast<int>(offset / stride());
  }

 private:
  std::size_t stride() const { return game_->entity_size; }

  const abi::Exports* game_;
};

}  // namespace mesquite::games::quake2
