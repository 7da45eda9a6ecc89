#include "games/quake3/shell/shared_settings.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "base/vec3.hpp"
#include "games/quake3/common/info_string.hpp"

namespace mesquite::games::quake3 {
namespace {

using game::Action;
using game::Preferences;

// An info string of the shared settings as they were last seen, by variable's name and by key's number. It is stored
// with the rest, so a q3config.cfg from an earlier release or another engine is known by having none.
constexpr std::string_view seen_variable = "com_sharedSettings";

constexpr float usual_mouse_rate = 0.022F;  // m_yaw and m_pitch, in degrees a count.
constexpr float sensitivity_unit = game::mouse_degrees_per_count / usual_mouse_rate;
constexpr float effects_unit = 1.0F / game::volume_range.most;
constexpr float music_unit = 0.25F / 80;  // The two defaults meet.

int level_of(float value, game::Range range) {
  return std::clamp(rounded(std::min(value, static_cast<float>(range.most))), range.least, range.most);
}

struct SharedDial {
  std::string_view variable;
  float (*read)(const Preferences&);
  void (*write)(Preferences&, float);  // Null if another dial does that.
  bool is_sign = false;                // Its size stays the game's own.
};

template <int Preferences::* Level, const float& Unit, const game::Range& Limits>
constexpr SharedDial scaled_dial(std::string_view variable) {
  return {variable, [](const Preferences& shared) { return static_cast<float>(shared.*Level) * Unit; },
          [](Preferences& shared, float value) { shared.*Level = level_of(value / Unit, Limits); }};
}

template <bool Preferences::* Switch>
constexpr SharedDial switch_dial(std::string_view variable) {
  return {variable, [](const Preferences& shared) { return shared.*Switch ? 1.0F : 0.0F; },
          [](Preferences& shared, float value) { shared.*Switch = value != 0; }};
}

constexpr auto shared_dials = std::to_array<SharedDial>({
    scaled_dial<&Preferences::effects_volume, effects_unit, game::volume_range>("s_volume"),
    scaled_dial<&Preferences::music_volume, music_unit, game::volume_range>("s_musicvolume"),
    scaled_dial<&Preferences::mouse_sensitivity, sensitivity_unit, game::sensitivity_range>("sensitivity"),
    scaled_dial<&Preferences::stick_sensitivity, game::stick_degrees_per_second, game::sensitivity_range>("j_yawspeed"),
    switch_dial<&Preferences::always_run>("cl_run"),
    switch_dial<&Preferences::mouse_look>("cl_freelook"),
    {"r_gamma", [](const Preferences& shared) { return 1 / game::gamma_exponent(shared.gamma); },
     [](Preferences& shared, float value) {
       shared.gamma = level_of((1 - 1 / std::max(value, 1.0F)) / game::gamma_step, game::gamma_range);
     }},
    {"m_pitch", [](const Preferences& shared) { return shared.invert_look ? -1.0F : 1.0F; },
     [](Preferences& shared, float value) { shared.invert_look = value < 0; }, true},
    {"j_pitchspeed",
     [](const Preferences& shared) {
       return static_cast<float>(shared.stick_sensitivity) * game::stick_degrees_per_second *
              (shared.invert_look ? -1.0F : 1.0F);
     },
     nullptr},
});

struct SharedAction {
  Action action;
  std::string_view command;  // Empty if the program does it, and so wants the key left free.
};

// clang-format off
constexpr auto shared_actions = std::to_array<SharedAction>({
    {Action::Forward, "+forward"},     {Action::Back, "+back"},
    {Action::StrafeLeft, "+moveleft"}, {Action::StrafeRight, "+moveright"},
    {Action::TurnLeft, "+left"},       {Action::TurnRight, "+right"},
    {Action::Fire, "+attack"},         {Action::Use, "+moveup"},
    {Action::Run, "+speed"},           {Action::Strafe, "+strafe"},
    {Action::NextWeapon, "weapnext"},  {Action::PreviousWeapon, "weapprev"},
    {Action::Weapon1, "weapon 1"},     {Action::Weapon2, "weapon 2"},       {Action::Weapon3, "weapon 3"},
    {Action::Weapon4, "weapon 4"},     {Action::Weapon5, "weapon 5"},       {Action::Weapon6, "weapon 6"},
    {Action::Weapon7, "weapon 7"},     {Action::Weapon8, "weapon 8"},       {Action::Weapon9, "weapon 9"},
    {Action::LookUp, "+lookup"},       {Action::LookDown, "+lookdown"},     {Action::LookAhead, "centerview"},
    {Action::UseItem, "+button2"},     {Action::Map, "+scores"},
    {Action::Pause, ""},               {Action::AlwaysRun, ""},             {Action::Screenshot, ""},
    {Action::SoundMenu, ""},           {Action::Gamma, ""},                 {Action::Quit, ""},
});
// clang-format on

std::optional<Action> shared_action_of(std::string_view command) {
  const auto* const found = std::ranges::find(shared_actions, command, &SharedAction::command);
  return command.empty() || found == shared_actions.end() ? std::nullopt : std::optional(found->action);
}

std::string dial_text(float value) { return fmt::format("{:.5g}", value); }

// An info string holds no empty value.
constexpr std::string_view kept_free = "-";

std::string summary_of(const Preferences& shared) {
  std::map<Key, std::string_view> commands;
  for (const auto& [action, command] : shared_actions) {
    for (const std::string& input : shared.bindings.inputs(action)) {
      const std::optional<Key> key = key_for_input(input);
      if (key && *key != key::escape) commands.emplace(*key, command.empty() ? kept_free : command);
    }
  }
  std::string summary;
  for (const SharedDial& dial : shared_dials)
    set_info_value(summary, dial.variable, dial_text(dial.read(shared)), max_big_info_size);
  for (const auto& [key, command] : commands) set_info_value(summary, std::to_string(key), command, max_big_info_size);
  return summary;
}

}  // namespace

bool is_shared_command(std::string_view command) { return shared_action_of(command).has_value(); }

SharedSettings::SharedSettings(Environment& environment, Bindings& bindings)
    : environment_(environment), bindings_(bindings) {
  environment.cvars.declare(seen_variable, "", Cvar::Archived | Cvar::Protected);
}

SharedSettings::Values SharedSettings::own_values() const {
  Values values;
  for (const SharedDial& dial : shared_dials) values.numbers.push_back(environment_.cvars.number(dial.variable));
  for (Key key = 0; key < key_count; ++key) values.commands[key] = bindings_.of(key).text;
  return values;
}

// The shared defaults come first, so that a key which the user has since freed there is freed here.
void SharedSettings::take_all(const Preferences& shared) {
  for (const Preferences& each : {Preferences(), shared}) {
    const std::string seen = seen_ ? summary_of(*seen_) : "";
    seen_ = each;
    take_dials(each, seen);
    take_keys(each, seen);
    note_seen(each);
  }
}

void SharedSettings::take_changes(const Preferences& shared) {
  if (seen_ == shared) return;
  std::string seen(environment_.cvars.text(seen_variable));
  if (seen.empty()) seen = summary_of({});
  take_dials(shared, seen);
  take_keys(shared, seen);
  note_seen(shared);
}

// Which of two choices is the later is not known at the first meeting, so the game's own then stands.
void SharedSettings::take_dials(const Preferences& shared, const std::string& seen) {
  Cvars& cvars = environment_.cvars;
  const bool is_first_meeting = cvars.text(seen_variable).empty();
  for (std::size_t index = 0; const SharedDial& dial : shared_dials) {
    const float own = cvars.number(dial.variable);
    const bool is_chosen = own != defaults_.numbers[index++];
    const float wanted = dial.read(shared);
    if (dial_text(wanted) == info_value(seen, dial.variable) || (is_first_meeting && is_chosen)) continue;
    tell(dial.variable, cvars.text(dial.variable));
    cvars.set(dial.variable, dial_text(dial.is_sign ? std::copysign(own, wanted) : wanted));
  }
}

// A command of the user's own, which could not be had back from the shared settings, never gives way.
void SharedSettings::take_keys(const Preferences& shared, const std::string& seen) {
  const bool is_first_meeting = environment_.cvars.text(seen_variable).empty();
  const std::string summary = summary_of(shared);
  for (Key key = 0; key < key_count; ++key) {
    const std::string_view before = info_value(seen, std::to_string(key));
    const std::string_view wanted = info_value(summary, std::to_string(key));
    const std::string& own = bindings_.of(key).text;
    const bool is_chosen = !own.empty() && own != defaults_.commands[key];
    if (wanted == before || wanted == own || (wanted.empty() && own != before)) continue;
    if (is_chosen && (is_first_meeting || !is_shared_command(own))) continue;
    if (!own.empty()) tell(name_of_key(key), own);
    bindings_.bind(key, wanted == kept_free ? "" : wanted, Author::Mod);
  }
}

void SharedSettings::give_changes(Preferences& shared) {
  const std::optional<Values> before = std::exchange(before_menus_, std::nullopt);
  if (!before) return;
  const Values now = own_values();
  std::string seen(environment_.cvars.text(seen_variable));
  for (std::size_t index = 0; const SharedDial& dial : shared_dials) {
    // Menus write back every value on a page, and may round it.
    constexpr float rounding = 1e-4F;
    const float value = now.numbers[index];
    if (std::abs(value - before->numbers[index++]) <= rounding || dial.write == nullptr) continue;
    dial.write(shared, value);
    // So the value is not taken back, rounded to the shared setting's steps.
    set_info_value(seen, dial.variable, dial_text(dial.read(shared)), max_big_info_size);
  }
  environment_.cvars.set(seen_variable, seen);
  for (Key key = 0; key < key_count; ++key) {
    if (now.commands[key] != before->commands[key]) give_key(key, before->commands[key], shared);
  }
}

// A key that is given to something which only this game has goes on working in the others.
void SharedSettings::give_key(Key key, std::string_view old_command, Preferences& shared) const {
  const std::string& command = bindings_.of(key).text;
  const std::optional<Action> old_action = shared_action_of(old_command);
  for (const std::string& input : inputs_for_key(key)) {
    if (const std::optional<Action> action = shared_action_of(command)) {
      shared.bindings.bind(*action, input);
    } else if (command.empty() && old_action && std::ranges::count(shared.bindings.inputs(*old_action), input) != 0) {
      shared.bindings.unbind(input);
    }
  }
}

void SharedSettings::note_seen(const Preferences& shared) {
  seen_ = shared;
  environment_.cvars.set(seen_variable, summary_of(shared));
}

// Only at the start, since later changes are made before the user's eyes.
void SharedSettings::tell(std::string_view name, std::string_view old_text) const {
  if (!seen_) environment_.print(fmt::format("{} was \"{}\", and now follows Mesquite's settings.\n", name, old_text));
}

}  // namespace mesquite::games::quake3
