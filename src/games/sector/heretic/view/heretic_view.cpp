// One player's view of a Session: it brings the parts in this folder together.
#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "games/sector/heretic/player/cheats.hpp"
#include "games/sector/heretic/session.hpp"
#include "games/sector/heretic/view/finale_picture.hpp"
#include "games/sector/heretic/view/heretic_world.hpp"
#include "games/sector/heretic/view/status_bar.hpp"
#include "games/sector/heretic/view/tally_picture.hpp"
#include "games/sector/raven/view/raven_view.hpp"

namespace mesquite::games::sector::heretic {
namespace view {
namespace {

using raven::view::MapLegend;

// For each map, the episode and map whose song it plays.
constexpr std::uint8_t songs[][9] = {{11, 12, 13, 14, 15, 16, 17, 18, 19}, {21, 22, 23, 24, 14, 26, 27, 28, 29},
                                     {11, 32, 33, 16, 13, 12, 15, 19, 26}, {16, 12, 13, 14, 15, 11, 17, 18, 19},
                                     {21, 22, 23, 24, 14, 26, 27, 28, 29}, {32, 33, 16, 11, 11, 11, 11, 11, 11}};

Name8 song_of(PlaceInCampaign place) {
  const int song = songs[std::clamp<int>(place.episode, 1, std::size(songs)) - 1][std::clamp(place.map, 1, 9) - 1];
  return fmt::format("MUS_E{}M{}", song / 10, song % 10);
}

struct CheatCode {
  std::string_view letters;
  Cheat cheat;  // None is the map's.
  std::size_t argument_length = 0;
};
constexpr CheatCode cheat_codes[] = {
    {"quicken", Cheat::God},        {"kitty", Cheat::NoClip},       {"rambo", Cheat::Arsenal},
    {"shazam", Cheat::Tome},        {"ponce", Cheat::Health},       {"skel", Cheat::Keys},
    {"gimme", Cheat::Artifacts, 2}, {"gimme", Cheat::Artifacts, 1}, {"gimme", Cheat::Artifacts},
    {"engage", Cheat::Warp, 2},     {"massacre", Cheat::Massacre},  {"cockadoodledoo", Cheat::Chicken},
    {"idkfa", Cheat::Disarm},       {"iddqd", Cheat::Die},          {"ravmap", Cheat::None}};

namespace ink {
constexpr std::uint8_t teleporter = 116;
constexpr std::uint8_t yellow = 144;
constexpr std::uint8_t red = 150;
constexpr std::uint8_t blue = 197;
constexpr std::uint8_t green = 220;
constexpr std::uint8_t faded = 102;
}  // namespace ink

constexpr Dash key_shape[] = {{{0, 0}, {5, -9}}, {{5, -9}, {9, -9}}, {{9, -9}, {9, 9}},     {{9, 9}, {5, 9}},
                              {{5, 9}, {0, 0}},  {{0, 0}, {-18, 0}}, {{-18, 0}, {-18, -9}}, {{-13, 0}, {-13, -5}}};

constexpr std::uint8_t number_of(Artifact artifact) { return static_cast<std::uint8_t>(artifact); }

class HereticView final : public raven::view::RavenView, MapLegend {
 public:
  HereticView(const Session& session, game::Seat seat)
      : RavenView(session, session.content(), seat,
                  {.earshot = 1600,
                   .cheat_sound = Sound::Dorcls,
                   .crosshair_colour = ink::green,
                   .quick_items = {0, number_of(Artifact::QuartzFlask), number_of(Artifact::Tome),
                                   number_of(Artifact::TimeBomb), number_of(Artifact::Ring),
                                   number_of(Artifact::ChaosDevice), number_of(Artifact::Ovum)}}),
        session_(session) {
    for (const auto& [letters, cheat, argument_length] : cheat_codes) {
      using enum CheatMatcher::Argument;
      cheats().add(letters, argument_length, cheat == Cheat::Artifacts ? Anything : Digits);
    }
    follow_level();
  }

 private:
  const Texts& texts() const { return session_.content().texts(); }
  const Finale* finale() const { return std::get_if<Finale>(&session_.phase()); }
  int episode() const { return level().place.episode; }

  bool is_playing() const override { return std::holds_alternative<Playing>(session_.phase()); }
  std::uint32_t interlude_number() const override {
    return finale() == nullptr ? 0 : finale_.is_telling_story(*finale(), episode()) ? 1 : 2;
  }
  void enter_level() override { level_song_ = song_of(level().place); }
  Song song() const override { return {is_playing() ? level_song_ : finale() != nullptr ? "MUS_CPTD" : "MUS_INTR"}; }
  std::string_view text_of(std::string_view key) const override { return texts()[key]; }

