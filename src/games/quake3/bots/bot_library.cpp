#include "games/quake3/bots/bot_library.hpp"

#include <functional>
#include <set>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "base/error.hpp"
#include "games/quake3/bots/bot_world.hpp"
#include "games/quake3/bots/call_context.hpp"
#include "games/quake3/bots/character/character_calls.hpp"
#include "games/quake3/bots/chat/chat_calls.hpp"
#include "games/quake3/bots/goals/goal_calls.hpp"
#include "games/quake3/bots/handles.hpp"
#include "games/quake3/bots/movement/movement.hpp"
#include "games/quake3/bots/navigation/navigation.hpp"
#include "games/quake3/bots/navigation/navigation_calls.hpp"
#include "games/quake3/bots/variables.hpp"
#include "games/quake3/bots/weapons/weapon_calls.hpp"
#include "games/quake3/script/script_calls.hpp"

namespace mesquite::games::quake3::bots {
namespace {

using script::ScriptCall;
using vm::qvm::Call;
using vm::qvm::Word;

// clang-format off
enum LibraryCall : int {
  SetUp = 200, ShutDown, SetVariable, ShowVariable, AddGlobalDefine, StartFrame, LoadMap, UpdateEntity, DrawDiagnostics,
  LoadScript = 578, FreeScript, ReadToken, FileAndLine,
};
// clang-format on

// What setting up starts afresh.
struct Minds {
  CharacterCalls characters;
  ChatCalls chat;
  GoalCalls goals;
  WeaponCalls weapons;
};

}  // namespace

class BotLibrary::Parts {
 public:
  explicit Parts(std::uint64_t seed) : random_{seed} { forget_scripts(); }

  Word update_entity(const Call& call, const BotWorld& world) {
    if (!is_set_up_) return outcome::not_set_up;
    if (!EntityTable::is_entity(call.integer(0))) return outcome::no_such_entity;
    if (!call.is_null(1)) navigation_.update_entity(call.integer(0), call.read<EntityUpdate>(1), world);
    return outcome::done;
  }

  [[gnu::noinline]] Word answer(const Call& call, BotWorld& world) {
    if (is_navigation_call(call.number)) return answer_navigation_call(call, navigation_, world);
    if (is_movement_call(call.number)) return movement_.answer(call, navigation_, variables_, world);

    const CallContext context{world, variables_, scripts_->global_defines(), complaints_, random_, navigation_.time()};
    try {
      if (is_character_call(call.number)) return minds_->characters.answer(call, context);
      if (is_chat_call(call.number)) return minds_->chat.answer(call, context);
      if (is_goal_call(call.number)) return minds_->goals.answer(call, navigation_, context);
      if (is_weapon_call(call.number)) return minds_->weapons.answer(call, context);
    } catch (const BadHandle& fault) {
      context.complain(fault.what());
      return 0;
    }
    return answer_own(call, context);
  }

 private:
  [[gnu::noinline]] Word answer_own(const Call& call, const CallContext& context) {
    world_ = &context.world;
    switch (call.number) {
      case SetUp: return set_up(context);
      case ShutDown: return shut_down();
      case SetVariable: variables_.set(call.text(0), call.text(1)); return outcome::done;
      case ShowVariable: call.write_text(1, call.integer(2), variables_.text(call.text(0))); return outcome::done;
      case StartFrame:
        if (!is_set_up_) return outcome::not_set_up;
        navigation_.start_frame(call.real(0));
        return outcome::done;
      case LoadMap: return load_map(call.text(0), context);
      case DrawDiagnostics: return 0;  // Only the original's debugging builds do.
      case AddGlobalDefine: return scripts_->answer(ScriptCall::AddGlobalDefine, call);
      case LoadScript: return scripts_->answer(ScriptCall::Load, call);
      case FreeScript: return scripts_->answer(ScriptCall::Free, call);
      case ReadToken: return scripts_->answer(ScriptCall::ReadToken, call);
      case FileAndLine: return scripts_->answer(ScriptCall::FileAndLine, call);
      default: throw GameFault(fmt::format("The game makes system call {}, which does not exist.", call.number));
    }
  }

  Word set_up(const CallContext& context) {
    forget_bots();
    if (!minds_->weapons.set_up(context)) return outcome::no_weapon_kinds;
    if (!minds_->goals.set_up(context)) return outcome::no_item_kinds;
    minds_->chat.set_up(context);
    is_set_up_ = true;
    return outcome::done;
  }

  Word shut_down() {
    const Word result = is_set_up_ ? outcome::done : outcome::not_set_up;
    forget_bots();
    forget_scripts();
    variables_ = {};
    complaints_.clear();
    return result;
  }

  Word load_map(std::string_view name, const CallContext& context) {
    if (!is_set_up_) return outcome::not_set_up;
    Word result = outcome::done;
    try {
      navigation_.load_map(name, variables_, context.world);
    } catch (const DataError& error) {
      context.complain(error.what());
      result = outcome::no_areas;
    }
    minds_->goals.load_map(navigation_, context.world);
    return result;
  }

  void forget_bots() {
    is_set_up_ = false;
    navigation_ = Navigation();
    movement_ = Movement();
    minds_ = std::make_unique<Minds>();
  }

  void forget_scripts() {
    scripts_ =
        std::make_unique<script::ScriptCalls>([this](std::string_view path) { return world_->files().find(path); },
                                              [this](std::string_view text) { world_->print(text); });
  }

  bool is_set_up_ = false;
  Navigation navigation_;
  Movement movement_;
  std::unique_ptr<Minds> minds_ = std::make_unique<Minds>();
  std::unique_ptr<script::ScriptCalls> scripts_;
  BotWorld* world_ = nullptr;  // For the scripts, and only during a call.
  Variables variables_;
  std::set<std::string, std::less<>> complaints_;
  Random random_;
};

BotLibrary::BotLibrary(std::uint64_t seed) : parts_(std::make_unique<Parts>(seed)) {}

BotLibrary::~BotLibrary() = default;

Word BotLibrary::answer(const Call& call, BotWorld& world) {
  // It is most of all the calls that the game makes.
  if (call.number == UpdateEntity) return parts_->update_entity(call, world);
  return parts_->answer(call, world);
}

}  // namespace mesquite::games::quake3::bots
