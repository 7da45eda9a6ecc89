#include "games/sector/view/cheat_matcher.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace mesquite::games::sector::inline view {
namespace {

constexpr std::size_t remembered_letters = 64;
// Two letters could be chance.
constexpr std::size_t telling_letters = 3;

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

}  // namespace

void CheatMatcher::add(std::string_view letters, std::size_t argument_length, Argument kind) {
  codes_.push_back({to_lower(letters), argument_length, kind});
}

std::optional<CheatMatcher::Match> CheatMatcher::type(char letter) {
  if (typed_.size() == remembered_letters) typed_.erase(0, 1);
  typed_ += to_lower(letter);
  for (std::size_t i = 0; i < codes_.size(); ++i) {
    const Code& code = codes_[i];
    if (ends_with_start_of(code, code.length())) return Match{i, typed_.substr(typed_.size() - code.argument_length)};
  }
  return std::nullopt;
}

void CheatMatcher::mute_keys(game::Controls& controls) const {
  if (controls.typed.empty() || !is_within_code()) return;
  using enum game::Button;
  controls.weapon_slot = 0;
  controls.quick_item = game::QuickItem::None;
  controls.pressed.clear(
      {MapFollow, MapGrid, MapMark, MapClearMarks, MapOverview, UseItem, ShowStatus, ShowMission, ShowKeys});
}

bool CheatMatcher::is_within_code() const {
  return std::ranges::any_of(codes_, [this](const Code& code) {
    for (std::size_t length = telling_letters; length <= code.length(); ++length) {
      if (ends_with_start_of(code, length)) return true;
    }
    return false;
  });
}

bool CheatMatcher::ends_with_start_of(const Code& code, std::size_t length) const {
  if (code.letters.empty() || typed_.size() < length) return false;
  const std::string_view end = std::string_view(typed_).substr(typed_.size() - length);
  const std::size_t letters = std::min(length, code.letters.size());
  return code.letters.starts_with(end.substr(0, letters)) &&
         (code.kind == Argument::Anything || std::ranges::all_of(end.substr(letters), is_digit));
}

}  // namespace mesquite::games::sector::inline view
