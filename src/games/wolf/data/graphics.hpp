// The chunks of VGAGRAPH, and where each edition keeps them.
#pragma once

#include <cstdint>
#include <optional>

#include "games/wolf/data/edition.hpp"

namespace mesquite::games::wolf {

// A plural names the first of a run.
// clang-format off
enum class Graphic : std::uint8_t {
  SmallFont, LargeFont, PageTop, PageLeft, PageRight, PageBottom, Backdrop, OptionsBanner, LoadBanner, SaveBanner,
  ScoresBanner, MenuKeys, Cursors, Lamps, HowTough, SkillFaces, Episodes, NameHeading, FloorHeading, ScoreHeading,
  BjBreathingIn, BjBreathingOut, BjWinning, BjCollapsing, BigColon, BigDigits, BigPercent, BigLetters, BigExclamation,
  BigApostrophe, StatusBar, Weapons, NoKey, GoldKey, SilverKey, NoDigit, Digits, Faces, DeadFace, GrinningFace,
  MutatedFace, GodFaces, BoredFaces, WincingFace, Title, TitleHalves, TitlePalette, Rating, Credits, Paused, GetPsyched,
  Help, Demos, EndTexts, EndPictures, EndPalettes, Count,
};
// clang-format on

std::optional<int> chunk_of(const Edition& edition, Graphic graphic);

}  // namespace mesquite::games::wolf
