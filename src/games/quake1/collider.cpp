#include "games/quake1/collider.hpp"

#include <cstdint>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "games/quake1/server/collision.hpp"

namespace mesquite::games::quake1 {
namespace {

class HullCollider final : public game::Collider {
 public:
  explicit HullCollider(Model world) : world_(std::move(world)) {}

  game::Impact sweep(Vec3 start, Vec3 end, const Box& box, std::int32_t /*mask*/) const override {
    const Trace trace = sweep_model(world_, {}, box, start, end);
    return {.fraction = trace.fraction,
            .end = trace.end,
            .normal = trace.plane.normal,
            .contents = trace.is_clear() && !trace.is_all_solid ? 0 : contents::solid,
            .start_contents = Hull{world_.bsp->point_nodes, world_.bsp->hull_roots[0][0]}.contents_at(start),
            .starts_solid = trace.starts_solid,
            .is_all_solid = trace.is_all_solid};
  }

 private:
  Model world_;
};

}  // namespace

std::unique_ptr<game::Collider> open_collider(const Assets& assets, std::string_view map) {
  if (!assets.files().contains(map_path(map_name(map))))
    throw DataError(printable(map), "there is no such map in " + assets.name(), "Check its name.");
  Model world = assets.model(map_path(map_name(map)));
  if (!world.bsp) throw DataError(printable(map), "it is not a map", "Name another.");
  return std::make_unique<HullCollider>(std::move(world));
}

}  // namespace mesquite::games::quake1
