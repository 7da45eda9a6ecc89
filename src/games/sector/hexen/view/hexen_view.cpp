// One player's view of a Session: it brings the parts in this folder together.
#include <array>

#include <fmt/core.h>

#include "games/sector/hexen/player/cheats.hpp"
#include "games/sector/hexen/session.hpp"
#include "games/sector/hexen/tables/tables.hpp"
#include "games/sector/hexen/view/hexen_world.hpp"
#include "games/sector/hexen/view/interlude_pictures.hpp"
#include "games/sector/hexen/view/moving_walls.hpp"
#include "games/sector/hexen/view/status_bar.hpp"
#include "games/sector/raven/view/raven_view.hpp"

namespace mesquite::games::sector::hexen {
namespace view {
namespace {

using raven::view::MapLegend;

// The four-level demo has codes of its own. With it, both work.
struct CheatCode {
  std::string_view letters;
  std::string_view in_demo;
  Cheat cheat;  // None is the map's.
  std::size_t digits = 0;
};
constexpr CheatCode cheat_codes[] = {{"satan", "bgokey", Cheat::God},
                                     {"casper", "rjohnson", Cheat::NoClip},
                                     {"nra", "crhinehart", Cheat::Weapons},
                                     {"clubmed", "sgurno", Cheat::Health},
                                     {"locksmith", "mraymondjudy", Cheat::Keys},
                                     {"indiana", "braffel", Cheat::Artifacts},
                                     {"sherlock", "tmoore", Cheat::PuzzleItems},
                                     {"visit", "bpelletier", Cheat::Warp, 2},
                                     {"deliverance", "ebiessman", Cheat::Pig},
                                     {"butcher", "cstika", Cheat::Massacre},
                                     {"conan", "rambo", Cheat::Disarm},
                                     {"martekmartekmartek", "quickenquickenquicken", Cheat::Smite},
                                     {"shadowcaster", "plipo", Cheat::ChangeClass, 1},
                                     {"init", "", Cheat::Restart},
                                     {"puke", "mwagabaza", Cheat::Script, 2},
                                     {"mapsco", "reveal", Cheat::None}};

namespace ink {
constexpr std::uint8_t blue = 157;
constexpr std::uint8_t red = 177;
constexpr std::uint8_t green = 198;
constexpr std::array<std::uint8_t, max_players> players{blue, red, 137, green, 215, 32, 106, 234};
}  // namespace ink

constexpr std::uint8_t number_of(Artifact artifact) { return static_cast<std::uint8_t>(artifact); }

class HexenView final : public raven::view::RavenView, MapLegend {
 public:
  HexenView(const Session& session, game::Seat seat)
      : RavenView(session, session.content(), seat,
                  {.earshot = 2025,
                   .pitch_varies = pitch_varies,
                   .cheat_sound = Sound::PlatformStop,
                   .crosshair_colour = ink::green,
                   .quick_items = {0, number_of(Artifact::QuartzFlask), number_of(Artifact::KraterOfMight),
                                   number_of(Artifact::Flechette), number_of(Artifact::IconOfTheDefender),
                                   number_of(Artifact::ChaosDevice), number_of(Artifact::Porkalator),
                                   number_of(Artifact::DiscOfRepulsion), number_of(Artifact::BanishmentDevice)}}),
        session_(session) {
    for (const CheatCode& code : cheat_codes) {
      cheats().add(code.letters, code.digits);
      cheats().add(content_.lore().is_demo ? code.in_demo : "", code.digits);
    }
    follow_level();
  }

  void observe() override {
    RavenView::observe();
    moving_walls_.observe(level());
  }

 private:
  const HexenLevel& level() const override { return session_.level(); }
  const Intermission* intermission() const { return std::get_if<Intermission>(&session_.phase()); }
  const Finale* finale() const { return std::get_if<Finale>(&session_.phase()); }

  bool is_playing() const override { return std::holds_alternative<Playing>(session_.phase()); }
  bool interlude_shows_level() const override {
    return intermission() != nullptr && is_only_travelling(*intermission());
  }
  std::uint32_t interlude_number() const override {
    return finale() != nullptr ? 1 + static_cast<std::uint32_t>(finale()->scene) : 0;
  }

  void enter_level() override {
    const auto& songs = content_.lore().songs;
    const auto found = songs.find(level().place.map);
    level_song_ = found != songs.end() ? found->second : Name8();
  }

  void start_afresh() override {
    RavenView::start_afresh();
    moving_walls_.catch_up(level());
  }

  Song song() const override {
    if (finale() != nullptr) return {song_of(*finale()), finale()->scene >= Finale::Scene::FadeToChess};
    return {is_playing() || interlude_shows_level() ? level_song_ : "HUB"};
  }

  void obey(const CheatMatcher::Match& match) override {
    const Cheat cheat = cheat_codes[match.code / 2].cheat;
    if (cheat == Cheat::None) return reveal_map();
    send_cheat(impulse_for(cheat, match.argument.empty() ? 0 : std::stoi(match.argument)));
  }

  raven::view::RavenStatusBar& status_bar() override { return status_bar_; }
  const MapLegend& legend() const override { return *this; }

  scene::SectorWorld describe_world(const Moment& moment, Angle facing, bool fills_screen) override {
    scene::SectorWorld world = world_.describe(level(), viewer(), moment, facing, fills_screen);
    moving_walls_.add_to(world, level(), moment);
    return world;
  }

  void write_on_map(Canvas& canvas, const scene::Area& area) const override {
    const Font& font = gallery().small();
    const int seconds = hero_of(level(), viewer()).tics_played / tics_per_second;
    font.write(canvas, fmt::format("{:02} : {:02} : {:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
               area.right - 80, area.top + 8);
    font.write(canvas, level().blueprint->info.name, 38, area.bottom - 17, {.room = 244});
  }

  void draw_interlude(Canvas& canvas) const override {
    if (finale() != nullptr) {
      draw_finale(canvas, gallery(), content_, *finale(), level(), hero_of(level(), viewer()).chosen_class);
    } else if (interlude_shows_level()) {
      canvas.stamp(gallery()["TELEICON"], 100, 68);
    } else {
      draw_intermission(canvas, gallery(), content_, *intermission(), level(), viewer_id());
    }
  }

  const formats::Palette& palette() override {
    if (finale() != nullptr) return faded_ = palette_of(*finale(), content_);
    return content_.art().palette(is_playing() ? flash_palette(level(), viewer()) : 0);
  }

  // Locked doors, teleporters, and ways out of the map.
  std::optional<std::uint8_t> ink_of_special(int special) const override {
    switch (special) {
      case 13:
      case 83: return ink::green;
      case 70:
      case 71: return ink::blue;
      case 74:
      case 75: return ink::red;
      default: return std::nullopt;
    }
  }

  raven::view::WallInks wall_inks() const override { return {.wall = 83, .floor_step = 96, .ceiling_step = 107}; }
  std::uint8_t ink_of_player(const Player& player) const override { return ink::players[level().id_of(player).index]; }

  const Session& session_;
  const Content& content_ = session_.content();
  HexenWorld world_{content_};
  MovingWalls moving_walls_;
  StatusBar status_bar_{gallery(), session_};
  Name8 level_song_;
  formats::Palette faded_;
};

}  // namespace
}  // namespace view

std::unique_ptr<game::View> Session::open_view(game::Seat seat) const {
  return std::make_unique<view::HexenView>(*this, seat);
}

}  // namespace mesquite::games::sector::hexen
