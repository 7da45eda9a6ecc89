// The blocks of a patch that change how the game plays.
#include <algorithm>
#include <cstdint>
#include <string>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/sector/doom/dehacked/blocks.hpp"
#include "games/sector/doom/dehacked/ports.hpp"

namespace mesquite::games::sector::doom {
namespace {

template <class Row, class Value>
struct Member {
  std::string_view name;
  Value Row::* member;
};

// clang-format off
constexpr Member<ThingInfo, int> thing_numbers[] = {
    {"ID #", &ThingInfo::editor_number}, {"Hit points", &ThingInfo::health},
    {"Reaction time", &ThingInfo::reaction_time}, {"Pain chance", &ThingInfo::pain_chance},
    {"Speed", &ThingInfo::speed}, {"Mass", &ThingInfo::mass}, {"Missile damage", &ThingInfo::damage},
};
constexpr Member<ThingInfo, Fixed> thing_sizes[] = {{"Width", &ThingInfo::radius}, {"Height", &ThingInfo::height}};
constexpr Member<ThingInfo, ActorFlags> thing_flags[] = {{"Bits", &ThingInfo::flags}};
constexpr Member<ThingInfo, StateId> thing_states[] = {
    {"Initial frame", &ThingInfo::spawn_state}, {"First moving frame", &ThingInfo::see_state},
    {"Injury frame", &ThingInfo::pain_state}, {"Close attack frame", &ThingInfo::melee_state},
    {"Far attack frame", &ThingInfo::missile_state}, {"Death frame", &ThingInfo::death_state},
    {"Exploding frame", &ThingInfo::gib_state}, {"Respawn frame", &ThingInfo::raise_state},
};
constexpr Member<ThingInfo, SoundId> thing_sounds[] = {
    {"Alert sound", &ThingInfo::see_sound}, {"Attack sound", &ThingInfo::attack_sound},
    {"Pain sound", &ThingInfo::pain_sound}, {"Death sound", &ThingInfo::death_sound},
    {"Action sound", &ThingInfo::active_sound},
};

constexpr Member<StateInfo, SpriteId> frame_sprite[] = {{"Sprite number", &StateInfo::sprite}};
constexpr Member<StateInfo, int> frame_duration[] = {{"Duration", &StateInfo::tics}};
constexpr Member<StateInfo, StateId> frame_next[] = {{"Next frame", &StateInfo::next}};
constexpr Member<StateInfo, std::int16_t> frame_offsets[] = {
    {"Unknown 1", &StateInfo::weapon_x}, {"Unknown 2", &StateInfo::weapon_y},
};

constexpr Member<WeaponInfo, AmmoId> weapon_ammo[] = {{"Ammo type", &WeaponInfo::ammo}};
// DeHackEd has the first two the wrong way round.
constexpr Member<WeaponInfo, StateId> weapon_states[] = {
    {"Deselect frame", &WeaponInfo::raise_state}, {"Select frame", &WeaponInfo::lower_state},
    {"Bobbing frame", &WeaponInfo::ready_state}, {"Shooting frame", &WeaponInfo::attack_state},
    {"Firing frame", &WeaponInfo::flash_state},
};

// DeHackEd's own table is one frame short, so what it is told of the last lands on the fist, which lies next in its
// memory. Batman Doom and its demos depend on it.
constexpr Member<WeaponInfo, AmmoId> overrun_ammo[] = {{"Duration", &WeaponInfo::ammo}};
constexpr Member<WeaponInfo, StateId> overrun_states[] = {
    {"Codep frame", &WeaponInfo::raise_state}, {"Next frame", &WeaponInfo::lower_state},
    {"Unknown 1", &WeaponInfo::ready_state}, {"Unknown 2", &WeaponInfo::attack_state},
};

constexpr Member<Tuning, int> misc_numbers[] = {
    {"Initial Health", &Tuning::initial_health}, {"Initial Bullets", &Tuning::initial_bullets},
    {"Max Health", &Tuning::max_health}, {"Max Armor", &Tuning::max_armour},
    {"Green Armor Class", &Tuning::green_armour_class}, {"Blue Armor Class", &Tuning::blue_armour_class},
    {"Max Soulsphere", &Tuning::max_soulsphere}, {"Soulsphere Health", &Tuning::soulsphere_health},
    {"Megasphere Health", &Tuning::megasphere_health}, {"God Mode Health", &Tuning::god_mode_health},
    {"IDFA Armor", &Tuning::idfa_armour}, {"IDFA Armor Class", &Tuning::idfa_armour_class},
    {"IDKFA Armor", &Tuning::idkfa_armour}, {"IDKFA Armor Class", &Tuning::idkfa_armour_class},
};
constexpr Member<WeaponInfo, int> misc_bfg[] = {{"BFG Cells/Shot", &WeaponInfo::ammo_per_shot}};

struct NamedBit {
  std::string_view name;
  int bit;
};
constexpr NamedBit named_bits[] = {
    {"SPECIAL", 0}, {"SOLID", 1}, {"SHOOTABLE", 2}, {"NOSECTOR", 3}, {"NOBLOCKMAP", 4}, {"AMBUSH", 5}, {"JUSTHIT", 6},
    {"JUSTATTACKED", 7}, {"SPAWNCEILING", 8}, {"NOGRAVITY", 9}, {"DROPOFF", 10}, {"PICKUP", 11}, {"NOCLIP", 12},
    {"SLIDE", 13}, {"FLOAT", 14}, {"TELEPORT", 15}, {"MISSILE", 16}, {"DROPPED", 17}, {"SHADOW", 18}, {"NOBLOOD", 19},
    {"CORPSE", 20}, {"INFLOAT", 21}, {"COUNTKILL", 22}, {"COUNTITEM", 23}, {"SKULLFLY", 24}, {"NOTDMATCH", 25},
    {"TRANSLATION", 26}, {"TRANSLATION1", 26}, {"TRANSLATION2", 27}, {"UNUSED1", 27}, {"UNUSED2", 28}, {"UNUSED3", 29},
    {"UNUSED4", 30},
};
// clang-format on

// Refuses a row that the original lacks. `end` is one past its last.
int checked_row(PatchTable table, std::string_view noun, int number, std::size_t end, int line, const PatchLog& log) {
  const std::string row = fmt::format("{} {}", noun, number);
  if (number < 0) log.fail(line, "there is no " + row, fmt::format("Use a number up to {}, and not below 0.", end - 1));
  if (static_cast<std::size_t>(number) >= end) refuse_for_port(log, line, port_with_row(table, number), row);
  return number;
}

StateId checked_state(int number, int line, const Patching& patching) {
  const std::size_t end = patching.tables.definitions.states.size();
  return StateId(checked_row(PatchTable::Frame, "frame", number, end, line, patching.log));
}

void meet_port_feature(const PortField& feature, int line, PatchLog& log) {
  const std::string name = quoted_briefly(feature.name);
  if (feature.changes_play) refuse_for_port(log, line, feature.port, name);
  log.warn(line, fmt::format("ignoring {}'s {}, so it may look or sound different", feature.port, name));
}

void meet_unknown_field(const PatchField& field, PatchLog& log) {
  if (const auto feature = port_field(field.name)) return meet_port_feature(*feature, field.line, log);
  log.warn_of_unknown(field);
}

std::uint32_t bits_of(const PatchField& term, PatchLog& log) {
  if (term.value.find_first_of("-0123456789") == 0) return static_cast<std::uint32_t>(log.number(term));
  for (const NamedBit& named : named_bits) {
    if (equal_ignoring_case(named.name, term.value)) return 1U << named.bit;
  }
  const auto feature = port_flag(term.value);
  if (!feature) {
    log.fail(term.line, fmt::format("{} is not one of Doom's or Boom's flags", quoted_briefly(term.value)),
             "Check its spelling, or play the patch in the port that it was made for.");
  }
  meet_port_feature(*feature, term.line, log);
  return 0;
}

void read_into(int& number, const PatchField& field, const Patching& patching) { number = patching.log.number(field); }

void read_into(std::int16_t& number, const PatchField& field, const Patching& patching) {
  number = static_cast<std::int16_t>(patching.log.number(field));
}

void read_into(Fixed& size, const PatchField& field, const Patching& patching) {
  size.raw = patching.log.number(field);
}

void read_into(StateId& state, const PatchField& field, const Patching& patching) {
  state = checked_state(patching.log.number(field), field.line, patching);
}

void read_into(SpriteId& sprite, const PatchField& field, const Patching& patching) {
  sprite = SpriteId(checked_row(PatchTable::Sprite, "sprite", patching.log.number(field),
                                patching.tables.sprite_names.size(), field.line, patching.log));
}

void read_into(SoundId& sound, const PatchField& field, const Patching& patching) {
  sound = SoundId(checked_row(PatchTable::Sound, "sound", patching.log.number(field), patching.tables.sounds.size(),
                              field.line, patching.log));
}

void read_into(AmmoId& ammo, const PatchField& field, const Patching& patching) {
  constexpr int needs_none = 5;
  const int type = patching.log.number(field);
  const bool exists = static_cast<std::size_t>(type) < ammo_count;
  ammo = exists ? AmmoId(type) : AmmoId();
  if (!exists && type != needs_none) {
    patching.log.warn(field.line, fmt::format("there is no ammo type {}, so the weapon needs none here; the original "
                                              "reads stray memory, and its demos may not play the same",
                                              type));
  }
}

// A number, or names joined as in "SOLID+SHOOTABLE".
void read_into(ActorFlags& flags, const PatchField& field, const Patching& patching) {
  constexpr std::string_view separators = "+|, \t";
  constexpr std::uint32_t later_ports_bits = 0xf0000000;
  flags = {};
  std::string_view rest = field.value;
  rest = rest.substr(0, rest.find_first_of("#/;("));
  if (rest.empty()) patching.log.fail(field.line, "\"Bits\" is empty", "Give it a number, or names such as SOLID.");
  while (!rest.empty()) {
    const std::string_view term = rest.substr(0, rest.find_first_of(separators));
    if (!term.empty()) flags.bits |= bits_of({field.line, field.name, std::string(term)}, patching.log);
    rest.remove_prefix(std::min(term.size() + 1, rest.size()));
  }
  // Patches for the original set them by accident, so they are no proof that MBF is needed.
  if ((flags.bits & later_ports_bits) != 0) {
    patching.log.warn(field.line,
                      "as in the original, the top four bits do nothing; in Boom and MBF they make a thing touchy, "
                      "bouncing, friendly or translucent");
  }
}

template <class Row, class Value, std::size_t count>
bool assign(Row& row, const Member<Row, Value> (&members)[count], const PatchField& field, const Patching& patching) {
  const auto found = std::ranges::find_if(members, [&](const auto& member) { return field.is(member.name); });
  if (found == std::end(members)) return false;
  read_into(row.*found->member, field, patching);
  return true;
}

// Sets the member that the field names, from whichever list has it.
template <class Row>
void set_field(Row& row, const PatchField& field, const Patching& patching, const auto&... lists) {
  if (!(assign(row, lists, field, patching) || ...)) meet_unknown_field(field, patching.log);
}

void set_picture(StateInfo& state, const PatchField& field, PatchLog& log) {
  constexpr int bright = 0x8000;
  constexpr int last_letter = 28;
  const int number = log.number(field);
  const int letter = number & (bright - 1);
  if (letter > last_letter) log.warn(field.line, fmt::format("no sprite has a picture {}, so none is drawn", letter));
  state.frame = static_cast<std::uint8_t>(std::min(letter, last_letter + 1));
  state.full_bright = (number & bright) != 0;
}

// Chocolate Doom refuses a patch that gives the last frame a sprite, so one that does was made for other ports.
bool overruns_frames(const PatchBlock& block, const Patching& patching) {
  const auto is_for_sprite = [](const PatchField& field) {
    return field.is("Sprite number") || field.is("Sprite subnumber");
  };
  return static_cast<std::size_t>(block.number) + 1 == patching.tables.definitions.states.size() &&
         !patching.is_for_boom && std::ranges::none_of(block.fields, is_for_sprite);
}

Action action_named(const PatchField& field, const PatchLog& log) {
  std::string_view name = field.value;
  name = name.substr(0, name.find_first_of(" \t#/"));
  if (equal_ignoring_case(name.substr(0, 2), "A_")) name.remove_prefix(2);
  if (equal_ignoring_case(name, "NULL")) return {};
  for (const NamedAction& named : named_actions()) {
    if (equal_ignoring_case(named.name, name)) return named.action;
  }
  if (const auto port = port_with_action(name))
    refuse_for_port(log, field.line, *port, "the code pointer " + quoted_briefly(name));
  log.fail(field.line, fmt::format("{} is not one of Doom's code pointers", quoted_briefly(name)),
           "Check its spelling, or play the patch in the port that it was made for.");
}

// Only ID24 adds weapons and kinds of ammunition.
void check_armoury_row(const PatchBlock& block, std::string_view noun, std::size_t count, const PatchLog& log) {
  if (static_cast<std::size_t>(block.number) < count) return;
  log.fail(block.line, fmt::format("there is no {} {}", noun, block.number),
           fmt::format("Use a number from 0 to {}, or play a patch for ID24 in a port that has it.", count - 1));
}

}  // namespace

void patch_preamble(const PatchBlock& block, const Patching& patching) {
  constexpr std::string_view doom_1_2 = "12";
  for (const PatchField& field : block.fields) {
    if (field.is("Doom version") && field.value == doom_1_2) {
      patching.log.fail(field.line, "it is for Doom 1.2, whose things and frames have other numbers",
                        "Load it in DeHackEd 3 and save it again for Doom 1.9.");
    }
    if (!field.is("Doom version") && !field.is("Patch format"))
      patching.log.warn(field.line, fmt::format("ignoring {}, which is in no block", quoted_briefly(field.name)));
  }
}

void patch_thing(const PatchBlock& block, const Patching& patching) {
  auto& things = patching.tables.definitions.things;
  if (block.number == 0) return patching.log.warn(block.line, "ignoring thing 0, since things count from 1");
  const int number = checked_row(PatchTable::Thing, "thing", block.number, things.size() + 1, block.line, patching.log);
  for (const PatchField& field : block.fields) {
    set_field(things[ThingTypeId(number - 1)], field, patching, thing_numbers, thing_sizes, thing_flags, thing_states,
              thing_sounds);
  }
}

void patch_frame(const PatchBlock& block, const Patching& patching) {
  Definitions& definitions = patching.tables.definitions;
  StateInfo& state = definitions.states[checked_state(block.number, block.line, patching)];
  const bool overruns = overruns_frames(block, patching);
  if (overruns) patching.log.warn(block.line, "as in DeHackEd and Chocolate Doom, the last frame overwrites the fist");
  for (const PatchField& field : block.fields) {
    if (overruns) {
      set_field(definitions.weapons[Weapon::Fist], field, patching, overrun_ammo, overrun_states);
    } else if (field.is("Sprite subnumber")) {
      set_picture(state, field, patching.log);
    } else {
      set_field(state, field, patching, frame_sprite, frame_duration, frame_next, frame_offsets);
    }
  }
}

void patch_pointer(const PatchBlock& block, const Patching& patching) {
  StateInfo& state = patching.tables.definitions.states[checked_state(block.number, block.line, patching)];
  for (const PatchField& field : block.fields) {
    if (field.is("Codep Frame")) {
      const StateId source = checked_state(patching.log.number(field), field.line, patching);
      state.action = patching.original.definitions.states[source].action;
    } else {
      meet_unknown_field(field, patching.log);
    }
  }
}

void patch_code_pointers(const PatchBlock& block, const Patching& patching) {
  constexpr std::string_view prefix = "Frame ";
  for (const PatchField& field : block.fields) {
    if (!equal_ignoring_case(field.name.substr(0, prefix.size()), prefix)) {
      patching.log.warn_of_unknown(field);
      continue;
    }
    const Action action = action_named(field, patching.log);
    const int number = patching.log.number({field.line, "Frame", field.name.substr(prefix.size())});
    patching.tables.definitions.states[checked_state(number, field.line, patching)].action = action;
  }
}

void patch_ammo(const PatchBlock& block, const Patching& patching) {
  check_armoury_row(block, "ammo", ammo_count, patching.log);
  const AmmoId ammo(block.number);
  for (const PatchField& field : block.fields) {
    if (field.is("Max ammo")) {
      patching.tables.tuning.max_ammo[ammo] = patching.log.number(field);
    } else if (field.is("Per ammo")) {
      patching.tables.tuning.ammo_per_clip[ammo] = patching.log.number(field);
    } else {
      meet_unknown_field(field, patching.log);
    }
  }
}

void patch_weapon(const PatchBlock& block, const Patching& patching) {
  auto& weapons = patching.tables.definitions.weapons;
  check_armoury_row(block, "weapon", weapons.size(), patching.log);
  for (const PatchField& field : block.fields)
    set_field(weapons[WeaponId(block.number)], field, patching, weapon_ammo, weapon_states);
}

void patch_misc(const PatchBlock& block, const Patching& patching) {
  // The byte that DeHackEd writes into the executable's code.
  constexpr int infighting_off = 202;
  constexpr int infighting_on = 221;
  Definitions& definitions = patching.tables.definitions;
  for (const PatchField& field : block.fields) {
    if (!field.is("Monsters Infight")) {
      if (!assign(definitions.weapons[Weapon::Bfg], misc_bfg, field, patching))
        set_field(patching.tables.tuning, field, patching, misc_numbers);
    } else if (const int code = patching.log.number(field); code == infighting_off || code == infighting_on) {
      definitions.kin_hurt_each_other = code == infighting_on;
    } else {
      patching.log.warn(field.line, "ignoring \"Monsters Infight\", which must be 202 for off or 221 for on");
    }
  }
}

}  // namespace mesquite::games::sector::doom
