// What the library lends to the part of it that answers a call: the world, its settings, chance, time and files.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "games/brush/random.hpp"
#include "games/quake3/bots/bot_world.hpp"
#include "games/quake3/bots/variables.hpp"
#include "games/quake3/script/reader.hpp"

namespace mesquite::games::quake3::bots {

using brush::Random;

inline constexpr std::size_t max_complaints = 256;
inline constexpr std::size_t max_cached_files = 256;

// What the calls that set up and load give. The modules fix these numbers.
namespace outcome {
inline constexpr std::int32_t done = 0;
inline constexpr std::int32_t not_set_up = 1;
inline constexpr std::int32_t no_such_entity = 2;
inline constexpr std::int32_t no_areas = 3;
inline constexpr std::int32_t no_chat = 8;
inline constexpr std::int32_t no_item_weights = 9;
inline constexpr std::int32_t no_item_kinds = 10;
inline constexpr std::int32_t no_weapon_weights = 11;
inline constexpr std::int32_t no_weapon_kinds = 12;
}  // namespace outcome

template <class Contents>
using FileCache = std::map<std::string, std::shared_ptr<Contents>>;

struct CallContext {
  BotWorld& world;
  const Variables& variables;
  const std::vector<std::string>& defines;
  std::set<std::string, std::less<>>& complaints;
  Random& random;
  float now;  // In seconds.

  // Prints it only once, since what is wrong in one frame is wrong in all.
  void complain(std::string_view text) const;

  // Of a file in botfiles. It complains, and gives false, if a DataError is thrown.
  bool read(std::string_view path, const std::function<void(script::Reader&)>& parse) const;

  // Whether the game wants files read anew for each bot, as it does while they are edited or bred.
  bool rereads_files() const { return variables.number("bot_reloadcharacters") != 0; }

  // Null after a complaint. `part` tells apart what one file holds.
  template <class Contents, class Parse>
  std::shared_ptr<Contents> read_once(FileCache<Contents>& cache, std::string_view path, std::string_view part,
                                      Parse parse) const {
    if (cache.size() >= max_cached_files || rereads_files()) cache.clear();
    const std::string key = to_lower(path) + '\0' + to_lower(part);
    if (const auto found = cache.find(key); found != cache.end()) return found->second;
    std::shared_ptr<Contents> contents;
    read(path, [&](script::Reader& reader) { contents = std::make_shared<Contents>(parse(reader)); });
    return cache[key] = contents;
  }
};

}  // namespace mesquite::games::quake3::bots
