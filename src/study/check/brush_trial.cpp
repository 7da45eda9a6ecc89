// Starts a map in a server with no player and no socket, and looks at what its rules asked for.
#include <algorithm>

#include <fmt/core.h>

#include "base/tolerance.hpp"
#include "games/quake1/content.hpp"
#include "games/quake1/server/levels.hpp"
#include "games/quake1/server/server.hpp"
#include "games/quake2/content.hpp"
#include "games/quake2/library/finding.hpp"
#include "games/quake2/server/headless.hpp"
#include "games/quake2/server/match.hpp"
#include "games/quake3/content.hpp"
#include "games/quake3/headless_server.hpp"
#include "scene/shaded/texture_store.hpp"
#include "study/check/brush_checks.hpp"

namespace mesquite::study {
namespace {

class Trial {
 public:
  Trial(const BrushStock& stock, const std::string& name, const BrushMap& map, Report& report)
      : stock_(stock), name_(name), map_(map), report_(report) {}

  void run_quake(const games::quake1::Assets& assets) {
    namespace quake = games::quake1;
    // A program that cannot be read is a finding of its own.
    const auto program = or_warning(ignore_warning, [&] { return assets.program(); });
    if (!program) return note_no_rules("progs.dat cannot be read");
    tell_of_unknown([&](std::string_view classname) { return !program->function(classname); });

    quake::Server server(shared(assets), games::brush::Variables(quake::server_variables()), 1, name_);
    server.set_variable("skill", "2");
    server.set_variable("deathmatch", is_for_one() ? "0" : "1");
    // The only files that it loads now are models.
    try {
      populate(server);
    } catch (const DataError& error) {
      return report_.error(kinds::missing_model, "", error.what());
    }
    tell_of_removals(server.reports);
    for (const std::string& sound : server.level.sound_names.names()) need_sound("sound/" + sound);
    report_.limit("", "models", server.level.model_names.names().size(), 255);
    report_.limit("", "sounds", server.level.sound_names.names().size(), 255);
    report_.limit("", "entities at the start", server.entity_count(), 600);
  }

  void run_quake2(const games::quake2::Assets& assets) {
    namespace quake2 = games::quake2;
    try {
      find_library(assets.folders(), /*trusts_mods=*/false);
    } catch (const DataError& error) {
      return note_no_rules(error.what());
    }
    game::Setup setup{.map = name_, .skill = 2};
    if (!is_for_one()) setup.options["deathmatch"];
    quake2::Server server(shared(assets), {});
    start_as_set_up(server, assets, setup);
    tell_of_complaints(server.take_printed());
    if (!server.is_running()) return;
    const std::span<const std::string> strings = server.match().level->config_strings;
    for (const std::string& model : strings.subspan(quake2::config::models, quake2::max_precached)) need_model(model);
    for (const std::string& sound : strings.subspan(quake2::config::sounds, quake2::max_precached)) {
      if (!sound.empty() && sound[0] != '*') need_sound(sound[0] == '#' ? sound.substr(1) : "sound/" + sound);
    }
    const std::string side = fmt::format("env/{}up", strings[quake2::config::sky]);
    if (!stock_.files->contains(side + ".tga") && !stock_.files->contains(side + ".pcx"))
      report_.warn(kinds::missing_texture, "entity 0 (worldspawn)",
                   fmt::format("there is no {}.tga for its sky", side));
  }

  // A mod's own rules may lay out their strings in any way, so only the entities tell what is needed.
  void run_quake3(const games::quake3::Assets& assets) {
    for (const MapEntity& entity : map_.entities) {
      const std::string noise = scene::shaded::key_of(entity["noise"]);
      if (!noise.empty() && noise[0] != '*') need_sound(noise);
      need_model(scene::shaded::key_of(entity["model2"]));
    }
    const game::Setup setup{.map = name_, .orders = "set bot_enable 0"};
    games::quake3::HeadlessServer host(shared(assets), setup);
    host.prepare(setup);
    host.start(setup);
    tell_of_complaints(host.printed);
  }

