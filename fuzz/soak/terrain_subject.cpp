// Flies and walks over a generated terrain, whose windows are small enough for pages to come and go.
#include <optional>

#include "fuzz/soak/audience.hpp"
#include "fuzz/soak/hands.hpp"
#include "fuzz/soak/subject.hpp"
#include "terrain/build/builder.hpp"
#include "terrain/landscape.hpp"
#include "terrain/page_file.hpp"
#include "terrain/pilot.hpp"
#include "terrain/tour.hpp"

namespace mesquite::soak {
namespace {

class TerrainSubject final : public Subject {
 public:
  explicit TerrainSubject(const std::filesystem::path& path)
      : file_(path, ignore_warning),
        landscape_(file_.header(), [this](terrain::PageId page) { return file_.read(page); },
                   {.window = 2 * terrain::Budget::least_window}) {}

  Seconds visit_length() const override { return Seconds(60); }

  void begin(Manner /*manner*/, Chance& chance) override {
    terrain::Tour tour(file_);
    tour.skip(chance.below(static_cast<int>(tour.frames_across())));
    pilot_.emplace(file_.header(), tour.next_frame());
    hands_ = {};
  }

  Seconds step(Chance& chance, Tally& tally) override {
    constexpr Seconds length{0.1};
    const game::Controls controls = hands_.next(length, chance);
    if (chance.every(20, length)) pilot_->toggle_walking();
    if (controls.pressed.has(game::Button::Map)) view_.tints_levels = !view_.tints_levels;
    pilot_->steer({controls.forward, controls.right, -controls.yaw_degrees, controls.pitch_degrees,
                   controls.held.has(game::Button::Run)},
                  length.count());
    landscape_.follow(pilot_->eye(), length.count());
    pilot_->meet_ground(landscape_.ground(), length.count());
    tally.maps.insert(map());
    if (chance.every(4, length)) {
      show({1 + chance.below(160), 1 + chance.below(100)});
      ++tally.frames;
    }
    return length;
  }

  std::string map() const override { return "terrain"; }
  void rest() override { landscape_.settle(pilot_->eye()); }

 private:
  void show(const scene::Viewport& viewport) {
    const formats::Palette unused{};
    view_.look(landscape_, pilot_->eye(), viewport);
    audience_.attend({.passes = {scene::TerrainWorld{&view_}}, .palette = &unused}, viewport);
  }

  terrain::PageFile file_;
  terrain::Landscape landscape_;
  std::optional<terrain::Pilot> pilot_;
  scene::TerrainView view_;
  Audience audience_;
  Hands hands_;
};

}  // namespace

std::unique_ptr<Subject> terrain_subject(const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / "soak.terrain";
  terrain::build({.generated_side = 2048}, path, {.threads = 1});
  return std::make_unique<TerrainSubject>(path);
}

}  // namespace mesquite::soak
