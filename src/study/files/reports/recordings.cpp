// Demos and saved games, as far as they can be told without their games.
#include <algorithm>

#include <fmt/format.h>

#include "formats/doom/demo_raven.hpp"
#include "formats/quake/demo.hpp"
#include "formats/quake/text_save.hpp"
#include "formats/strife/demo.hpp"
#include "formats/wolf/demo.hpp"
#include "games/brush/info_string.hpp"
#include "games/quake1/protocol/codec.hpp"
#include "games/quake2/client/decoder.hpp"
#include "games/quake2/protocol/demo_file.hpp"
#include "games/quake3/client/demo_file.hpp"
#include "host/save_file.hpp"
#include "study/files/reports/describers.hpp"

namespace mesquite::study {
namespace {

void add_length(std::size_t tics, double tics_per_second, Description& report) {
  report.add("tics", tics);
  report.add("seconds", static_cast<double>(tics) / tics_per_second);
}

// What Doom's and Raven's have alike. The skill is as the menus count it.
void add_players(const auto& demo, Description& report) {
  const auto players = static_cast<std::size_t>(std::ranges::count(demo.present, true));
  report.add("episode", demo.episode);
  report.add("map", demo.map);
  report.add("skill", demo.skill + 1);
  report.add("players", players);
  add_length(demo.commands.size() / std::max<std::size_t>(players, 1), 35, report);
  report.add("long_tics", demo.long_tics);
  report.add("respawn", demo.respawn);
  report.add("no_monsters", demo.no_monsters);
  if (!demo.game.empty()) report.add("game", demo.game);
  if (!demo.mods.empty()) report.add("mods", fmt::to_string(fmt::join(demo.mods, " ")));
  if (!demo.flags.empty()) report.add("flags", fmt::to_string(fmt::join(demo.flags, " ")));
}

void describe_doom_demo(const File& file, Description& report) {
  const formats::doom::Demo demo = formats::doom::read_demo(file, report.warn());
  report.add("version", file.bytes[0]);
  add_players(demo, report);
  report.add("fast", demo.fast);
  report.add("deathmatch", demo.deathmatch);
}

void describe_raven_demo(const File& file, Description& report) {
  using formats::doom::RavenFormat;
  const std::vector<RavenFormat> fitting = formats::doom::raven_formats_of(file.bytes);
  const RavenFormat format = fitting.empty() ? RavenFormat::Heretic : fitting.front();
  report.add("family", format == RavenFormat::Heretic ? "heretic" : "hexen");
  add_players(read_raven_demo(file, format, report.warn()), report);
}

void describe_strife_demo(const File& file, Description& report) {
  const formats::strife::Demo demo = formats::strife::read_demo(file, report.warn());
  report.add("map", demo.map);
  report.add("skill", demo.skill + 1);
  add_length(demo.commands.size(), 35, report);
}

void describe_wolf_demo(const File& file, Description& report) {
  const formats::wolf::Demo demo = formats::wolf::read_demo(file);
  report.add("map", demo.map + 1);
  report.add("skill", demo.skill + 1);
  add_length(demo.frames.size(), 70.0 / formats::wolf::ticks_per_demo_frame, report);
}

void describe_quake_demo(const File& file, Description& report) {
  namespace message = games::quake1::message;
  const formats::quake::Demo demo = formats::quake::read_demo(file, report.warn());
  Description::Table levels{"levels", {"map", "title"}};
  games::quake1::Dialect dialect;
  double seconds = 0;
  constexpr float never = std::numeric_limits<float>::infinity();
  float last_time = never;
  for (const formats::quake::DemoBlock& block : demo.blocks) {
    for (ByteReader in(block.message, file.name, "It is damaged, or needs another engine."); !in.at_end();) {
      const games::quake1::ServerMessage read = games::quake1::read_message(in, dialect);
      if (const auto* const level = std::get_if<message::NewLevel>(&read)) {
        dialect.protocol = level->protocol;
        levels.add({level->models.empty() ? "" : level->models.front(), level->title});
        last_time = never;
      } else if (const auto* const time = std::get_if<message::Time>(&read)) {
        seconds += std::max(time->seconds - last_time, 0.0F);
        last_time = time->seconds;
      }
    }
  }
  report.add("protocol", dialect.protocol.version);
  report.add("messages", demo.blocks.size());
  report.add("seconds", seconds);
  report.tables.push_back(std::move(levels));
}

void describe_quake2_demo(const File& file, Description& report) {
  namespace quake2 = games::quake2;
  const std::vector<ByteSpan> blocks = quake2::read_demo_blocks(file, report.warn());
  Description::Table levels{"levels", {"map", "title"}};
  quake2::Decoder decoder;
  quake2::message::NewLevel level;
  std::size_t frames = 0;
  for (const ByteSpan block : blocks) {
    for (ByteReader in(block, file.name, "It is damaged, or needs another engine."); !in.at_end();) {
      const quake2::ServerMessage read = decoder.read(in);
      if (const auto* const begun = std::get_if<quake2::message::NewLevel>(&read)) level = *begun;
      const auto* const setting = std::get_if<quake2::message::ConfigString>(&read);
      if (setting != nullptr && setting->number == quake2::config::models + 1) levels.add({setting->text, level.title});
      frames += std::holds_alternative<quake2::message::Frame>(read) ? 1 : 0;
    }
  }
  report.add("protocol", level.version);
  if (!level.folder.empty()) report.add("mod", level.folder);
  report.add("messages", blocks.size());
  add_length(frames, 10, report);
  report.tables.push_back(std::move(levels));
}

void describe_quake3_demo(const File& file, Description& report) {
  games::quake3::DemoReader reader(file);
  report.add("map", reader.state().server_info("mapname"));
  if (const std::string_view mod = reader.state().system_info("fs_game"); !mod.empty()) report.add("mod", mod);
  Description::Table& table = report.add_table("server", {"key", "value"});
  for (const auto& [key, value] : games::brush::info_pairs(reader.state().config_strings()[0])) table.add({key, value});
  std::size_t snapshots = 0;
  std::int64_t milliseconds = 0;
  try {
    for (std::int64_t last = 0; reader.read_snapshot(); ++snapshots) {
      const std::int64_t time = reader.state().latest_snapshot()->server_time;
      if (snapshots != 0) milliseconds += std::clamp<std::int64_t>(time - last, 0, games::quake3::longest_demo_gap);
      last = time;
    }
  } catch (const GameFault& fault) {
    report.warnings.push_back(fmt::format("{}: {}", file.name, fault.what()));
  }
  report.add("snapshots", snapshots);
  report.add("seconds", static_cast<double>(milliseconds) / 1000);
}

void describe_text_save(const File& file, Description& report) {
  const formats::quake::TextSave save = formats::quake::read_text_save(file);
  report.add("map", save.map);
  report.add("skill", save.skill);
  report.add("seconds", save.time);
  report.add("entities", save.entities.size());
  Description::Table& table = report.add_table("globals", {"key", "value"});
  for (const auto& [key, value] : save.globals) table.add({key, value});
}

void describe_save(const File& file, Description& report) {
  const host::SaveHeader header = host::read_save_header(file);
  report.add("game", header.game_id);
  report.add("game_name", header.game_name);
  report.add("map", header.map);
  report.add("title", header.description);
  Description::Table& table = report.add_table("files", {"name", "hash"});
  for (const auto& [name, hash] : header.files) table.add({name, fmt::format("{:016x}", hash)});
}

}  // namespace

void describe_recording(const Entry& entry, Description& report) {
  switch (entry.format()) {
    case Format::DoomDemo: return describe_doom_demo(entry.read(), report);
    case Format::RavenDemo: return describe_raven_demo(entry.read(), report);
    case Format::StrifeDemo: return describe_strife_demo(entry.read(), report);
    case Format::WolfDemo: return describe_wolf_demo(entry.read(), report);
    case Format::QuakeDemo: return describe_quake_demo(entry.read(), report);
    case Format::Quake2Demo: return describe_quake2_demo(entry.read(), report);
    case Format::Quake3Demo: return describe_quake3_demo(entry.read(), report);
    case Format::QuakeSave: return describe_text_save(entry.read(), report);
    case Format::Save: return describe_save(entry.read(), report);
    default: return;
  }
}

}  // namespace mesquite::study
