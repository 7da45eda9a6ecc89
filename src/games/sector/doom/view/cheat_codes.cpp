#include "games/sector/doom/view/cheat_codes.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "games/sector/doom/names.hpp"

namespace mesquite::games::sector::doom::view {
namespace {

constexpr std::size_t remembered_letters = 64;
// Two letters could be chance.
constexpr std::size_t telling_letters = 3;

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

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

}  // namespace

CheatCodes::CheatCodes(const Texts& texts) {
  for (const auto& [text_key, cheat, digits] : known_codes) {
    if (const std::string_view letters = texts[text_key]; !letters.empty()) {
      codes_.push_back({to_lower(letters), digits, cheat});
    }
  }
}

std::optional<TypedCheat> CheatCodes::type(char letter) {
  if (typed_.size() == remembered_letters) typed_.erase(0, 1);
  typed_ += to_lower(letter);
  for (const Code& code : codes_) {
    if (!ends_with_start_of(code, code.length())) continue;
    TypedCheat cheat = code.cheat;
    if (code.digits > 0) cheat.argument = std::stoi(typed_.substr(typed_.size() - code.digits));
    return cheat;
  }
  return std::nullopt;
}

bool CheatCodes::is_within_code() const {
  return std::ranges::any_of(codes_, [this](const Code& code) {
    for (std::size_t length = telling_letters; length <= code.length(); ++length) {
      if (ends_with_start_of(code, length)) return true;
    }
    return false;
  });
}

bool CheatCodes::ends_with_start_of(const Code& code, std::size_t length) const {
  if (typed_.size() < length) return false;
  const std::string_view end = std::string_view(typed_).substr(typed_.size() - length);
  const std::size_t letters = std::min(length, code.letters.size());
  return code.letters.starts_with(end.substr(0, letters)) && std::ranges::all_of(end.substr(letters), is_digit);
}

}  // namespace mesquite::games::sector::doom::view
