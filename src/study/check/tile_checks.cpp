// Wolfenstein 3D and Spear of Destiny.
#include <algorithm>

#include <fmt/core.h>

#include "games/wolf/campaign.hpp"
#include "games/wolf/content.hpp"
#include "games/wolf/floor/earshot.hpp"
#include "games/wolf/floor/map_codes.hpp"
#include "games/wolf/level.hpp"
#include "study/check/tasks.hpp"
#include "study/maps/tile_reach.hpp"

namespace mesquite::study {
namespace {

namespace wolf = games::wolf;

std::string tile_entry(TileSpot spot) { return fmt::format("tile {} {}", spot.x, spot.y); }

class FloorChecker {
 public:
  FloorChecker(const wolf::Content& content, int floor, Report& report)
      : assets_(content.assets()),
        edition_(content.edition()),
        floor_(floor),
        tiles_{assets_.map(floor)},
        report_(report) {}

  void check() {
    for (const TileSpot spot : Tiles::all()) look_at_object(spot);
    unknown_objects_.tell(report_, Severity::Warning, kinds::unknown_thing);
    missing_sprites_.tell(report_, Severity::Error, kinds::missing_sprite);
    check_limits();
    if (!has_start_) return report_.error(kinds::no_start, "", "it has no start for the player");

    for (const TileSpot spot : tiles_.reachable()) look_round(spot);
    gaps_.tell(report_, Severity::Error, kinds::unclosed);
    missing_walls_.tell(report_, Severity::Error, kinds::missing_texture);
    bad_areas_.tell(report_, Severity::Warning, kinds::bad_index);
    locked_doors_.tell(report_, Severity::Warning, kinds::missing_key);
    exits_.tell(report_);
    if (!can_end_) report_.warn(kinds::no_exit, "", "no lift can be reached, and nothing else ends it");
  }

 private:
  void need_sprite(TileSpot spot, int sprite) {
    if (assets_.art().sprite(sprite) == nullptr)
      missing_sprites_.add(tile_entry(spot),
                           fmt::format("object {} needs sprite {}, which VSWAP lacks", tiles_.object(spot), sprite));
  }

  void look_at_object(TileSpot spot) {
    const int code = tiles_.object(spot);
    if (const std::optional<wolf::Item> item = item_for_code(edition_, code, spot)) {
      ++items_;
      obtainable_.insert(item->kind);
      can_end_ |= item->kind == wolf::ItemKind::Spear;
      need_sprite(spot, item->sprite);
    } else if (const std::optional<wolf::Posting> posting = posting_for_code(edition_, code)) {
      const wolf::KindInfo& kind = info(posting->kind);
      const bool is_ghost = posting->ghost != wolf::State::None;
      ++actors_;
      obtainable_.insert(kind.drop);
      can_end_ |=
          kind.replay != wolf::State::None || kind.kind == wolf::Kind::MechaHitler || kind.kind == wolf::Kind::Angel;
      need_sprite(spot, edition_.own(info(is_ghost ? posting->ghost : kind.chase).sprites));
    } else if (code == wolf::codes::dead_guard) {
      ++actors_;
    } else if (wolf::codes::is_start(code)) {
      has_start_ = true;
    } else if (code == wolf::codes::way_out) {
      can_end_ = true;
    } else if (code != 0 && !wolf::codes::is_turn(code) && code != wolf::codes::pushable) {
      unknown_objects_.add(tile_entry(spot), fmt::format("there is no object {}, so it is left out", code));
    }
  }

  void check_limits() {
    const std::size_t doors = std::ranges::count_if(tiles_.map.walls, wolf::codes::is_door);
    if (doors > scene::max_doors)
      report_.error(kinds::limit, "", fmt::format("{} doors, and the limit is {}", doors, scene::max_doors));
    report_.limit("", "actors on the hardest skill", actors_, 149);
    report_.limit("", "items and pieces of furniture", items_, 399);
  }

  // A wall that is pushed this way comes to rest on it.
  bool stops_a_pushed_wall(TileSpot spot, TileSpot step) const {
    const auto is_pushable = [&](int back) {
      return tiles_.object({spot.x - back * step.x, spot.y - back * step.y}) == wolf::codes::pushable;
    };
    return is_pushable(2) || is_pushable(3);
  }

