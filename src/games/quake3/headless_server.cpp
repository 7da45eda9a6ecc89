#include "games/quake3/headless_server.hpp"

#include <ranges>

#include "games/quake3/common/info_string.hpp"

namespace mesquite::games::quake3 {
namespace {

constexpr std::size_t max_unread_text_size = 1 << 20;

// A mod's own, if it has any.
std::string first_map(const Assets& assets) {
  for (const auto& folder : std::views::reverse(assets.path().folders())) {
    const std::vector<std::string> maps = SearchPath({folder}).files().paths("maps/", ".bsp");
    for (const char* const usual : {"maps/q3dm1.bsp", "maps/oa_dm1.bsp"}) {
      if (std::ranges::count(maps, usual) != 0) return usual;
    }
    if (!maps.empty()) return maps.front();
  }
  throw DataError(assets.path().folders().front()->name, "it holds no maps", "Add a pk3 that has some, with --mod.");
}

}  // namespace

HeadlessServer::HeadlessServer(std::shared_ptr<const Assets> assets, const game::Setup& setup, UserFiles files)
    : environment(std::move(assets), MachineChoice::of(setup), std::move(files)), server(environment) {
  environment.print = [this](std::string_view text) {
    std::string plain = without_colours(text);
    // The games mark where a speaker's name ends with this.
    std::erase(plain, '\x19');
    if (printed.size() < max_unread_text_size) printed += plain;
  };
  environment.cvars.set("dedicated", "1");
  Commands& commands = environment.commands;
  commands.add_fallback([this](const Words& words, Author author) {
    if (server.is_running() || has_started_) return server.obey(words);
    put_off_.emplace_back(words.text(), author);
    return true;
  });
  // Scripts are shared with clients, which have keys.
  for (const char* const name : {"bind", "unbind", "unbindall"}) commands.define(name, [](const Words&, Author) {});
  commands.define("say", [&commands](const Words& words, Author author) {
    commands.run("svsay " + words.text().substr(words.text().find(words[0]) + words[0].size()), author);
  });
}

void HeadlessServer::prepare(const game::Setup& setup) {
  if (environment.user_files.find("autoexec.cfg")) environment.commands.append("exec autoexec.cfg\n", Author::User);
  environment.commands.append(setup.orders + '\n', Author::User);
  environment.commands.run_queued();
}

void HeadlessServer::start(const game::Setup& setup) {
  has_started_ = true;
  if (!setup.map.empty() || !server.is_running()) {
    const std::string map = setup.map.empty() ? first_map(*environment.assets) : setup.map;
    // A name with a quotation mark in it fails here, before it is put into a command.
    const auto loaded = environment.assets->map(map);
    environment.commands.run("map \"" + map + '"', Author::User);
  }
  for (const auto& [line, author] : std::exchange(put_off_, {})) environment.commands.run(line, author);
}

void HeadlessServer::advance(int milliseconds) {
  environment.commands.run_queued();
  // It wraps after 24 days, as the original's does.
  environment.milliseconds = static_cast<std::int32_t>(std::int64_t{environment.milliseconds} + milliseconds);
  server.advance(milliseconds);
}

}  // namespace mesquite::games::quake3
