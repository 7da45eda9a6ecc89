#include "study/code/acs/names.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace mesquite::study::acs {
namespace {

struct SpecialName {
  int number;
  std::string_view name;
};

// clang-format off
constexpr auto opcode_names = std::to_array<std::string_view>({
    "NOP", "Terminate", "Suspend", "PushNumber", "LSpec1", "LSpec2", "LSpec3", "LSpec4", "LSpec5", "LSpec1Direct",
    "LSpec2Direct", "LSpec3Direct", "LSpec4Direct", "LSpec5Direct", "Add", "Subtract", "Multiply", "Divide", "Modulus",
    "EQ", "NE", "LT", "GT", "LE", "GE", "AssignScriptVar", "AssignMapVar", "AssignWorldVar", "PushScriptVar",
    "PushMapVar", "PushWorldVar", "AddScriptVar", "AddMapVar", "AddWorldVar", "SubScriptVar", "SubMapVar",
    "SubWorldVar", "MulScriptVar", "MulMapVar", "MulWorldVar", "DivScriptVar", "DivMapVar", "DivWorldVar",
    "ModScriptVar", "ModMapVar", "ModWorldVar", "IncScriptVar", "IncMapVar", "IncWorldVar", "DecScriptVar", "DecMapVar",
    "DecWorldVar", "Goto", "IfGoto", "Drop", "Delay", "DelayDirect", "Random", "RandomDirect", "ThingCount",
    "ThingCountDirect", "TagWait", "TagWaitDirect", "PolyWait", "PolyWaitDirect", "ChangeFloor", "ChangeFloorDirect",
    "ChangeCeiling", "ChangeCeilingDirect", "Restart", "AndLogical", "OrLogical", "AndBitwise", "OrBitwise",
    "EorBitwise", "NegateLogical", "LShift", "RShift", "UnaryMinus", "IfNotGoto", "LineSide", "ScriptWait",
    "ScriptWaitDirect", "ClearLineSpecial", "CaseGoto", "BeginPrint", "EndPrint", "PrintString", "PrintNumber",
    "PrintCharacter", "PlayerCount", "GameType", "GameSkill", "Timer", "SectorSound", "AmbientSound", "SoundSequence",
    "SetLineTexture", "SetLineBlocking", "SetLineSpecial", "ThingSound", "EndPrintBold",
});

constexpr auto special_names = std::to_array<SpecialName>({
    {1, "Polyobj_StartLine"}, {2, "Polyobj_RotateLeft"}, {3, "Polyobj_RotateRight"}, {4, "Polyobj_Move"},
    {5, "Polyobj_ExplicitLine"}, {6, "Polyobj_MoveTimes8"}, {7, "Polyobj_DoorSwing"}, {8, "Polyobj_DoorSlide"},
    {10, "Door_Close"}, {11, "Door_Open"}, {12, "Door_Raise"}, {13, "Door_LockedRaise"}, {20, "Floor_LowerByValue"},
    {21, "Floor_LowerToLowest"}, {22, "Floor_LowerToNearest"}, {23, "Floor_RaiseByValue"}, {24, "Floor_RaiseToHighest"},
    {25, "Floor_RaiseToNearest"}, {26, "Stairs_BuildDown"}, {27, "Stairs_BuildUp"}, {28, "Floor_RaiseAndCrush"},
    {29, "Pillar_Build"}, {30, "Pillar_Open"}, {31, "Stairs_BuildDownSync"}, {32, "Stairs_BuildUpSync"},
    {35, "Floor_RaiseByValueTimes8"}, {36, "Floor_LowerByValueTimes8"}, {40, "Ceiling_LowerByValue"},
    {41, "Ceiling_RaiseByValue"}, {42, "Ceiling_CrushAndRaise"}, {43, "Ceiling_LowerAndCrush"},
    {44, "Ceiling_CrushStop"}, {45, "Ceiling_CrushRaiseAndStay"}, {46, "Floor_CrushStop"}, {60, "Plat_PerpetualRaise"},
    {61, "Plat_Stop"}, {62, "Plat_DownWaitUpStay"}, {63, "Plat_DownByValue"}, {64, "Plat_UpWaitDownStay"},
    {65, "Plat_UpByValue"}, {66, "Floor_LowerInstant"}, {67, "Floor_RaiseInstant"}, {68, "Floor_MoveToValueTimes8"},
    {69, "Ceiling_MoveToValueTimes8"}, {70, "Teleport"}, {71, "Teleport_NoFog"}, {72, "ThrustThing"},
    {73, "DamageThing"}, {74, "Teleport_NewMap"}, {75, "Teleport_EndGame"}, {80, "ACS_Execute"}, {81, "ACS_Suspend"},
    {82, "ACS_Terminate"}, {83, "ACS_LockedExecute"}, {90, "Polyobj_OR_RotateLeft"}, {91, "Polyobj_OR_RotateRight"},
    {92, "Polyobj_OR_Move"}, {93, "Polyobj_OR_MoveTimes8"}, {94, "Pillar_BuildAndCrush"},
    {95, "FloorAndCeiling_LowerByValue"}, {96, "FloorAndCeiling_RaiseByValue"}, {100, "Scroll_Texture_Left"},
    {101, "Scroll_Texture_Right"}, {102, "Scroll_Texture_Up"}, {103, "Scroll_Texture_Down"},
    {109, "Light_ForceLightning"}, {110, "Light_RaiseByValue"}, {111, "Light_LowerByValue"},
    {112, "Light_ChangeToValue"}, {113, "Light_Fade"}, {114, "Light_Glow"}, {115, "Light_Flicker"},
    {116, "Light_Strobe"}, {120, "Radius_Quake"}, {121, "Line_SetIdentification"}, {129, "UsePuzzleItem"},
    {130, "Thing_Activate"}, {131, "Thing_Deactivate"}, {132, "Thing_Remove"}, {133, "Thing_Destroy"},
    {134, "Thing_Projectile"}, {135, "Thing_Spawn"}, {136, "Thing_ProjectileGravity"}, {137, "Thing_SpawnNoFog"},
    {138, "Floor_Waggle"}, {140, "Sector_ChangeSound"},
});
// clang-format on
static_assert(opcode_names.size() == vm::acs::opcode_count);

auto parts_of(const vm::acs::Opcode& opcode) {
  return std::tie(opcode.operation, opcode.arguments, opcode.is_direct, opcode.arithmetic, opcode.scope);
}

}  // namespace

std::string_view opcode_name(const vm::acs::Opcode& opcode) {
  for (std::size_t number = 0; number < opcode_names.size(); ++number) {
    if (parts_of(vm::acs::opcode_numbered(number)) == parts_of(opcode)) return opcode_names[number];
  }
  return "Damaged";
}

std::string_view special_name(int number) {
  const auto* const found = std::ranges::find(special_names, number, &SpecialName::number);
  return found != special_names.end() ? found->name : std::string_view();
}

}  // namespace mesquite::study::acs
