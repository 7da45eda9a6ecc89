#include "games/sector/strife/story/script.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace mesquite::games::sector::strife {
namespace {

// False if any number meant nothing.
bool renumber(Speech& speech, Edition edition) {
  bool all_known = true;
  const auto translate = [&](int& number) {
    if (number <= 0) return;
    const ThingTypeId type = thing_in_dialogue(edition, number);
    all_known = all_known && type;
    number = type ? type.index : -1;
  };
  translate(speech.speaker);
  translate(speech.drops);
  std::ranges::for_each(speech.detour_items, translate);
  for (Reply& reply : speech.replies) {
    translate(reply.gives);
    for (auto& need : reply.needs) translate(need.item);
  }
  return all_known;
}

const vfs::Lump* find_log(const vfs::WadStack& wads, int number) {
  return number > 0 && number < 100'000 ? wads.find(fmt::format("LOG{}", number)) : nullptr;
}

}  // namespace

std::span<const Speech> Script::speeches(int map) const {
  return by_map_.at(map).get([&] {
    const vfs::Lump* lump = wads_.find(fmt::format("SCRIPT{:02}", map));
    if (lump == nullptr) return std::vector<Speech>{};
    std::vector<Speech> read = formats::strife::read_dialogue(*lump, edition_, warn_);
    bool all_known = true;
    for (Speech& speech : read) all_known &= renumber(speech, edition_);
    if (!all_known) warn_(fmt::format("{}: it names things that do not exist, which are left out", lump->where()));
    return read;
  });
}

const Speech& Script::speech(int map, ThingTypeId speaker, int number) const {
  for (const Speech& speech : speeches(map)) {
    if (speech.speaker == speaker.index && number-- <= 1) return speech;
  }
  const std::span<const Speech> common = speeches(0);
  const auto found = std::ranges::find(common, int{speaker.index}, &Speech::speaker);
  if (found != common.end()) return *found;
  return common.empty() ? silence_ : common.front();
}

bool Script::has_log(int number) const { return find_log(wads_, number) != nullptr; }

std::string_view Script::log(int number) const {
  const vfs::Lump* lump = find_log(wads_, number);
  if (lump == nullptr) return "Find help";
  constexpr std::size_t longest = 299;
  const std::string_view text = as_text(lump->bytes).substr(0, longest);
  return text.substr(0, text.find('\0'));
}

}  // namespace mesquite::games::sector::strife
