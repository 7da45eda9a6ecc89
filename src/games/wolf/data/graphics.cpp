#include "games/wolf/data/graphics.hpp"

#include <array>

#include "base/enum_table.hpp"

namespace mesquite::games::wolf {
namespace {

struct Row {
  Graphic graphic;
  std::array<std::int16_t, 4> chunks;  // By Numbering.
};

constexpr std::int16_t none = -1;

constexpr std::array<Row, static_cast<std::size_t>(Graphic::Count)> table{{
    {Graphic::SmallFont, {1, 1, 1, 1}},
    {Graphic::LargeFont, {2, 2, 2, 2}},
    {Graphic::PageTop, {17, 6, none, none}},
    {Graphic::PageLeft, {18, 7, none, none}},
    {Graphic::PageRight, {19, 8, none, none}},
    {Graphic::PageBottom, {20, 9, none, none}},
    {Graphic::Backdrop, {none, none, 3, 3}},
    {Graphic::OptionsBanner, {22, 10, 16, 16}},
    {Graphic::LoadBanner, {40, 28, 27, 27}},
    {Graphic::SaveBanner, {41, 29, 28, 28}},
    {Graphic::ScoresBanner, {102, 90, 29, 29}},
    {Graphic::MenuKeys, {30, 18, 4, 4}},
    {Graphic::Cursors, {23, 11, 5, 5}},
    {Graphic::Lamps, {25, 13, 7, 7}},
    {Graphic::HowTough, {none, none, 20, 20}},
    {Graphic::SkillFaces, {31, 19, 21, 21}},
    {Graphic::Episodes, {42, 30, none, none}},
    {Graphic::NameHeading, {51, 39, none, none}},
    {Graphic::FloorHeading, {50, 38, none, none}},
    {Graphic::ScoreHeading, {52, 40, none, none}},
    {Graphic::BjBreathingIn, {55, 43, 31, 36}},
    {Graphic::BjBreathingOut, {96, 84, 72, 77}},
    {Graphic::BjWinning, {97, 85, 73, 78}},
    {Graphic::BjCollapsing, {none, none, none, 31}},
    {Graphic::BigColon, {56, 44, 32, 37}},
    {Graphic::BigDigits, {57, 45, 33, 38}},
    {Graphic::BigPercent, {67, 55, 43, 48}},
    {Graphic::BigLetters, {68, 56, 44, 49}},
    {Graphic::BigExclamation, {94, 82, 70, 75}},
    {Graphic::BigApostrophe, {95, 83, 71, 76}},
    {Graphic::StatusBar, {98, 86, 76, 90}},
    {Graphic::Weapons, {103, 91, 79, 101}},
    {Graphic::NoKey, {107, 95, 83, 105}},
    {Graphic::GoldKey, {108, 96, 84, 106}},
    {Graphic::SilverKey, {109, 97, 85, 107}},
    {Graphic::NoDigit, {110, 98, 86, 108}},
    {Graphic::Digits, {111, 99, 87, 109}},
    {Graphic::Faces, {121, 109, 97, 119}},
    {Graphic::DeadFace, {142, 130, 118, 140}},
    {Graphic::GrinningFace, {143, 131, 119, 141}},
    {Graphic::MutatedFace, {144, 132, none, none}},
    {Graphic::GodFaces, {none, none, 120, 142}},
    {Graphic::BoredFaces, {none, none, 123, 145}},
    {Graphic::WincingFace, {none, none, 125, 147}},
    {Graphic::Title, {99, 87, none, none}},
    {Graphic::TitleHalves, {none, none, 74, 79}},
    {Graphic::TitlePalette, {none, none, 131, 153}},
    {Graphic::Rating, {100, 88, 77, 91}},
    {Graphic::Credits, {101, 89, 78, 92}},
    {Graphic::Paused, {145, 133, 126, 148}},
    {Graphic::GetPsyched, {146, 134, 127, 149}},
    {Graphic::Help, {150, 138, none, none}},
    {Graphic::Demos, {151, 139, 132, 164}},
    {Graphic::EndTexts, {155, 143, none, 168}},
    {Graphic::EndPictures, {none, none, none, 81}},
    {Graphic::EndPalettes, {none, none, none, 154}},
}};

static_assert(is_in_order(table, &Row::graphic));

}  // namespace

std::optional<int> chunk_of(const Edition& edition, Graphic graphic) {
  const int chunk = table[static_cast<std::size_t>(graphic)].chunks[static_cast<std::size_t>(edition.numbering)];
  return chunk != none ? std::optional(chunk) : std::nullopt;
}

}  // namespace mesquite::games::wolf
