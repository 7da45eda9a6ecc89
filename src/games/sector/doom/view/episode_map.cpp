#include "games/sector/doom/view/episode_map.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

namespace mesquite::games::sector::doom::view {
namespace {

struct MapSpot {
  int x;
  int y;
};

constexpr int mapped_episodes = 3;
constexpr int secret_level = 9;

// clang-format off
constexpr MapSpot places[mapped_episodes][secret_level] = {
    {{185, 164}, {148, 143}, {69, 122}, {209, 102}, {116, 89}, {166, 55}, {71, 56}, {135, 29}, {71, 24}},
    {{254, 25}, {97, 50}, {188, 64}, {128, 78}, {214, 92}, {133, 130}, {208, 136}, {148, 140}, {235, 158}},
    {{156, 168}, {48, 154}, {174, 95}, {265, 75}, {130, 48}, {279, 23}, {198, 48}, {140, 25}, {281, 136}},
};

constexpr int usual_frame_tics = 11;
constexpr int frames_per_loop = 3;

// Numbered in their lumps' names by their order here.
struct Loop {
  MapSpot spot;
  int frame_tics = usual_frame_tics;
};
constexpr Loop first_episode_lights[] = {
    {{224, 104}}, {{184, 160}}, {{112, 136}}, {{72, 112}}, {{88, 96}}, {{64, 48}}, {{192, 40}}, {{136, 16}}, {{80, 16}},
    {{64, 24}},
};
constexpr Loop third_episode_fires[] = {{{104, 168}}, {{40, 136}}, {{160, 96}}, {{104, 80}}, {{120, 32}}, {{40, 0}, 8}};
// clang-format on

bool has_episode_map(const Content& content, int episode) {
  return content.edition().has_episodes() && episode >= 1 && episode <= mapped_episodes;
}

void draw_piece(Canvas& canvas, const Content& content, int episode, int piece, unsigned frame, MapSpot spot) {
  canvas.stamp(find_picture(content, fmt::format("WIA{}{:02}{:02}", episode - 1, piece, frame)), spot.x, spot.y);
}

void draw_loops(Canvas& canvas, const Content& content, int episode, std::span<const Loop> loops, std::uint32_t tics) {
  // So that they do not all change at once.
  constexpr int stagger = 7;
  int piece = 0;
  for (const auto [spot, frame_tics] : loops) {
    draw_piece(canvas, content, episode, piece, (tics + piece * stagger) / frame_tics % frames_per_loop, spot);
    ++piece;
  }
}

// The second episode's tower rises map by map, and its secret fortress appears only when it is next.
void draw_tower(Canvas& canvas, const Content& content, const Intermission& intermission) {
  constexpr int episode = 2;
  constexpr int tower_beside_fortress = 4;
  constexpr int fortress = 7;
  const int next = intermission.next.map;
  if (next < 2 || next > secret_level) return;
  if (next == secret_level && intermission.stage >= Intermission::Stage::ShowingNext) {
    const unsigned last_frame = frames_per_loop - 1;
    const bool is_appearing = intermission.stage == Intermission::Stage::ShowingNext;
    const unsigned frame = is_appearing ? std::min(intermission.stage_tics / usual_frame_tics, last_frame) : last_frame;
    draw_piece(canvas, content, episode, fortress, frame, {192, 144});
  }
  draw_piece(canvas, content, episode, next == secret_level ? tower_beside_fortress : next - 2, 0, {128, 136});
}

bool fits_at(const Picture* picture, MapSpot spot) {
  if (picture == nullptr) return false;
  const int left = spot.x - picture->origin_x;
  const int top = spot.y - picture->origin_y;
  return left >= 0 && top >= 0 && left + picture->width < scene::canvas_width &&
         top + picture->height < scene::canvas_height;
}

// The first of the lumps that fits on the screen. Mods hide these marks by making them too large.
void mark_place(Canvas& canvas, const Content& content, PlaceInCampaign place,
                std::initializer_list<std::string_view> lumps) {
  if (place.map < 1 || place.map > secret_level) return;
  const MapSpot spot = places[place.episode - 1][place.map - 1];
  for (const std::string_view lump : lumps) {
    if (const Picture* mark = find_picture(content, lump); fits_at(mark, spot))
      return canvas.stamp(mark, spot.x, spot.y);
  }
}

}  // namespace

void draw_tally_background(Canvas& canvas, const Content& content, const Intermission& intermission, int episode) {
  if (!has_episode_map(content, episode)) return canvas.backdrop(find_picture(content, "INTERPIC"));
  canvas.backdrop(find_picture(content, fmt::format("WIMAP{}", episode - 1)));
  if (episode == 1) draw_loops(canvas, content, episode, first_episode_lights, intermission.tics);
  if (episode == 2) draw_tower(canvas, content, intermission);
  if (episode == 3) draw_loops(canvas, content, episode, third_episode_fires, intermission.tics);
}

void draw_progress(Canvas& canvas, const Content& content, const Intermission& intermission, PlaceInCampaign finished,
                   bool found_secret_level) {
  if (!has_episode_map(content, finished.episode)) return;
  const int furthest = finished.map == secret_level ? intermission.next.map - 1 : finished.map;
  for (int map = 1; map <= secret_level; ++map) {
    const bool is_won = map == secret_level ? found_secret_level || finished.map == secret_level : map <= furthest;
    if (is_won) mark_place(canvas, content, {finished.episode, map}, {"WISPLAT"});
  }
  if (intermission.stage == Intermission::Stage::Leaving || intermission.stage_tics % 32 < 20) {
    mark_place(canvas, content, {finished.episode, intermission.next.map}, {"WIURH0", "WIURH1"});
  }
}

}  // namespace mesquite::games::sector::doom::view
