#include "study/code/quakec/engine.hpp"

#include <algorithm>
#include <array>

namespace mesquite::study::quakec {
namespace {

constexpr auto builtins = [] {
  using enum Builtin::Reach;
  // clang-format off
  return std::to_array<Builtin>({
      {1, "makevectors", "-v", Engine}, {2, "setorigin", "-ev", Engine}, {3, "setmodel", "-es", Engine},
      {4, "setsize", "-evv", Engine}, {6, "break", "-"}, {7, "random", "f"}, {8, "sound", "-efsff"},
      {9, "normalize", "vv"}, {10, "error", "-s"}, {11, "objerror", "-s", Engine}, {12, "vlen", "fv"},
      {13, "vectoyaw", "fv"}, {14, "spawn", "e", Engine}, {15, "remove", "-e", Engine},
      {16, "traceline", "-vvfe", Engine}, {17, "checkclient", "e"}, {18, "find", "ee.s"}, {19, "precache_sound", "ss"},
      {20, "precache_model", "ss"}, {21, "stuffcmd", "-es"}, {22, "findradius", "evf", Engine}, {23, "bprint", "-s"},
      {24, "sprint", "-es"}, {25, "dprint", "-s"}, {26, "ftos", "sf"}, {27, "vtos", "sv"}, {28, "coredump", "-"},
      {29, "traceon", "-"}, {30, "traceoff", "-"}, {31, "eprint", "-e"}, {32, "walkmove", "fff", Program},
      {34, "droptofloor", "f", Engine}, {35, "lightstyle", "-fs"}, {36, "rint", "ff"}, {37, "floor", "ff"},
      {38, "ceil", "ff"}, {40, "checkbottom", "fe"}, {41, "pointcontents", "fv"}, {43, "fabs", "ff"},
      {44, "aim", "vef"}, {45, "cvar", "fs"}, {46, "localcmd", "-s"}, {47, "nextent", "ee"}, {48, "particle", "-vvff"},
      {49, "ChangeYaw", "-", Engine}, {51, "vectoangles", "vv"}, {52, "WriteByte", "-ff"}, {53, "WriteChar", "-ff"},
      {54, "WriteShort", "-ff"}, {55, "WriteLong", "-ff"}, {56, "WriteCoord", "-ff"}, {57, "WriteAngle", "-ff"},
      {58, "WriteString", "-fs"}, {59, "WriteEntity", "-fe"}, {67, "movetogoal", "-f", Program},
      {68, "precache_file", "ss"}, {69, "makestatic", "-e", Engine}, {70, "changelevel", "-s"}, {72, "cvar_set", "-ss"},
      {73, "centerprint", "-es"}, {74, "ambientsound", "-vsff"}, {75, "precache_model2", "ss"},
      {76, "precache_sound2", "ss"}, {77, "precache_file2", "ss"}, {78, "setspawnparms", "-e", Engine},
      {80, "localsound", "-es"}, {99, "checkextension", "fs"},
  });
  // clang-format on
}();

// clang-format off
constexpr auto known_constants = std::to_array<EngineConstant>({
    {"FL_FLY", 1}, {"FL_SWIM", 2}, {"FL_CLIENT", 8}, {"FL_INWATER", 16}, {"FL_MONSTER", 32}, {"FL_GODMODE", 64},
    {"FL_NOTARGET", 128}, {"FL_ITEM", 256}, {"FL_ONGROUND", 512}, {"FL_PARTIALGROUND", 1024}, {"FL_WATERJUMP", 2048},
    {"FL_JUMPRELEASED", 4096},
    {"MOVETYPE_NONE", 0}, {"MOVETYPE_WALK", 3}, {"MOVETYPE_STEP", 4}, {"MOVETYPE_FLY", 5}, {"MOVETYPE_TOSS", 6},
    {"MOVETYPE_PUSH", 7}, {"MOVETYPE_NOCLIP", 8}, {"MOVETYPE_FLYMISSILE", 9}, {"MOVETYPE_BOUNCE", 10},
    {"SOLID_NOT", 0}, {"SOLID_TRIGGER", 1}, {"SOLID_BBOX", 2}, {"SOLID_SLIDEBOX", 3}, {"SOLID_BSP", 4},
    {"DEAD_NO", 0}, {"DEAD_DYING", 1}, {"DEAD_DEAD", 2}, {"DAMAGE_NO", 0}, {"DAMAGE_YES", 1}, {"DAMAGE_AIM", 2},
    {"CONTENT_EMPTY", -1}, {"CONTENT_SOLID", -2}, {"CONTENT_WATER", -3}, {"CONTENT_SLIME", -4}, {"CONTENT_LAVA", -5},
    {"CONTENT_SKY", -6},
    {"EF_BRIGHTFIELD", 1}, {"EF_MUZZLEFLASH", 2}, {"EF_BRIGHTLIGHT", 4}, {"EF_DIMLIGHT", 8},
    {"MSG_BROADCAST", 0}, {"MSG_ONE", 1}, {"MSG_ALL", 2}, {"MSG_INIT", 3},
    {"CHAN_AUTO", 0}, {"CHAN_WEAPON", 1}, {"CHAN_VOICE", 2}, {"CHAN_ITEM", 3}, {"CHAN_BODY", 4},
    {"ATTN_NONE", 0}, {"ATTN_NORM", 1}, {"ATTN_IDLE", 2}, {"ATTN_STATIC", 3},
});
// clang-format on

struct Declaration {
  ValueType type;
  std::string_view names;
};

std::vector<Progs::Definition> laid_out(Word word, std::initializer_list<Declaration> declarations) {
  std::vector<Progs::Definition> definitions;
  for (auto [type, names] : declarations) {
    while (!names.empty()) {
      const std::string_view name = names.substr(0, names.find(' '));
      definitions.push_back({type, true, word, name});
      word += width_of(type);
      names.remove_prefix(std::min(name.size() + 1, names.size()));
    }
  }
  return definitions;
}

Type type_of_letter(char letter) {
  switch (letter) {
    case 'f': return float_type;
    case 'v': return vector_type;
    case 's': return string_type;
    case 'e': return entity_type;
    case '.': return string_type.field();
    default: return {};
  }
}

}  // namespace

Signature Builtin::signature() const {
  Signature signature{.result = type_of_letter(letters[0])};
  for (const char letter : letters.substr(1)) signature.parameters.push_back(type_of_letter(letter));
  return signature;
}

const Builtin* find_builtin(std::int64_t number) {
  const auto* const found = std::ranges::find(builtins, number, &Builtin::number);
  return found != builtins.end() ? found : nullptr;
}

std::span<const EngineConstant> engine_constants() { return known_constants; }

std::vector<Progs::Definition> system_globals() {
  using enum ValueType;
  // clang-format off
  return laid_out(reserved_words, {
      {Entity, "self other world"}, {Float, "time frametime force_retouch"}, {String, "mapname"},
      {Float, "deathmatch coop teamplay serverflags total_secrets total_monsters found_secrets killed_monsters"},
      {Float, "parm1 parm2 parm3 parm4 parm5 parm6 parm7 parm8 parm9 parm10 parm11 parm12 parm13 parm14 parm15 parm16"},
      {Vector, "v_forward v_up v_right"}, {Float, "trace_allsolid trace_startsolid trace_fraction"},
      {Vector, "trace_endpos trace_plane_normal"}, {Float, "trace_plane_dist"}, {Entity, "trace_ent"},
      {Float, "trace_inopen trace_inwater"}, {Entity, "msg_entity"},
      {Function, "main StartFrame PlayerPreThink PlayerPostThink ClientKill ClientConnect PutClientInServer"},
      {Function, "ClientDisconnect SetNewParms SetChangeParms"},
  });
  // clang-format on
}

std::vector<Progs::Definition> system_fields() {
  using enum ValueType;
  // clang-format off
  return laid_out(0, {
      {Float, "modelindex"}, {Vector, "absmin absmax"}, {Float, "ltime movetype solid"},
      {Vector, "origin oldorigin velocity angles avelocity punchangle"}, {String, "classname model"},
      {Float, "frame skin effects"}, {Vector, "mins maxs size"}, {Function, "touch use think blocked"},
      {Float, "nextthink"}, {Entity, "groundentity"}, {Float, "health frags weapon"}, {String, "weaponmodel"},
      {Float, "weaponframe currentammo ammo_shells ammo_nails ammo_rockets ammo_cells items takedamage"},
      {Entity, "chain"}, {Float, "deadflag"}, {Vector, "view_ofs"}, {Float, "button0 button1 button2 impulse fixangle"},
      {Vector, "v_angle"}, {Float, "idealpitch"}, {String, "netname"}, {Entity, "enemy"},
      {Float, "flags colormap team max_health teleport_time armortype armorvalue waterlevel watertype"},
      {Float, "ideal_yaw yaw_speed"}, {Entity, "aiment goalentity"}, {Float, "spawnflags"},
      {String, "target targetname"}, {Float, "dmg_take dmg_save"}, {Entity, "dmg_inflictor owner"}, {Vector, "movedir"},
      {String, "message"}, {Float, "sounds"}, {String, "noise noise1 noise2 noise3"},
  });
  // clang-format on
}

}  // namespace mesquite::study::quakec
