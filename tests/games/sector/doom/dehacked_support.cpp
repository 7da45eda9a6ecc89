#include "dehacked_support.hpp"

#include <initializer_list>
#include <limits>

#include <fmt/core.h>

#include "games/sector/doom/tables/tables.hpp"

namespace mesquite::games::sector::doom {
namespace {

constexpr int frame_count = 967;
constexpr int thing_count = 137;
constexpr int sound_count = 109;
// The frames that every game soon reaches: weapons, shots, the player and the commonest monsters.
constexpr int busy_frames = 240;
constexpr int busy_things = 43;

class PatchWriter {
 public:
  explicit PatchWriter(std::mt19937& random) : random_(random) {}

  std::string write() && {
    for (int blocks = 1 + below(40); blocks > 0; --blocks) write_block();
    return std::move(text_);
  }

 private:
  int below(std::size_t end) { return static_cast<int>(random_() % end); }
  int frame() { return below(below(2) == 0 ? busy_frames : frame_count); }

  int value() {
    constexpr int most = std::numeric_limits<int>::max();
    constexpr int extremes[] = {0, 0, 1, -1, most, -most - 1, 1 << 16, 1 << 24, 1 << 30, -(1 << 20)};
    switch (below(4)) {
      case 0: return below(300);
      case 1: return static_cast<int>(random_());
      default: return extremes[below(std::size(extremes))];
    }
  }

  void heading(std::string_view kind, int number) { text_ += fmt::format("\n{} {}\n", kind, number); }
  void field(std::initializer_list<std::string_view> names, const auto& setting) {
    text_ += fmt::format("{} = {}\n", std::data(names)[below(names.size())], setting);
  }

  void write_thing() {
    heading("Thing", 1 + below(below(4) == 0 ? thing_count : busy_things));
    field({"Hit points", "Reaction time", "Pain chance", "Speed", "Mass", "Missile damage"}, value());
    if (below(2) == 0) field({"Width", "Height"}, value());
    if (below(2) == 0) field({"Bits"}, random_() & 0x0fffffff);
    if (below(8) == 0) field({"ID #"}, 3001 + below(6));
    field({"Alert sound", "Attack sound", "Pain sound", "Death sound", "Action sound"}, below(sound_count));
    field({"Initial frame", "First moving frame", "Injury frame", "Close attack frame", "Far attack frame",
           "Death frame", "Exploding frame", "Respawn frame"},
          frame());
  }

  void write_frame() {
    const int number = frame();
    heading("Frame", number);
    field({"Duration"}, below(4) == 0 ? value() : below(4));
    if (below(2) == 0) field({"Next frame"}, below(2) == 0 ? number : frame());
    if (below(4) == 0) field({"Unknown 1", "Unknown 2", "Sprite subnumber"}, value());
    field({"Sprite number"}, below(138));
  }

  void write_block() {
    switch (below(8)) {
      case 0:
        heading("Weapon", below(2) == 0 ? 1 : below(9));
        field({"Ammo type"}, below(6));
        return field({"Select frame", "Deselect frame", "Bobbing frame", "Shooting frame", "Firing frame"}, frame());
      case 1:
        heading("Ammo", below(ammo_count));
        field({"Max ammo", "Per ammo"}, value());
        heading("Misc", 0);
        return field({"Initial Health", "Initial Bullets", "Max Health", "Max Armor", "Green Armor Class",
                      "Blue Armor Class", "Max Soulsphere", "Soulsphere Health", "Megasphere Health", "BFG Cells/Shot"},
                     value());
      case 2:
      case 3:
        text_ += "\n[CODEPTR]\n";
        for (int pointers = below(30); pointers > 0; --pointers) {
          const std::string name = fmt::format("Frame {}", frame());
          field({name}, named_actions()[below(named_actions().size())].name);
        }
        return;
      case 4: return write_frame();
      default: return write_thing();
    }
  }

  std::mt19937& random_;
  std::string text_ = "Patch File for DeHackEd v3.0\n";
};

}  // namespace

File patch_file(std::string name, std::string_view text) {
  return File::holding(std::move(name), Bytes(text.begin(), text.end()));
}

std::string random_patch(std::mt19937& random) { return PatchWriter(random).write(); }

}  // namespace mesquite::games::sector::doom
