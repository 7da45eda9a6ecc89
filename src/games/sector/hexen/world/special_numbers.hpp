// What a line, a dying thing or a script can set off, and what a sector can be.
#pragma once

#include <cstdint>

namespace mesquite::games::sector::hexen {

// clang-format off
enum class Special : int {
  None, OutlinePolyobject, TurnLeft, TurnRight, Slide, NumberPolyobjectLine, SlideFar, SwingDoor, SlideDoor,
  CloseDoor = 10, OpenDoor, RaiseDoor, RaiseLockedDoor,
  LowerFloor = 20, LowerFloorToLowest, LowerFloorToHighest, RaiseFloor, RaiseFloorToCeiling, RaiseFloorToNext,
  StairsDown, StairsUp, CrushWithFloor, ClosePillar, OpenPillar, StairsDownTogether, StairsUpTogether,
  RaiseFloorFar = 35, LowerFloorFar,
  LowerCeiling = 40, RaiseCeiling, Pound, CrushWithCeiling, StopCeiling, PoundOnce, StopCrushingFloors,
  PerpetualLift = 60, StopLift, LowerLift, LowerLiftBy, RaiseLift, RaiseLiftBy,
  LowerFloorAtOnce, RaiseFloorAtOnce, MoveFloorTo, MoveCeilingTo,
  Teleport = 70, TeleportWithoutFog, Thrust, Hurt, Travel, EndGame,
  StartScript = 80, SuspendScript, TerminateScript, StartLockedScript,
  ForceTurnLeft = 90, ForceTurnRight, ForceSlide, ForceSlideFar, CrushWithPillar, LowerSector, RaiseSector,
  ScrollLeft = 100, ScrollRight, ScrollUp, ScrollDown,
  Lightning = 109, Brighten, Darken, SetLight, Fade, Glow, Flicker, Strobe,
  Quake = 120, NameLine,
  UsePuzzleItem = 129, Activate, Deactivate, Remove, Destroy, Launch, Spawn, Lob, SpawnWithoutFog, Waggle,
  ChangeSound = 140,
};

// Sectors' specials. Those for wind, from 40 to 51, work on all things, and belong to their physics.
enum SectorKind : std::int16_t {
  PhasedLightSector = 1, LightSequenceStart, LightSequenceOdd, LightSequenceEven,
  SecretSector = 9,
  StairsOdd = 26, StairsEven,
  BrightLightning = 198, DimLightning, SecondSky,
  FirstCurrent = 201, LastCurrent = 224,
};
// clang-format on

}  // namespace mesquite::games::sector::hexen
