// The system calls by which cgame asks what the map and other bodies stop.
#pragma once

#include <memory>
#include <optional>

#include "games/quake3/assets.hpp"
#include "games/quake3/collision/collision_map.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3 {

class CollisionCalls {
 public:
  // Nothing if the call is another. Throws GameFault, and DataError for a map that cannot be loaded.
  std::optional<vm::qvm::Word> answer(const vm::qvm::Call& call, const Assets& assets);

 private:
  const CollisionMap& map() const;
  int checked_model(int model) const;
  Body body_of(int handle) const;
  Body placed_body(const vm::qvm::Call& call, int handle_argument, int origin_argument) const;
  vm::qvm::Word sweep(const vm::qvm::Call& call, bool is_capsule, bool is_placed) const;

  std::shared_ptr<const CollisionMap> map_;
  Box passing_box_;  // The shape that the module described last.
};

}  // namespace mesquite::games::quake3
