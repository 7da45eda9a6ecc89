#include "games/wolf/content.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/wolf/campaign.hpp"
#include "games/wolf/data/article.hpp"
#include "games/wolf/player/commands.hpp"
#include "games/wolf/session.hpp"

namespace mesquite::games::wolf {

Content::Content(const Sources& sources, Diagnostics warn)
    : warn_(std::move(warn)),
      assets_(sources, warn_),
      identity_{
          .id = std::string(edition().id), .name = std::string(edition().name), .files = {sources[Member::Maps]}} {
  identity_.files.insert(identity_.files.end(), sources.mods.begin(), sources.mods.end());
}

std::unique_ptr<game::Game> Content::start(const game::Setup& setup) const {
  const std::string& name = identity_.name;
  if (setup.seats != 1) throw DataError(name, "it is for one player", "Ask for one seat.");
  for (const auto& [option, value] : setup.options)
    warn_(fmt::format("-{}: not used, since {} has no such rule", option, name));
  return std::make_unique<Session>(
      shared(), floor_named(setup.map),
      Rules{static_cast<std::uint8_t>(skill_of(setup)), setup.purpose != game::Purpose::Play});
}

int Content::floor_named(std::string_view name) const {
  std::vector<int> floors;
  for (int floor = 0; floor < edition().floors; ++floor) {
    if (assets_.has_map(floor)) floors.push_back(floor);
  }
  const std::string& where = identity_.files.front().name;
  if (floors.empty())
    throw DataError(where, "it has no map that this edition plays", "Use it with the registered game.");
  const std::optional<int> floor = name.empty() ? floors.front() : wolf::floor_named(edition(), name);
  if (floor && assets_.has_map(*floor)) return *floor;
  throw DataError(where, fmt::format("there is no map {}", printable(name)),
                  fmt::format("Its maps are {} to {}.", floor_name(edition(), floors.front()),
                              floor_name(edition(), floors.back())));
}

// Only the hardest skill's demos play in the DOS game.
int Content::skill_of(const game::Setup& setup) const {
  const int skill = setup.skill.value_or(setup.purpose == game::Purpose::Play ? skill_count - 1 : skill_count);
  if (skill < 1 || skill > skill_count)
    throw DataError(fmt::format("Skill {}", skill), identity_.name + " has no such skill", "Name one from 1 to 4.");
  return skill - 1;
}

int Content::builtin_demo_count() const { return edition().numbering == Numbering::SpearDemo ? 1 : 4; }

int Content::epilogue_pages(int episode) const {
  if (edition().is_spear()) return edition().is_free ? 0 : spear_epilogue_pages;
  return static_cast<int>(pages_of(as_text(assets_.bytes(Graphic::EndTexts, episode))).size());
}

File Content::builtin_demo(std::string_view name) const {
  const std::string where = "builtin:" + printable(name);
  for (int number = 0; number < builtin_demo_count(); ++number) {
    if (name == std::to_string(number) || equal_ignoring_case(name, fmt::format("DEMO{}", number)))
      return {.name = where, .bytes = assets_.bytes(Graphic::Demos, number), .owner = shared_from_this()};
  }
  throw DataError(where, identity_.name + " has no such demo", "Try builtin:0.");
}

game::Demo Content::read_demo(const File& file) const {
  const formats::wolf::Demo stored = formats::wolf::read_demo(file);
  if (!assets_.has_map(stored.map)) {
    throw DataError(file.name, fmt::format("it plays floor {}, which {} does not have", stored.map + 1, identity_.name),
                    "Name the game and mods that it was recorded with.");
  }
  game::Demo demo{
      .setup = {.map = floor_name(edition(), stored.map), .skill = stored.skill + 1, .purpose = game::Purpose::Replay}};
  Session rehearsal(shared(), stored.map, {static_cast<std::uint8_t>(stored.skill), true});
  for (const auto [buttons, turn, move] : stored.frames) {
    demo.commands.push_back(pack({.buttons = Flags<Button>::from_bits(buttons), .turn = turn, .move = move}, true));
    rehearsal.step({&demo.commands.back(), 1});
    if (rehearsal.level().outcome != Outcome::None) break;
  }
  return demo;
}

Bytes Content::write_demo(const game::Demo& demo) const {
  formats::wolf::Demo stored{.map = floor_named(demo.setup.map), .skill = skill_of(demo.setup)};
  for (const game::Command& command : demo.commands) {
    if (!fits_in_demo(command)) break;
    const Input input = unpack(command);
    stored.frames.push_back({input.buttons.bits, static_cast<std::int8_t>(input.turn), input.move});
  }
  return formats::wolf::write_demo(stored);
}

std::shared_ptr<const game::Content> load(const Sources& sources, const Diagnostics& warn) {
  return std::make_shared<const Content>(sources, warn);
}

}  // namespace mesquite::games::wolf