  void look_round(TileSpot spot) {
    const int code = tiles_.wall(spot);
    if (wolf::codes::is_door(code)) {
      look_at_lock(spot, static_cast<wolf::Door::Lock>((code - wolf::codes::first_door) / 2));
    } else if (code == 0 || code >= wolf::codes::first_area + static_cast<int>(wolf::Earshot::area_count)) {
      bad_areas_.add(tile_entry(spot), fmt::format("floor {} is of no area, so guards on it are deaf or unseen", code));
    }
    for (const TileSpot step : Tiles::steps) {
      const TileSpot beyond = spot + step;
      if (!Tiles::holds(beyond) && !stops_a_pushed_wall(spot, step))
        gaps_.add(tile_entry(spot), "the player can walk off the edge of the map");
      if (tiles_.is_solid(beyond)) look_at_wall(beyond);
      if (step.x != 0 && tiles_.wall(beyond) == wolf::codes::lift_switch) {
        const int next = floor_after(edition_, floor_, code == wolf::codes::first_area);
        exits_.add(tile_entry(beyond), floor_name(edition_, next), assets_.has_map(next));
        can_end_ = true;
      }
    }
  }

  void look_at_lock(TileSpot spot, wolf::Door::Lock lock) {
    using enum wolf::Door::Lock;
    if (lock == None || lock == Lift) return;
    if (lock > Silver) return locked_doors_.add(tile_entry(spot), "it has a lock that no key opens");
    if (!obtainable_.contains(lock == Gold ? wolf::ItemKind::GoldKey : wolf::ItemKind::SilverKey))
      locked_doors_.add(tile_entry(spot),
                        fmt::format("it needs the {} key, and the map has none", lock == Gold ? "gold" : "silver"));
  }

  // A wall has a light page and a dark one. An absent page is blank.
  void look_at_wall(TileSpot spot) {
    const int code = tiles_.wall(spot);
    if (!seen_walls_.insert(code).second) return;
    const auto is_blank = [&](int page) { return std::ranges::max(assets_.art().wall(page)) == 0; };
    if (is_blank(2 * code - 2) && is_blank(2 * code - 1))
      missing_walls_.add(tile_entry(spot), fmt::format("VSWAP has no picture for wall {}", code));
  }

  const wolf::Assets& assets_;
  const wolf::Edition& edition_;
  int floor_;
  Tiles tiles_;
  Report& report_;

  bool has_start_ = false;
  bool can_end_ = false;
  std::size_t actors_ = 0;
  std::size_t items_ = 0;
  std::set<wolf::ItemKind> obtainable_;
  std::set<int> seen_walls_;
  Tally unknown_objects_, missing_sprites_, missing_walls_, gaps_, bad_areas_, locked_doors_;
  Exits exits_;
};

void decode_art(const wolf::Assets& assets, Report& report) {
  constexpr int most_sprites = 1024;
  for (int page = 0; page < assets.art().wall_count(); ++page) assets.art().wall(page);
  for (int sprite = 0; sprite < most_sprites; ++sprite) assets.art().sprite(sprite);
  for (int sound = 0; sound < static_cast<int>(wolf::Sound::Count); ++sound)
    assets.effect(static_cast<wolf::Sound>(sound));
  for (int floor = 0; floor < assets.edition().floors; ++floor) assets.song(floor_info(assets.edition(), floor).music);
  assets.font(wolf::Graphic::SmallFont);
  assets.font(wolf::Graphic::LargeFont);
  const int last_picture = chunk_of(assets.edition(), wolf::Graphic::GetPsyched).value_or(0);
  for (int chunk = formats::wolf::GraphicsFile::first_picture; chunk <= last_picture; ++chunk)
    assets.picture_in_chunk(chunk);
  report.quote_overheard(Severity::Error, kinds::unreadable);
}

}  // namespace

std::vector<Task> tile_tasks(const games::wolf::Content& content, const CheckOptions& options) {
  std::vector<Task> tasks;
  const int named = options.map.empty() ? -1 : content.floor_named(options.map);
  const std::string& file = content.identity().files.front().name;
  if (named < 0) tasks.push_back({file, "", [&content](Report& report) { decode_art(content.assets(), report); }});
  for (int floor = 0; floor < content.edition().floors; ++floor) {
    if (!content.assets().has_map(floor) || (named >= 0 && floor != named)) continue;
    tasks.push_back({file, floor_name(content.edition(), floor),
                     [&content, floor](Report& report) { FloorChecker(content, floor, report).check(); }});
  }
  return tasks;
}

}  // namespace mesquite::study
