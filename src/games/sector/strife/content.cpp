#include "games/sector/strife/content.hpp"

#include <charconv>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/doom/textures.hpp"
#include "games/sector/orders.hpp"
#include "games/sector/strife/commands.hpp"
#include "games/sector/strife/session.hpp"
#include "games/sector/strife/tables/names.hpp"
#include "games/sector/strife/tables/tables.hpp"
#include "games/sector/view/thing_labels.hpp"

namespace mesquite::games::sector::strife {
namespace {

constexpr int town_map = 2;

Tempo tempo_of(const Mode& mode) {
  if (mode.fast_monsters || mode.skill == Skill::Nightmare) return Tempo::Fast;
  return mode.skill == Skill::Baby ? Tempo::Slow : Tempo::Usual;
}

Release release_of(const vfs::Wad& game) {
  const auto release = recognise(game);
  if (!release)
    throw DataError(game.file().name, "it is not a whole game of Strife",
                    "If it is a mod, load it on top of its game.");
  return *release;
}

bool has_maps(const vfs::Wad& wad) { return !formats::doom::map_names(wad).empty(); }

}  // namespace

Content::Content(Sources sources, const Diagnostics& warn) : Content(release_of(sources.game), sources, warn) {}

Content::Content(const Release& release, Sources& sources, const Diagnostics& diagnostics)
    : SectorContent(release.id, release.name, sources, diagnostics),
      sounds_(sounds().begin(), sounds().end()),
      art_(wads(), sprite_names(), warn(), {.read_recipes = formats::doom::read_short_texture_recipes}),
      scenery_(scenery_of(art_, "F_SKY001", {}, terrains())),
      script_(wads(), release.edition, warn()),
      rules_(release.edition, script_) {
  for (const File& patch : sources.patches) warn()(fmt::format("{}: patches for Strife are not applied", patch.name));
  list_maps();
}

std::unique_ptr<game::Game> Content::start(const game::Setup& setup) const {
  return std::make_unique<Session>(shared(), setup);
}

game::Demo Content::read_demo(const File& file) const {
  const formats::strife::Demo stored = formats::strife::read_demo(file, warn());
  game::Demo demo{.setup = {.map = std::string(map_name({.map = stored.map}).text()),
                            .skill = stored.skill + 1,
                            .purpose = game::Purpose::Replay}};
  for (const auto& [on, option] :
       {std::pair{stored.respawn, "respawn"}, {stored.fast, "fast"}, {stored.no_monsters, "nomonsters"}}) {
    if (on) demo.setup.options[option];
  }
  demo.commands.reserve(stored.commands.size());
  for (auto [command, extras, argument] : stored.commands) {
    command.gestures = extras.bits;
    command.item = argument;
    demo.commands.push_back(pack({command}));
  }
  return checked(std::move(demo), file);
}

Bytes Content::write_demo(const game::Demo& demo) const {
  const Mode mode = mode_of(demo.setup);
  formats::strife::Demo stored{.skill = static_cast<int>(mode.skill),
                               .map = starting_place(demo.setup).map,
                               .respawn = demo.setup.has("respawn"),
                               .fast = mode.fast_monsters,
                               .no_monsters = mode.no_monsters};
  for (const game::Command& packed : demo.commands) {
    const TicCommand command = unpack(packed).command;
    stored.commands.push_back({command, extras_of(command), argument_of(command)});
  }
  return formats::strife::write_demo(stored);
}

Name8 Content::map_name(PlaceInCampaign place) const { return fmt::format("MAP{:02}", place.map); }

std::optional<PlaceInCampaign> Content::place_named(std::string_view name) const {
  name = trim(name);
  if (equal_ignoring_case(name.substr(0, 3), "MAP")) name.remove_prefix(3);
  int map = 0;
  const auto [end, error] = std::from_chars(name.begin(), name.end(), map);
  if (error != std::errc{} || end != name.end() || map < 1 || map > last_map) return std::nullopt;
  return PlaceInCampaign{.map = map};
}

PlaceInCampaign Content::starting_place(const game::Setup& setup) const {
  if (!trim(setup.map).empty() || std::ranges::any_of(wads().wads().subspan(1), has_maps)) return first_place(setup);
  return {.map = edition() == Edition::Full ? town_map : first_teaser_map + town_map - 1};
}

Stage Content::stage(PlaceInCampaign place, const Mode& mode) const {
  const Layout& map = layout(place);
  // So that damaged dialogue is reported on the way in, and never in the middle of drawing.
  for (const int script : {0, place.map}) script_.speeches(script);
  const Tempo tempo = tempo_of(mode);
  return {.layout = &map,
          .definitions = &definitions_[static_cast<int>(tempo)].get([tempo] { return definitions_for(tempo); }),
          .rules = &rules_,
          .scenery = &scenery_};
}

std::shared_ptr<const game::Content> load(Sources sources, const Diagnostics& warn) {
  return std::make_shared<const Content>(std::move(sources), warn);
}

std::vector<std::string> Content::label_names() const { return label_names_of<Thing::SlideShow>(); }

}  // namespace mesquite::games::sector::strife
