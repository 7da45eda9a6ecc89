// The system calls by which bots choose where to go, and remember it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "games/quake3/bots/call_context.hpp"
#include "games/quake3/bots/goal.hpp"
#include "games/quake3/bots/goals/avoided_goals.hpp"
#include "games/quake3/bots/goals/item_choice.hpp"
#include "games/quake3/bots/goals/landmarks.hpp"
#include "games/quake3/bots/goals/level_items.hpp"
#include "games/quake3/bots/handles.hpp"
#include "games/quake3/bots/navigation/navigation.hpp"
#include "vm/qvm/module.hpp"

namespace mesquite::games::quake3::bots {

inline constexpr std::size_t max_stacked_goals = 7;

constexpr bool is_goal_call(int number) {
  return (number >= 525 && number <= 547) || (number >= 564 && number <= 568) || number == 571 || number == 573;
}

class GoalCalls {
 public:
  bool set_up(const CallContext& context);
  void load_map(const Navigation& navigation, const BotWorld& world);
  vm::qvm::Word answer(const vm::qvm::Call& call, Navigation& navigation, const CallContext& context);

 private:
  struct Seeker {
    int client = 0;
    int last_area = 0;  // The last that it could find its way from.
    Tastes tastes;
    std::vector<Goal> goals;  // The last is the one in hand.
    AvoidedGoals avoided;

    void push(const Goal& goal);
  };

  vm::qvm::Word answer_for(Seeker& seeker, const vm::qvm::Call& call, Navigation& navigation,
                           const CallContext& context);
  std::int32_t load_weights(const vm::qvm::Call& call, const CallContext& context);
  bool choose(Seeker& seeker, const vm::qvm::Call& call, Navigation& navigation, const CallContext& context) const;
  void avoid(Seeker& seeker, std::int32_t number, float duration, float now) const;
  void breed(const vm::qvm::Call& call, const CallContext& context);
  std::string_view name_of(std::int32_t number) const;

  LevelItems items_;
  Landmarks landmarks_;
  int game_type_ = 0;
  float dropped_bonus_ = 0;
  FileCache<Weights> files_;
  Handles<Seeker> seekers_{"goal state"};
};

}  // namespace mesquite::games::quake3::bots
