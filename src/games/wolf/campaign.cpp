#include "games/wolf/campaign.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include <fmt/core.h>

#include "base/text.hpp"

namespace mesquite::games::wolf {
namespace {

// clang-format off
constexpr std::array<FloorInfo, 60> wolf_floors{{
    {29, 90, 264}, {29, 120, 272}, {29, 120, 270}, {29, 210, 273}, {29, 180, 264}, {29, 180, 272}, {29, 150, 270},
    {29, 150, 273}, {29, 0, 263}, {191, 0, 261}, {78, 90, 269}, {78, 210, 279}, {78, 180, 278}, {29, 120, 265},
    {141, 240, 269}, {78, 360, 279}, {29, 60, 265}, {45, 180, 278}, {29, 0, 263}, {141, 0, 262}, {29, 90, 267},
    {29, 90, 281}, {29, 150, 283}, {29, 150, 282}, {29, 210, 267}, {45, 150, 281}, {221, 120, 283}, {29, 360, 282},
    {29, 0, 280}, {152, 0, 287}, {29, 120, 264}, {157, 120, 272}, {45, 90, 270}, {221, 60, 273}, {221, 270, 264},
    {157, 210, 272}, {45, 120, 270}, {77, 270, 273}, {29, 0, 263}, {221, 0, 261}, {125, 150, 269}, {29, 90, 279},
    {45, 150, 278}, {45, 150, 265}, {221, 240, 269}, {215, 180, 279}, {29, 270, 265}, {29, 210, 278}, {29, 0, 263},
    {45, 0, 262}, {29, 390, 267}, {29, 240, 281}, {29, 270, 283}, {29, 360, 282}, {221, 300, 267}, {221, 330, 281},
    {125, 330, 283}, {221, 510, 282}, {221, 0, 280}, {221, 0, 276},
}};
constexpr std::array<FloorInfo, 21> spear_floors{{
    {111, 90, 247}, {79, 210, 243}, {29, 165, 245}, {222, 210, 265}, {223, 0, 258}, {46, 270, 244}, {127, 195, 248},
    {158, 165, 252}, {174, 285, 253}, {127, 0, 258}, {29, 390, 251}, {222, 270, 246}, {223, 165, 255}, {222, 270, 254},
    {223, 360, 256}, {222, 0, 258}, {225, 360, 264}, {220, 0, 258}, {46, 0, 261}, {29, 0, 243}, {220, 0, 260},
}};
// clang-format on

constexpr int wolf_secret_floor = floors_per_episode - 1;
constexpr std::array back_from_wolf_secret{1, 1, 7, 3, 5, 3};  // By episode.

struct Detour {
  int from;
  int secret;
};
constexpr std::array<Detour, 2> spear_detours{{{3, 18}, {11, 19}}};

// The numbers in a text such as "e1m2" or "MAP07". Nothing if it holds other words.
std::vector<int> numbers_in(std::string_view name) {
  std::vector<int> numbers;
  const std::string text = to_lower(trim(name));
  for (std::string_view rest = text; !rest.empty();) {
    for (const std::string_view word : {"map", "e", "m", "l", " "}) {
      if (rest.starts_with(word)) rest.remove_prefix(word.size());
    }
    std::uint8_t number = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
    if (error != std::errc()) return {};
    numbers.push_back(number);
    rest.remove_prefix(end - rest.data());
  }
  return numbers;
}

}  // namespace

const FloorInfo& floor_info(const Edition& edition, int floor) {
  return edition.is_spear() ? spear_floors.at(floor) : wolf_floors.at(floor);
}

int episode_of(const Edition& edition, int floor) { return edition.is_spear() ? 0 : floor / floors_per_episode; }

int shown_number(const Edition& edition, int floor) {
  constexpr int spears_floor = 17;
  return 1 + (!edition.is_spear() ? floor % floors_per_episode : floor == angels_floor ? spears_floor : floor);
}

bool is_secret_floor(const Edition& edition, int floor) {
  if (edition.is_spear()) return std::ranges::count(spear_detours, floor, &Detour::secret) != 0;
  return floor % floors_per_episode == wolf_secret_floor;
}

std::string floor_name(const Edition& edition, int floor) {
  if (edition.is_spear()) return fmt::format("MAP{:02}", floor + 1);
  return fmt::format("E{}M{}", episode_of(edition, floor) + 1, shown_number(edition, floor));
}

std::optional<int> floor_named(const Edition& edition, std::string_view name) {
  const std::vector<int> numbers = numbers_in(name);
  int floor = -1;
  if (numbers.size() == 1) floor = numbers[0] - 1;
  if (numbers.size() == 2 && numbers[1] >= 1 && numbers[1] <= floors_per_episode && !edition.is_spear())
    floor = (numbers[0] - 1) * floors_per_episode + numbers[1] - 1;
  return floor >= 0 && floor < edition.floors ? std::optional(floor) : std::nullopt;
}

int floor_after(const Edition& edition, int floor, bool by_secret_lift) {
  if (edition.is_spear()) {
    for (const auto [from, secret] : spear_detours) {
      if (by_secret_lift && floor == from) return secret;
      if (!by_secret_lift && floor == secret) return from + 1;
    }
    return by_secret_lift ? floor : floor + 1;
  }
  const int episode = episode_of(edition, floor);
  if (is_secret_floor(edition, floor)) return episode * floors_per_episode + back_from_wolf_secret[episode];
  return by_secret_lift ? episode * floors_per_episode + wolf_secret_floor : floor + 1;
}

}  // namespace mesquite::games::wolf