 private:
  template <class Assets>
  std::shared_ptr<const Assets> shared(const Assets& assets) const {
    return {stock_.content.shared_from_this(), &assets};
  }

  bool is_for_one() const { return std::ranges::count(map_.entities, "info_player_start", &MapEntity::classname) > 0; }

  void note_no_rules(std::string_view reason) const {
    std::call_once(stock_.noted_lack_of_rules, stock_.note,
                   fmt::format("classnames, and the models and sounds that they need, are not checked: {}", reason));
  }

  void tell_of_unknown(const auto& is_unknown) {
    Tally unknown;
    for (const MapEntity& entity : map_.entities) {
      if (!is_unknown(entity.classname())) continue;
      unknown.add(entry_of(map_, entity),
                  entity.classname().empty()
                      ? "it has no classname, so it is left out"
                      : fmt::format("the game has no {}, so it is left out", entity.classname()));
    }
    unknown.tell(report_, Severity::Warning, kinds::unknown_thing);
  }

  // The server reports each entity that the program gives up on. The original would stop there.
  void tell_of_removals(std::string_view reports) {
    for (std::size_t end = reports.find('\n'); end != std::string_view::npos; end = reports.find('\n')) {
      if (reports.starts_with("Removed a "))
        report_.add(report_.severity_of_flaw(), kinds::bad_entity, "", std::string(reports.substr(0, end)));
      reports.remove_prefix(end + 1);
    }
  }

  // The rules of Quake II and Quake III, and of the mods made from them, all say it in these words.
  void tell_of_complaints(std::string_view printed) {
    constexpr std::string_view complaint = " doesn't have a spawn function";
    std::set<std::string_view> classnames;
    for (std::size_t end = printed.find(complaint); end != std::string_view::npos;
         end = printed.find(complaint, end + 1)) {
      const std::string_view before = printed.substr(0, end);
      classnames.insert(before.substr(before.rfind('\n') + 1));
    }
    tell_of_unknown([&](std::string_view classname) { return classnames.contains(classname); });
  }

  // The entity that names it, if any does.
  std::string entry_naming(std::string_view spelling) const {
    const std::string path = scene::shaded::key_of(spelling);
    const auto names_it = [&](const MapEntity& entity) {
      return std::ranges::any_of(entity.properties, [&](const auto& property) {
        return property.second.find('/') != std::string::npos &&
               path.find(scene::shaded::key_of(property.second)) != std::string::npos;
      });
    };
    const auto found = std::ranges::find_if(map_.entities, names_it);
    return found == map_.entities.end() ? "" : entry_of(map_, *found);
  }

  void need_sound(const std::string& path) {
    if (needed_.insert(path).second && !stock_.has_sound(path))
      report_.warn(kinds::missing_sound, entry_naming(path), fmt::format("there is no {}", path));
  }

  // '*' begins a part of the map, and '#' a weapon of whichever model a player has.
  void need_model(const std::string& path) {
    if (!path.empty() && path[0] != '*' && path[0] != '#' && needed_.insert(path).second &&
        !stock_.files->contains(path))
      report_.add(report_.severity_of_flaw(), kinds::missing_model, entry_naming(path),
                  fmt::format("there is no {}", path));
  }

  const BrushStock& stock_;
  const std::string& name_;
  const BrushMap& map_;
  Report& report_;
  std::set<std::string> needed_;
};

}  // namespace

void check_by_starting(const BrushStock& stock, const std::string& name, const BrushMap& map, Report& report) {
  Trial trial(stock, name, map, report);
  // The fault is the map's, though the message names the rules that met it.
  try {
    if (const auto* assets = games::quake1::assets_of(stock.content)) trial.run_quake(*assets);
    if (const auto* assets = games::quake2::assets_of(stock.content)) trial.run_quake2(*assets);
    if (const auto* assets = games::quake3::assets_of(stock.content)) trial.run_quake3(*assets);
  } catch (const DataError& error) {
    report.error(kinds::fails_to_start, "", error.what());
  } catch (const GameFault& fault) {
    report.error(kinds::fails_to_start, "", fault.what());
  }
  report.forget_overheard();
}

}  // namespace mesquite::study
