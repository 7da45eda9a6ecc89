#include "games/wolf/floor/map_codes.hpp"

namespace mesquite::games::wolf {
namespace {

using enum Direction;

// Four codes stand and four patrol, each facing east, north, west and south. The harder skills' follow at intervals.
struct Rank {
  Kind kind;
  int first_code;
  int interval;
};
constexpr std::array<Rank, 5> ranks{{{Kind::Guard, 108, 36},
                                     {Kind::Officer, 116, 36},
                                     {Kind::Ss, 126, 36},
                                     {Kind::Dog, 134, 36},
                                     {Kind::Mutant, 216, 18}}};
constexpr std::array least_skills{0, 2, 3};

struct Individual {
  Title title;
  int code;
  Kind kind;
  Direction facing = None;
  State ghost = State::None;
};
constexpr auto individuals = std::to_array<Individual>({
    {Title::Wolf, 160, Kind::FakeHitler, North},
    {Title::Wolf, 178, Kind::MechaHitler, South},
    {Title::Wolf, 179, Kind::Fettgesicht, South},
    {Title::Wolf, 196, Kind::Schabbs, South},
    {Title::Wolf, 197, Kind::Gretel, North},
    {Title::Wolf, 214, Kind::Hans, South},
    {Title::Wolf, 215, Kind::Otto, North},
    {Title::Wolf, 224, Kind::Ghost, East, State::BlinkyChase1},
    {Title::Wolf, 225, Kind::Ghost, East, State::ClydeChase1},
    {Title::Wolf, 226, Kind::Ghost, East, State::PinkyChase1},
    {Title::Wolf, 227, Kind::Ghost, East, State::InkyChase1},
    {Title::Spear, 106, Kind::Spectre},
    {Title::Spear, 107, Kind::Angel},
    {Title::Spear, 125, Kind::Trans},
    {Title::Spear, 142, Kind::Ubermutant},
    {Title::Spear, 143, Kind::Wilhelm},
    {Title::Spear, 161, Kind::Knight},
});

}  // namespace

std::optional<Posting> posting_for_code(const Edition& edition, int code) {
  for (const Rank& rank : ranks) {
    const int offset = code - rank.first_code;
    const int tier = offset / rank.interval;
    const int pose = offset % rank.interval;
    if (offset < 0 || tier >= std::ssize(least_skills) || pose >= 8) continue;
    return Posting{.kind = rank.kind,
                   .duty = pose >= 4 ? Posting::Duty::Patrols : Posting::Duty::Stands,
                   .facing = static_cast<Direction>(2 * (pose % 4)),
                   .least_skill = least_skills[tier]};
  }
  for (const Individual& one : individuals) {
    if (one.code == code && one.title == edition.title)
      return Posting{.kind = one.kind, .facing = one.facing, .ghost = one.ghost};
  }
  return std::nullopt;
}

}  // namespace mesquite::games::wolf
