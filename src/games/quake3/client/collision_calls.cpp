#include "games/quake3/client/collision_calls.hpp"

#include <cstdint>

#include <fmt/core.h>

#include "base/error.hpp"

namespace mesquite::games::quake3 {
namespace {

using vm::qvm::Call;
using vm::qvm::Word;

// NOLINTNEXTLINE(performance-enum-size): any number may be cast to it.
enum class CollisionCall : int {
  LoadMap = 18,
  ModelCount,
  MapModel,
  BoxModel = 22,
  Contents,
  PlacedContents,
  BoxSweep,
  PlacedBoxSweep,
  CapsuleModel = 82,
  CapsuleSweep,
  PlacedCapsuleSweep,
};

// Past any map's own models.
constexpr int box_handle = 0x1000000;
constexpr int capsule_handle = box_handle + 1;

}  // namespace

std::optional<Word> CollisionCalls::answer(const Call& call, const Assets& assets) {
  switch (const auto which = static_cast<CollisionCall>(call.number)) {
    case CollisionCall::LoadMap: map_ = assets.map(call.text(0)); return 0;
    case CollisionCall::ModelCount: return map().model_count();
    case CollisionCall::MapModel: return checked_model(call.integer(0));
    case CollisionCall::BoxModel:
    case CollisionCall::CapsuleModel:
      passing_box_ = {call.vector(0), call.vector(1)};
      return which == CollisionCall::BoxModel ? box_handle : capsule_handle;
    case CollisionCall::Contents:
      if (call.integer(1) == 0) return map().world_contents_at(call.vector(0));
      return map().contents_at(call.vector(0), body_of(call.integer(1)));
    case CollisionCall::PlacedContents: return map().contents_at(call.vector(0), placed_body(call, 1, 2));
    case CollisionCall::BoxSweep: return sweep(call, false, false);
    case CollisionCall::PlacedBoxSweep: return sweep(call, false, true);
    case CollisionCall::CapsuleSweep: return sweep(call, true, false);
    case CollisionCall::PlacedCapsuleSweep: return sweep(call, true, true);
  }
  return {};
}

const CollisionMap& CollisionCalls::map() const {
  if (!map_) throw GameFault("cgame asked about a map before loading one.");
  return *map_;
}

int CollisionCalls::checked_model(int model) const {
  if (model < 0 || model >= map().model_count()) {
    throw GameFault(fmt::format(
        "cgame asked for the map's model {}, and it has {}. The server may have another version of the map.", model,
        map().model_count()));
  }
  return model;
}

Body CollisionCalls::body_of(int handle) const {
  if (handle == box_handle) return {.shape = Body::Shape::Box, .box = passing_box_};
  if (handle == capsule_handle) return {.shape = Body::Shape::Capsule, .box = passing_box_};
  return {.model = checked_model(handle)};
}

Body CollisionCalls::placed_body(const Call& call, int handle_argument, int origin_argument) const {
  Body body = body_of(call.integer(handle_argument));
  body.origin = call.vector(origin_argument);
  body.angles = call.vector(origin_argument + 1);
  return body;
}

Word CollisionCalls::sweep(const Call& call, bool is_capsule, bool is_placed) const {
  const Sweep sweep{.start = call.vector(1),
                    .end = call.vector(2),
                    .box = {call.vector_or_zero(3), call.vector_or_zero(4)},
                    .mask = call.integer(6),
                    .is_capsule = is_capsule};
  if (is_placed) {
    call.write(0, map().sweep_against(sweep, placed_body(call, 5, 7)));
  } else {
    call.write(0,
               call.integer(5) == 0 ? map().sweep_world(sweep) : map().sweep_against(sweep, body_of(call.integer(5))));
  }
  return 0;
}

}  // namespace mesquite::games::quake3
