#include "games/sector/doom/view/cheat_codes.hpp"

#include "games/sector/doom/tables/names.hpp"

namespace mesquite::games::sector::doom::view {
namespace {

struct KnownCode {
  std::string_view text_key;
  TypedCheat cheat;
  std::size_t digits = 0;
};

constexpr TypedCheat grant(Power power) { return {.for_game = Cheat::Power, .argument = static_cast<int>(power)}; }

// The original accepts one code or the other for walking through walls, by the game. Both work here.
constexpr KnownCode known_codes[] = {
    {"CHEAT_IDDQD", {Cheat::God}},
    {"CHEAT_IDFA", {Cheat::Arsenal}},
    {"CHEAT_IDKFA", {Cheat::ArsenalAndKeys}},
    {"CHEAT_IDSPISPOPD", {Cheat::NoClip}},
    {"CHEAT_IDCLIP", {Cheat::NoClip}},
    {"CHEAT_IDCHOPPERS", {Cheat::Chainsaw}},
    {"CHEAT_IDCLEV", {Cheat::Warp}, 2},
    {"CHEAT_IDBEHOLDV", grant(Power::Invulnerability)},
    {"CHEAT_IDBEHOLDS", grant(Power::Berserk)},
    {"CHEAT_IDBEHOLDI", grant(Power::Invisibility)},
    {"CHEAT_IDBEHOLDR", grant(Power::RadiationSuit)},
    {"CHEAT_IDBEHOLDA", grant(Power::ComputerMap)},
    {"CHEAT_IDBEHOLDL", grant(Power::LightGoggles)},
    {"CHEAT_IDBEHOLD", {.for_view = ViewCheat::ListPowers}},
    {"CHEAT_IDMUS", {.for_view = ViewCheat::ChangeMusic}, 2},
    {"CHEAT_IDMYPOS", {.for_view = ViewCheat::ShowPosition}},
    {"CHEAT_IDDT", {.for_view = ViewCheat::RevealMap}},
};

}  // namespace

CheatCodes::CheatCodes(const Texts& texts) {
  for (const KnownCode& code : known_codes) matcher_.add(texts[code.text_key], code.digits);
}

std::optional<TypedCheat> CheatCodes::type(char letter) {
  const auto match = matcher_.type(letter);
  if (!match) return std::nullopt;
  TypedCheat cheat = known_codes[match->code].cheat;
  if (!match->argument.empty()) cheat.argument = std::stoi(match->argument);
  return cheat;
}

}  // namespace mesquite::games::sector::doom::view
