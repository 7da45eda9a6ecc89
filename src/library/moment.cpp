// A snapshot's bytes, little-endian:
//
//   "MESQSNAP", format version (u32), the content's name and fingerprint, the setup, the tics, the episode, the
//   commands, the game as it saves itself, and the CRC-32 of all that (u32)
#include "library/moment.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <fmt/format.h>

#include "base/text.hpp"
#include "game/naming.hpp"
#include "game/rule_switches.hpp"

namespace mesquite::library {

void fields(auto& archive, Episode& episode) { archive(episode.chance, episode.steps, episode.has_ended); }

namespace {

constexpr std::string_view magic = "MESQSNAP";
constexpr std::uint32_t format_version = 1;
constexpr std::string_view snapshot_name = "The snapshot";

struct Option {
  std::string name;
  std::string value;
};

void fields(auto& archive, Option& option) { archive(option.name, option.value); }

game::Setup engine_setup(const Setup& setup) {
  game::Setup result{.map = setup.map, .skill = setup.skill, .purpose = game::Purpose::Record};
  if (setup.skill.value_or(0) < 0) throw std::invalid_argument("A skill cannot be negative.");
  for (const auto& [name, value] : setup.options) {
    if (std::ranges::count(game::rule_switches, to_lower(name), &game::RuleSwitch::name) == 0) {
      std::array<std::string_view, game::rule_switches.size()> known;
      std::ranges::transform(game::rule_switches, known.begin(), &game::RuleSwitch::name);
      throw std::invalid_argument(
          fmt::format("There is no option \"{}\". There are: {}.", printable(name), fmt::join(known, ", ")));
    }
    result.options[to_lower(name)] = to_lower(value);
  }
  return result;
}

// Without its first bytes and its checksum.
ByteSpan checked_body(ByteSpan bytes) {
  constexpr std::size_t checksum_size = 4;
  if (bytes.size() < magic.size() + checksum_size || !as_text(bytes).starts_with(magic))
    throw DataError(snapshot_name, "those are not a snapshot's bytes", "Take them from a snapshot of Mesquite's.");
  const ByteSpan covered = bytes.first(bytes.size() - checksum_size);
  if (ByteReader(bytes.last(checksum_size), {}).u32() != checksum(covered))
    throw DataError(snapshot_name, "it is damaged, or cut short", "Use another.");
  return covered.subspan(magic.size());
}

}  // namespace

Moment::Moment(std::shared_ptr<const Library> shared, const Setup& first_setup)
    : library(std::move(shared)),
      setup(std::make_shared<Setup>(first_setup)),
      game(library->content->start(engine_setup(first_setup))) {
  if (!game->can_be_copied()) {
    throw DataError(library->content->identity().name, "its state is out of the library's reach",
                    "Use a game of the Doom family, Wolfenstein 3D or Quake.");
  }
  game->set_recording(false);  // The commands are enough to make a demo from.
}

Moment::Moment(const Moment& other)
    : library(other.library),
      setup(other.setup),
      game(other.game->clone()),
      tics(other.tics),
      log(other.log),
      episode(other.episode) {}

Moment& Moment::operator=(const Moment& other) {
  if (this == &other) return *this;
  game->copy_from(*other.game);
  setup = other.setup;
  tics = other.tics;
  log = other.log;
  episode = other.episode;
  return *this;
}

Bytes Moment::demo() const {
  if (!setup->records) throw DataError("The demo", "this game is not being recorded", "Start it with recording on.");
  return library->content->write_demo({.setup = engine_setup(*setup), .commands = log.commands()});
}

Bytes Moment::write() const {
  std::vector<Option> options;
  for (const auto& [name, value] : setup->options) options.push_back({name, value});

  ArchiveWriter archive;
  for (const char letter : magic) archive.write(letter);
  archive.version(format_version);
  archive.write(game::name_with_mods(library->content->identity()));
  archive.write(library->fingerprint());
  archive.write(setup->map);
  archive.write(setup->skill);
  archive.write(options);
  archive.write(setup->records);
  archive.write(tics);
  archive.write(episode);
  log.save(archive);
  game->save(archive);
  archive.write(checksum(archive.bytes()));
  return archive.release();
}

Moment Moment::read(std::shared_ptr<const Library> library, ByteSpan bytes) {
  ArchiveReader archive(checked_body(bytes), std::string(snapshot_name));
  archive.version(format_version);
  std::string content_name;
  std::uint64_t fingerprint = 0;
  archive(content_name, fingerprint);
  if (fingerprint != library->fingerprint()) {
    throw DataError(snapshot_name,
                    fmt::format("it is of {}, whose files are not those of {}", printable(content_name),
                                game::name_with_mods(library->content->identity())),
                    "Open the same game and mods.");
  }

  Setup setup;
  std::vector<Option> options;
  archive(setup.map, setup.skill, options, setup.records);
  for (Option& option : options) setup.options[option.name] = std::move(option.value);
  Moment moment(std::move(library), setup);
  archive(moment.tics, moment.episode);
  constexpr std::int64_t never_reached = std::int64_t{1} << 60;
  archive.require(moment.tics < never_reached && (!moment.episode || moment.episode->steps < never_reached),
                  "its clock is out of range");
  moment.log = CommandLog::read(archive);
  moment.game->restore(archive);
  return moment;
}

}  // namespace mesquite::library
