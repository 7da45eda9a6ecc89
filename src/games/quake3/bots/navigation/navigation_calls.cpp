#include "games/quake3/bots/navigation/navigation_calls.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "games/quake3/bots/navigation/prediction.hpp"
#include "games/quake3/bots/navigation/route_survey.hpp"
#include "games/quake3/bots/navigation/router.hpp"

namespace mesquite::games::quake3::bots {
namespace {

using vm::qvm::Call;
using vm::qvm::Word;

enum class Question : std::uint16_t {
  EnableArea = 300,
  AreasInBox,
  DescribeArea,
  DescribeEntity,
  IsReady,
  BoxOfPosture,
  Time,
  AreaAt,
  AreasAlong,
  ContentsAt,
  NextMapEntity,
  MapText,
  MapVector,
  MapNumber,
  MapInteger,
  ExitCount,
  TravelTime,
  IsSwimming,
  PredictMovement,
  Detours = 575,
  LookAlongRoute,
  SeatAt,
};

// As the modules lay out `aas_areainfo_t`.
struct AreaDescription {
  std::int32_t contents;
  std::int32_t flags;
  std::int32_t postures;
  std::int32_t cluster;
  Box bounds;
  Vec3 centre;
};
static_assert(sizeof(AreaDescription) == 52);

constexpr int max_areas_along_line = 1024;

template <class Value>
Word write_list(const Call& call, int argument, int room, const std::vector<Value>& values) {
  const int count = std::clamp(room, 0, static_cast<int>(values.size()));
  for (int i = 0; i < count; ++i) call.write(argument, values[i], i);
  return count;
}

Word enable_area(const Call& call, Navigation& navigation) {
  const int area = call.integer(0);
  const bool was_enabled = navigation.areas().has(area) && navigation.areas().is_enabled(area);
  if (call.integer(1) >= 0) navigation.set_enabled(area, call.integer(1) != 0);
  return was_enabled ? 1 : 0;
}

Word describe_area(const Call& call, const Areas& areas) {
  if (!areas.has(call.integer(0)) || call.is_null(1)) return 0;
  const Area& area = areas[call.integer(0)];
  call.write(1, AreaDescription{area.contents, area.flags, area.postures, area.cluster, area.bounds, area.centre});
  return sizeof(AreaDescription);
}

Word list_areas_along(const Call& call, const Areas& areas) {
  std::vector<AreaEntry> room(std::clamp(call.integer(4), 0, max_areas_along_line));
  const std::span<const AreaEntry> found = areas.along(call.vector(0), call.vector(1), room);
  // Games read the first without looking at the count.
  if (!room.empty()) call.write<std::int32_t>(2, 0);
  for (int i = 0; i < static_cast<int>(found.size()); ++i) {
    call.write<std::int32_t>(2, found[i].area, i);
    if (!call.is_null(3)) call.write(3, found[i].point, i);
  }
  return static_cast<Word>(found.size());
}

Word read_map_entity(Question question, const Call& call, std::span<const MapEntity> entities) {
  const MapEntity none;
  const std::size_t index = static_cast<std::size_t>(call.integer(0)) - 1;
  const MapEntity& entity = index < entities.size() ? entities[index] : none;
  const std::string_view key = call.text(1);
  const bool has_key = entity.find(key).has_value();
  switch (question) {
    case Question::MapVector: call.write(2, entity.vector(key)); break;
    case Question::MapNumber: call.write(2, entity.number(key)); break;
    case Question::MapInteger: call.write<std::int32_t>(2, entity.integer(key)); break;
    default: call.write_text(2, call.integer(3), entity.text(key));
  }
  return has_key ? 1 : 0;
}

Word predict_movement(const Call& call, const Navigation& navigation, const BotWorld& world) {
  const std::optional<Outcome> outcome =
      predict({navigation, world, call.integer(1)}, {.origin = call.vector(2),
                                                     .velocity = call.vector(5),
                                                     .stance = call.integer(3),
                                                     .is_on_ground = call.integer(4) != 0,
                                                     .command = call.vector(6),
                                                     .command_frames = call.integer(7),
                                                     .frames = call.integer(8),
                                                     .frame_time = call.real(9),
                                                     .stops = call.integer(10) & ~stop_on::touching_box,
                                                     .stop_area = call.integer(11)});
  call.write(0, outcome.value_or(Outcome()));
  return outcome ? 1 : 0;
}

Word look_ahead(const Call& call, Navigation& navigation) {
  const Journey journey{call.integer(1), call.vector(2), call.integer(3), call.integer(4)};
  const Sighting seen = look_along_route(navigation, journey,
                                         {.max_areas = call.integer(5),
                                          .max_time = call.integer(6),
                                          .events = call.integer(7),
                                          .contents = call.integer(8),
                                          .travel = call.integer(9),
                                          .area = call.integer(10)});
  call.write(0, seen);
  const bool has_arrived = seen.areas_passed > 0 ? seen.area == journey.goal_area : journey.area == journey.goal_area;
  return seen.event != Lookout::NoRoute && (seen.event != 0 || has_arrived) ? 1 : 0;
}

Word seat_at(const Call& call, Navigation& navigation) {
  if (call.is_null(0)) return navigation.router().seat_count();
  const int area = navigation.areas().at(call.vector(0));
  return navigation.areas().has_exits(area) ? navigation.router().seat_of(area) : 0;
}

}  // namespace

Word answer_navigation_call(const Call& call, Navigation& navigation, const BotWorld& world) {
  const Areas& areas = navigation.areas();
  switch (const auto question = static_cast<Question>(call.number)) {
    case Question::IsReady: return navigation.is_ready() ? 1 : 0;
    case Question::Time: return vm::qvm::word_of(navigation.time());
    case Question::DescribeEntity: call.write(1, navigation.entities()[call.integer(0)]); return 0;
    case Question::ContentsAt: return world.contents_at(call.vector(0));
    case Question::IsSwimming: return is_swimming(world, call.vector(0)) ? 1 : 0;
    case Question::PredictMovement: return predict_movement(call, navigation, world);
    case Question::BoxOfPosture:
      call.write(1, player_box(call.integer(0)).low);
      call.write(2, player_box(call.integer(0)).high);
      return 0;

    case Question::AreaAt: return areas.at(call.vector(0));
    case Question::AreasAlong: return list_areas_along(call, areas);
    case Question::AreasInBox:
      return write_list(call, 2, call.integer(3), areas.touching({call.vector(0), call.vector(1)}));
    case Question::DescribeArea: return describe_area(call, areas);
    case Question::ExitCount: return areas[call.integer(0)].passages.count;
    case Question::SeatAt: return seat_at(call, navigation);

    case Question::EnableArea: return enable_area(call, navigation);
    case Question::LookAlongRoute: return look_ahead(call, navigation);
    case Question::TravelTime: {
      const std::optional<Vec3> origin = call.is_null(1) ? std::nullopt : std::optional(call.vector(1));
      return navigation.router().route(areas, call.integer(0), origin, call.integer(2), call.integer(3)).time;
    }
    case Question::Detours: {
      const Journey journey{call.integer(1), call.vector(0), call.integer(3), call.integer(4)};
      return write_list(call, 5, call.integer(6), find_detours(navigation, journey, call.integer(7)));
    }

    case Question::NextMapEntity:
      return static_cast<std::size_t>(call.integer(0)) < navigation.map_entities().size() ? call.integer(0) + 1 : 0;
    case Question::MapText:
    case Question::MapVector:
    case Question::MapNumber:
    case Question::MapInteger: return read_map_entity(question, call, navigation.map_entities());
  }
  return 0;
}

}  // namespace mesquite::games::quake3::bots
