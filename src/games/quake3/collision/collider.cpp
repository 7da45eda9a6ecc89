#include "games/quake3/collision/collider.hpp"

#include <cstdint>
#include <utility>

namespace mesquite::games::quake3 {
namespace {

class WorldCollider final : public game::Collider {
 public:
  explicit WorldCollider(std::shared_ptr<const CollisionMap> map) : map_(std::move(map)) {}

  game::Impact sweep(Vec3 start, Vec3 end, const Box& box, std::int32_t mask) const override {
    const Trace trace = map_->sweep_world({start, end, box, mask});
    return {.fraction = trace.fraction,
            .end = trace.end,
            .normal = trace.plane.normal,
            .contents = trace.contents,
            .surface_flags = trace.surface_flags,
            .start_contents = map_->world_contents_at(start),
            .starts_solid = trace.starts_solid != 0,
            .is_all_solid = trace.is_all_solid != 0};
  }

 private:
  std::shared_ptr<const CollisionMap> map_;
};

}  // namespace

std::unique_ptr<game::Collider> collider_of(std::shared_ptr<const CollisionMap> map) {
  return std::make_unique<WorldCollider>(std::move(map));
}

}  // namespace mesquite::games::quake3
