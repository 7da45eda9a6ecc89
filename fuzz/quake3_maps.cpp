// Quake III's maps, with their collision, and its videos.
#include "support/quake3_maps.hpp"

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

#include "formats/quake3/roq.hpp"
#include "fuzz/target.hpp"
#include "games/quake3/collision/collision_map.hpp"
#include "support/quake3_videos.hpp"

namespace mesquite::fuzz {
namespace {

namespace quake3 = games::quake3;

void run_map(ByteSpan input) {
  const quake3::CollisionMap map(
      std::make_shared<formats::quake3::Map>(formats::quake3::read_map(File::holding("fuzz.bsp", copy_of(input)))));
  constexpr Vec3 start{9, 300, 99};
  for (const Vec3 end : {start, Vec3{0, 300, -99}, Vec3{-999, -999, 9}, Vec3{0, -300, 50}}) {
    for (const Box& box : {Box{}, Box{{-15, -15, -24}, {15, 15, 32}}}) {
      for (const int model : {0, map.model_count() - 1}) {
        const quake3::Body body{.model = model, .angles = {0, static_cast<float>(model), 0}};
        const quake3::Trace trace = map.sweep_against({start, end, box, -1, end.x < 0}, body);
        require(trace.fraction >= 0 && trace.fraction <= 1, "a sweep ends on its way");
        require(trace.is_all_solid <= trace.starts_solid, "what is stuck starts in solid");
        map.contents_at(end, body);
      }
      std::array<int, 4> leaves{};
      require(map.leaves_touching(box + end, leaves).count > 0, "a box is in some leaf");
    }
    const int cluster = map.map().leaves.at(map.leaf_at(end)).cluster;
    map.map().cluster_sees(cluster, cluster);
  }
}

Seeds map_seeds() {
  formats::quake3::Map map = test::quake3_room().compile();
  const Bytes scrap(1);
  map.lightmaps = map.light_grid = scrap;
  return {test::quake3_bsp(map)};
}

void run_video(ByteSpan input) {
  formats::quake3::Video video(File::holding("fuzz.roq", copy_of(input)));
  const std::size_t size = std::size_t{4} * video.width() * video.height();
  require(video.frame(video.frame_count()).size() == size && video.frame(0).size() == size, "frames are whole");
  require(video.sound().size() % 2 == 0, "sound is in pairs");
}

Seeds video_seeds() {
  return {test::RoqWriter(32, 16)
              .grey_frame(9)
              .chunk(0x1021, 0, {1, 2})
              .chunk(0x1011, 1, {0xb0, 0x7d, 0x88, 0, 0, 0, 0, 0x77})
              .bytes()};
}

}  // namespace

std::vector<Target> quake3_map_targets() {
  return {{"quake3-map", run_map, map_seeds}, {"quake3-video", run_video, video_seeds}};
}

}  // namespace mesquite::fuzz
