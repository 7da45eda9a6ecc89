#include "games/sector/map/map_names.hpp"

#include <charconv>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace mesquite::games::sector {
namespace {

// The text with each number replaced by '#', and the numbers.
std::pair<std::string, std::vector<int>> split_numbers(std::string_view text) {
  std::string shape;
  std::vector<int> numbers;
  for (const char* at = text.data(); at != text.data() + text.size();) {
    if (*at >= '0' && *at <= '9') {
      at = std::from_chars(at, text.data() + text.size(), numbers.emplace_back()).ptr;
      shape += '#';
    } else if (const char letter = *at++; letter != ' ') {
      shape += letter == '#' ? '?' : to_upper(letter);
    }
  }
  return {shape, numbers};
}

std::optional<PlaceInCampaign> within(int episode, int map, int last_map) {
  if (episode < 1 || episode > 9 || map < 1 || map > last_map) return std::nullopt;
  return PlaceInCampaign{episode, map};
}

}  // namespace

std::optional<PlaceInCampaign> place_in_episodes(std::string_view text) {
  const auto [shape, numbers] = split_numbers(text);
  if (shape == "E#M#" || shape == "##") return within(numbers[0], numbers[1], 9);
  if (shape != "#") return std::nullopt;
  return within(numbers[0] < 10 ? 1 : numbers[0] / 10, numbers[0] % 10, 9);
}

std::optional<PlaceInCampaign> place_in_sequence(std::string_view text) {
  const auto [shape, numbers] = split_numbers(text);
  const bool is_map = shape == "MAP#" || shape == "#" || (shape == "##" && numbers[0] == 1);
  return is_map ? within(1, numbers.back(), 99) : std::nullopt;
}

}  // namespace mesquite::games::sector
