#include "games/quake1/protocol/updates.hpp"

#include <array>
#include <cmath>

namespace mesquite::games::quake1 {
namespace {

using wire::bit;
using wire::bit_if;

// The flags of an update.
constexpr int more_flags = 0;
constexpr std::array origin_flags{1, 2, 3};
constexpr std::array angle_flags{8, 4, 9};
constexpr int walk_flag = 5;
constexpr int frame_flag = 6;
constexpr int model_flag = 10;
constexpr int wearer_flag = 11;
constexpr int skin_flag = 12;
constexpr int effects_flag = 13;
constexpr int wide_entity_flag = 14;
constexpr int alpha_flag = 16;
constexpr int wide_frame_flag = 17;
constexpr int wide_model_flag = 18;
constexpr int interval_flag = 19;
constexpr int scale_flag = 20;

Looks baseline_of(const Dialect& dialect, std::size_t entity) {
  return entity < dialect.baselines.size() ? dialect.baselines[entity] : Looks{};
}

void update_header(auto& wire, std::uint32_t& flags, std::uint16_t& entity) {
  if (flags & bit(more_flags)) wire.byte_at(8, flags);
  chained_flags(wire, flags);
  one_or_two_bytes(wire, entity, flags & bit(wide_entity_flag));
}

void update_body(auto& wire, std::uint32_t flags, Looks& looks) {
  if (flags & bit(model_flag)) wire.low_byte(looks.model);
  if (flags & bit(frame_flag)) wire.low_byte(looks.frame);
  if (flags & bit(wearer_flag)) wire(looks.wearer);
  if (flags & bit(skin_flag)) wire(looks.skin);
  if (flags & bit(effects_flag)) wire(looks.effects);
  for (int axis = 0; axis < 3; ++axis) {
    if (flags & bit(origin_flags[axis])) wire.coordinate(looks.origin[axis]);
    if (flags & bit(angle_flags[axis])) angle(wire, looks.angles[axis]);
  }
  if (flags & bit(alpha_flag)) wire(looks.alpha);
  if (flags & bit(scale_flag)) wire(looks.scale);
  if (flags & bit(wide_frame_flag)) wire.byte_at(8, looks.frame);
  if (flags & bit(wide_model_flag)) wire.byte_at(8, looks.model);
  if (std::uint8_t unused = 0; flags & bit(interval_flag)) wire(unused);
}

}  // namespace

void write_update(wire::Writer& wire, message::Update& update) {
  const Looks base = baseline_of(wire.dialect, update.entity);
  const Looks& now = update.looks;
  std::uint32_t flags = message::Update::code | bit_if(update.walks, walk_flag) |
                        bit_if(update.entity > 255, wide_entity_flag) | bit_if(now.model != base.model, model_flag) |
                        bit_if(now.model != base.model && now.model > 255, wide_model_flag) |
                        bit_if(now.frame != base.frame, frame_flag) |
                        bit_if(now.frame != base.frame && now.frame > 255, wide_frame_flag) |
                        bit_if(now.wearer != base.wearer, wearer_flag) | bit_if(now.skin != base.skin, skin_flag) |
                        bit_if(now.effects != base.effects, effects_flag) |
                        bit_if(now.alpha != base.alpha, alpha_flag) | bit_if(now.scale != base.scale, scale_flag);
  for (int axis = 0; axis < 3; ++axis) {
    flags |= bit_if(std::abs(now.origin[axis] - base.origin[axis]) > 0.1F, origin_flags[axis]) |
             bit_if(now.angles[axis] != base.angles[axis], angle_flags[axis]);
  }
  flags = wire::with_chain(flags, wire.dialect.protocol);
  flags |= bit_if(flags > 255, more_flags);
  wire.low_byte(flags);
  update_header(wire, flags, update.entity);
  update_body(wire, flags, update.looks);
}

message::Update read_update(wire::Reader& wire, std::uint32_t flags) {
  message::Update update{.walks = (flags & bit(walk_flag)) != 0};
  update_header(wire, flags, update.entity);
  wire.require(wire.dialect.protocol.is_extended() || !(flags & bit(15)), "it is in Nehahra's protocol");
  update.looks = baseline_of(wire.dialect, update.entity);
  update_body(wire, flags, update.looks);
  return update;
}

}  // namespace mesquite::games::quake1
