#include "games/quake3/bots/goals/goal_calls.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "base/vec3.hpp"
#include "games/quake3/bots/navigation/places.hpp"
#include "games/quake3/bots/weights/breeding.hpp"

namespace mesquite::games::quake3::bots {
namespace {

using vm::qvm::Call;
using vm::qvm::Word;

// clang-format off
enum GoalCall : int {
  Reset = 525, ForgetAvoided, Push, Pop, PopAll, PrintAvoided, PrintGoals, ShowName, ShowTop, ShowSecond,
  ChooseItem, ChooseNearbyItem, IsTouching, IsSeenToBeGone, FindItem, AvoidedTime, PlaceItems, FollowItems,
  LoadWeights, FreeWeights, SaveWeights, Add, Remove,
  ChooseFamily = 564, Breed, Mutate, NextCamp, FindPlace,
  StopAvoiding = 571, Avoid = 573,
};
// clang-format on

// In seconds.
constexpr float shortest_absence = 10;
constexpr float usual_absence = 30;

float absence_of(const ItemKind& kind) {
  return kind.respawn_time == 0 ? usual_absence : std::max(kind.respawn_time, shortest_absence);
}

bool show(const Call& call, int argument, const Goal* goal) {
  if (goal != nullptr) call.write(argument, *goal);
  return goal != nullptr;
}

const Goal* below_top(const std::vector<Goal>& goals, std::size_t depth) {
  return depth < goals.size() ? &goals[goals.size() - 1 - depth] : nullptr;
}

bool is_touching(Vec3 origin, const Goal& goal) {
  return (touching_places(goal.box, posture::standing) + goal.origin).touches({origin, origin});
}

bool is_seen_to_be_gone(const Call& call, const Navigation& navigation, const BotWorld& world) {
  constexpr float seconds_unheard_of = 0.5F;
  const auto goal = call.read<Goal>(3);
  if ((goal.flags & Goal::Item) == 0 || goal.entity <= 0) return false;
  if (navigation.entities()[goal.entity].update_time >= navigation.time() - seconds_unheard_of) return false;
  // At a lower corner, as the original does. It decides how soon bots give up on an item that has been taken.
  const Sweep look{.start = call.vector(1), .end = goal.origin + goal.box.low, .mask = contents::solid};
  return world.sweep(look, call.integer(0)).fraction >= 1;
}

bool show_family(const Call& call, Random& random) {
  std::vector<float> ranks(call.integer(0) > max_ranked_bots ? 0 : std::max(call.integer(0), 0));
  for (int bot = 0; bot < std::ssize(ranks); ++bot) ranks[bot] = call.read<float>(1, bot);
  const std::optional<Family> family = choose_family(ranks, random);
  const auto [mother, father, child] = family.value_or(Family{});
  call.write<std::int32_t>(2, mother);
  call.write<std::int32_t>(3, father);
  call.write<std::int32_t>(4, child);
  return family.has_value();
}

// Bots share a file's weights, so one that is changed is given its own.
void mutate(Tastes& tastes, Random& random) {
  if (!tastes.weights) return;
  auto own = std::make_shared<Weights>(*tastes.weights);
  own->mutate(random);
  tastes.weights = std::move(own);
}

}  // namespace

void GoalCalls::Seeker::push(const Goal& goal) {
  if (goals.size() < max_stacked_goals) goals.push_back(goal);
}

bool GoalCalls::set_up(const CallContext& context) {
  game_type_ = truncated(context.variables.number("g_gametype"));
  dropped_bonus_ = context.variables.number("droppedweight", 1000);
  return context.read(context.variables.text("itemconfig", "items.c"),
                      [&](script::Reader& reader) { items_ = LevelItems(read_item_kinds(reader)); });
}

void GoalCalls::load_map(const Navigation& navigation, const BotWorld& world) {
  items_.place(navigation, world, game_type_);
  landmarks_ = Landmarks(navigation);
}

Word GoalCalls::answer(const Call& call, Navigation& navigation, const CallContext& context) {
  switch (call.number) {
    case Add: return seekers_.add({.client = call.integer(0)});
    case Remove: seekers_.remove(call.integer(0)); break;
    case LoadWeights: return load_weights(call, context);
    // The original saves nothing either. Byte code also gives this number to FreeWeights, so it has no sure arguments.
    case SaveWeights: break;
    case ChooseFamily: return show_family(call, context.random);
    case Breed: breed(call, context); break;
    case PlaceItems: load_map(navigation, context.world); break;
    case FollowItems: items_.follow_entities(navigation); break;
    case ShowName: call.write_text(1, call.integer(2), name_of(call.integer(0))); break;
    case IsTouching: return is_touching(call.vector(0), call.read<Goal>(1));
    case IsSeenToBeGone: return is_seen_to_be_gone(call, navigation, context.world);
    case FindPlace: return show(call, 1, landmarks_.place_named(call.text(0)));
    case NextCamp: {
      const int index = std::max(call.integer(0), 0);
      return show(call, 1, landmarks_.camp(index)) ? index + 1 : 0;
    }
    case FindItem: {
      const LevelItem* item = items_.next_named(call.text(1), call.integer(0));
      if (item == nullptr) return -1;
      call.write(2, item->goal);
      return item->goal.number;
    }
    default: return answer_for(seekers_[call.integer(0)], call, navigation, context);
  }
  return 0;
}

Word GoalCalls::answer_for(Seeker& seeker, const Call& call, Navigation& navigation, const CallContext& context) {
  switch (call.number) {
    case Reset: seeker.goals.clear(); [[fallthrough]];
    case ForgetAvoided: seeker.avoided = {}; break;
    case Push: seeker.push(call.read<Goal>(1)); break;
    case Pop:
      if (!seeker.goals.empty()) seeker.goals.pop_back();
      break;
    case PopAll: seeker.goals.clear(); break;
    case ShowTop: return show(call, 1, below_top(seeker.goals, 0));
    case ShowSecond: return show(call, 1, below_top(seeker.goals, 1));
    case ChooseItem:
    case ChooseNearbyItem: return choose(seeker, call, navigation, context);
    case AvoidedTime: return vm::qvm::word_of(seeker.avoided.time_left(call.integer(1), context.now));
    case Avoid: avoid(seeker, call.integer(1), call.real(2), context.now); break;
    case StopAvoiding: seeker.avoided.forget(call.integer(1)); break;
    case FreeWeights: seeker.tastes = {}; break;
    case Mutate: mutate(seeker.tastes, context.random); break;
    case PrintGoals:
      for (const Goal& goal : seeker.goals) context.world.print(fmt::format("Seeking {}\n", name_of(goal.number)));
      break;
    default:
      for (const auto& [number, until] : seeker.avoided.entries())
        if (until >= context.now)
          context.world.print(fmt::format("Avoiding {} for {:.1f} s\n", name_of(number), until - context.now));
  }
  return 0;
}

std::int32_t GoalCalls::load_weights(const Call& call, const CallContext& context) {
  if (!seekers_.has(call.integer(0))) return outcome::no_item_weights;
  Tastes& tastes = seekers_[call.integer(0)].tastes;
  tastes = {context.read_once(files_, call.text(1), {}, Weights::read)};
  if (!tastes.weights) return outcome::no_item_weights;
  for (const ItemKind& kind : items_.kinds()) tastes.by_kind.push_back(tastes.weights->find(kind.class_name));
  return outcome::done;
}

bool GoalCalls::choose(Seeker& seeker, const Call& call, Navigation& navigation, const CallContext& context) const {
  if (!seeker.tastes.weights) return false;
  const Vec3 origin = call.vector(1);
  const int area = routable_area_of_player(navigation, context.world, origin, seeker.client);
  if (navigation.areas().has_exits(area)) seeker.last_area = area;
  if (seeker.last_area == 0) return false;

  ItemSearch search{.origin = origin,
                    .area = seeker.last_area,
                    .travel_flags = static_cast<TravelFlags>(call.integer(3)),
                    .inventory = {call.bytes(2, static_cast<Word>(seeker.tastes.weights->inventory_size()))},
                    .dropped_bonus = dropped_bonus_};
  if (call.number == ChooseNearbyItem) {
    search.detour = SideTrip{.time_limit = call.real(5)};
    if (!call.is_null(4)) search.detour->final_area = call.read<Goal>(4).area;
  }
  const LevelItem* item =
      choose_item(items_.items(), search, seeker.tastes, seeker.avoided, navigation, context.random);
  if (item == nullptr) return false;
  const float absence = item->is_dropped() ? shortest_absence : absence_of(items_.kind_of(*item));
  seeker.avoided.avoid(item->goal.number, absence, context.now);
  seeker.push(item->goal);
  return true;
}

// A negative duration stands for the time that the item takes to come back.
void GoalCalls::avoid(Seeker& seeker, std::int32_t number, float duration, float now) const {
  if (duration >= 0) {
    seeker.avoided.avoid(number, duration, now);
  } else if (const LevelItem* item = items_.find(number)) {
    seeker.avoided.avoid(number, absence_of(items_.kind_of(*item)), now);
  }
}

void GoalCalls::breed(const Call& call, const CallContext& context) {
  const std::shared_ptr<const Weights> mother = seekers_[call.integer(0)].tastes.weights;
  const std::shared_ptr<const Weights> father = seekers_[call.integer(1)].tastes.weights;
  std::shared_ptr<const Weights>& child = seekers_[call.integer(2)].tastes.weights;
  if (!mother || !father || !child) return;
  auto own = std::make_shared<Weights>(*child);
  if (!own->breed_from(*mother, *father)) context.complain("Bots whose item weights differ in shape cannot be bred.");
  child = std::move(own);
}

std::string_view GoalCalls::name_of(std::int32_t number) const {
  const LevelItem* item = items_.find(number);
  return item == nullptr ? std::string_view() : items_.kind_of(*item).name;
}

}  // namespace mesquite::games::quake3::bots