  void obey(const CheatMatcher::Match& match) override {
    const Cheat cheat = cheat_codes[match.code].cheat;
    if (cheat == Cheat::None) return reveal_map();
    if (cheat == Cheat::Artifacts) return ask_for_artifacts(match.argument);
    send_cheat(impulse_for(cheat, match.argument.empty() ? 0 : std::stoi(match.argument)));
  }

  // A letter for the kind, and a digit for how many.
  void ask_for_artifacts(std::string_view typed) {
    if (typed.size() < 2) return prompt_cheat(texts()[typed.empty() ? "TXT_CHEATARTIFACTS1" : "TXT_CHEATARTIFACTS2"]);
    if (typed == "z0") return send_cheat(impulse_for(Cheat::Artifacts));
    const int kind = typed[0] - 'a' + 1;
    const int count = typed[1] - '0';
    if (kind < 1 || kind >= artifact_count || count < 1 || count > 9)
      return prompt_cheat(texts()["TXT_CHEATARTIFACTSFAIL"]);
    send_cheat(impulse_for(Cheat::Artifacts, kind * 16 + count));
  }

  raven::view::RavenStatusBar& status_bar() override { return status_bar_; }
  const MapLegend& legend() const override { return *this; }

  scene::SectorWorld describe_world(const Moment& moment, Angle facing, bool fills_screen) override {
    return world_.describe(session_.level(), viewer(), moment, facing, fills_screen);
  }

  void write_on_map(Canvas& canvas, const scene::Area& area) const override {
    const Font& font = gallery().small();
    const Score& score = viewer().score;
    const Score& totals = level().totals;
    const int seconds = level().time / tics_per_second;
    font.write(canvas,
               fmt::format("K {}/{}  I {}/{}  S {}/{}  {}:{:02}", score.kills, totals.kills, score.items, totals.items,
                           score.secrets, totals.secrets, seconds / 60, seconds % 60),
               20, area.bottom - 23);
    const std::string_view title = texts().map_title(level().place);
    font.write(canvas, fmt::format("E{}M{}{}{}", episode(), level().place.map, title.empty() ? "" : ":  ", title), 20,
               area.bottom - 13, {.room = 270});
  }

  void draw_interlude(Canvas& canvas) const override {
    if (finale() != nullptr) return finale_.draw(canvas, *finale(), episode());
    draw_tally(canvas, gallery(), texts(), std::get<Intermission>(session_.phase()), level(), viewer());
  }

  const formats::Palette& palette() override {
    if (finale() != nullptr) return finale_.palette(*finale(), episode());
    return gallery().art().palette(is_playing() ? raven::view::flash_palette(viewer()) : 0);
  }

  std::optional<std::uint8_t> ink_of_special(int special) const override {
    switch (special) {
      case 26:
      case 32: return ink::blue;
      case 27:
      case 34: return ink::yellow;
      case 28:
      case 33: return ink::green;
      case 39: return ink::teleporter;
      default: return std::nullopt;
    }
  }

  std::uint8_t ink_of_player(const Player& player) const override {
    constexpr std::array inks{ink::green, ink::yellow, ink::red, ink::blue};
    return player.powers[Power::Invisibility] != 0 ? ink::faded : inks[level().id_of(player).index % inks.size()];
  }

  bool has_whole_map() const override { return viewer().powers[Power::Map] != 0; }

  // At the easiest skill it shows where the keys are.
  void plot_extras(MapPlotter& plotter) const override {
    if (level().mode.skill != Skill{}) return;
    level().for_each_actor([&](const Actor& actor) {
      if (actor.type == Thing::YellowKey) plotter.player(actor.position, {}, ink::yellow, key_shape);
      if (actor.type == Thing::GreenKey) plotter.player(actor.position, {}, ink::green, key_shape);
      if (actor.type == Thing::BlueKey) plotter.player(actor.position, {}, ink::blue, key_shape);
    });
  }

  const Session& session_;
  HereticWorld world_{gallery().art()};
  StatusBar status_bar_{gallery()};
  FinalePicture finale_{session_.content(), gallery()};
  Name8 level_song_;
};

}  // namespace
}  // namespace view

std::unique_ptr<game::View> Session::open_view(game::Seat seat) const {
  return std::make_unique<view::HereticView>(*this, seat);
}

}  // namespace mesquite::games::sector::heretic
