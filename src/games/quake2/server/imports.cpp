#include "games/quake2/server/imports.hpp"

#include <algorithm>
#include <array>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/brush/block_checksum.hpp"
#include "games/brush/info_string.hpp"
#include "games/brush/script.hpp"
#include "games/quake2/movement/player_move.hpp"
#include "games/quake2/protocol/values.hpp"
#include "games/quake2/server/messaging.hpp"

namespace mesquite::games::quake2 {
namespace {

constexpr std::size_t max_written_size = 0x10000;
constexpr std::size_t max_orders_size = 0x10000;

thread_local Match* entered = nullptr;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

Match& match() {
  if (entered == nullptr) throw GameFault("it called the engine from a thread of its own");
  return *entered;
}

Level& level() {
  if (!match().level) throw GameFault("it used the level before there was one");
  return *match().level;
}

World& world() { return level().world; }
Entities entities() { return world().entities(); }

std::string_view or_empty(const char* text) { return text != nullptr ? text : ""; }
Vec3 point_or_zero(const Vec3* point) { return point != nullptr ? *point : Vec3{}; }

template <class Value>
Value& required(Value* pointer) {
  if (pointer == nullptr) throw GameFault("it gave the engine a null pointer");
  return *pointer;
}

// Null unless that is a client's entity.
Client* client_of(const abi::Entity* entity) {
  const int slot = entity != nullptr ? entities().number_of(entity) - 1 : -1;
  return slot >= 0 && slot < match().slots() ? &match().clients[slot] : nullptr;
}

// Printing

std::string formatted(const char* format, std::va_list arguments) {
  std::array<char, 1280> text{};  // It fits in a packet.
  std::vsnprintf(text.data(), text.size(), or_empty(format).data(), arguments);
  return text.data();
}

// Only a macro can reach its caller's variable arguments.
#define FORMAT_INTO(text, format)                        \
  std::va_list arguments;                                \
  va_start(arguments, format);                           \
  const std::string text = formatted(format, arguments); \
  va_end(arguments)

void print_to_all(int print_level, const char* format, ...) {
  FORMAT_INTO(text, format);
  announce(match(), static_cast<PrintLevel>(print_level), text);
}

void print(const char* format, ...) {
  FORMAT_INTO(text, format);
  match().site.print(text);
}

void print_to_player(abi::Entity* player, int print_level, const char* format, ...) {
  FORMAT_INTO(text, format);
  if (player == nullptr) return match().site.print(text);
  if (Client* const client = client_of(player)) print_to(*client, static_cast<PrintLevel>(print_level), text);
}

void print_in_centre(abi::Entity* player, const char* format, ...) {
  FORMAT_INTO(text, format);
  if (Client* const client = client_of(player)) send_to(*client, message::CentrePrint{text});
}

// The exception unwinds the library's frames, as the original's long jump did.
void fail(const char* format, ...) {
  FORMAT_INTO(text, format);
  throw GameFault(printable(trim(text)));
}

#undef FORMAT_INTO

// Sounds, models and messages

void sound_at(const Vec3* origin, abi::Entity* source, int channel, int sound, float volume, float attenuation,
              float delay) {
  const int number = source != nullptr ? entities().number_of(source) : 0;
  if (sound <= 0 || sound >= max_precached || (source == nullptr && origin == nullptr)) return;
  const abi::Entity& entity = entities()[number];
  const bool is_brushes = entity.solidity == abi::Solidity::Brushes;
  const Vec3 place = origin != nullptr ? *origin : entity.state.origin + (is_brushes ? entity.box.centre() : Vec3{});
  const auto byte = [](float value) { return static_cast<std::uint8_t>(std::clamp(truncated(value), 0, 255)); };
  message::Sound message{.sound = static_cast<std::uint8_t>(sound),
                         .volume = byte(volume * 255),
                         .attenuation = byte(attenuation * 64),
                         .delay_milliseconds = byte(delay * 1000),
                         .entity = static_cast<std::uint16_t>(number < max_entities ? number : 0),
                         .channel = static_cast<std::uint8_t>(channel & 7)};
  // A client can follow only an entity that it is sent, and whose origin is where it is.
  if (origin != nullptr || is_brushes || entity.flags.has(abi::EntityFlag::Unsent) || number >= max_entities)
    message.origin = place;
  const bool is_everywhere = attenuation == 0 || (channel & abi::heard_through_walls) != 0;
  multicast(match(), bytes_for(message), (channel & abi::heard_reliably) != 0,
            is_everywhere ? std::nullopt : std::optional(world().vicinity_of(place, Sense::Hearing)));
}

void sound(abi::Entity* source, int channel, int number, float volume, float attenuation, float delay) {
  sound_at(nullptr, source, channel, number, volume, attenuation, delay);
}

void set_string(int number, const char* text) {
  if (number < 0 || number >= config::count) throw GameFault(fmt::format("there is no config string {}", number));
  set_config_string(match(), level(), number, or_empty(text));
}

template <int first>
int precache(const char* name) {
  if (or_empty(name).empty()) return 0;
  for (int number = 1; number < max_precached; ++number) {
    const std::string& known = level().config_strings[first + number];
    if (known.empty()) set_string(first + number, name);
    if (known == name) return number;
  }
  match().site.print(fmt::format("There is no room for {}.\n", printable(name)));
  return 0;
}

void set_model(abi::Entity* entity, const char* name) {
  const int number = entities().number_of(entity);
  entity->state.models[0] = precache<config::models>(name);
  if (!or_empty(name).starts_with('*')) return;
  const int part = brush::leading_integer(or_empty(name).substr(1));
  if (part < 1 || std::cmp_greater_equal(part, world().map().part_count()))
    throw GameFault(fmt::format("the map has no model {}", printable(name)));
  entity->box = world().map().bounds(part);
  world().link(number);
}

ByteWriter& written() {
  if (match().written.size() > max_written_size) throw GameFault("it wrote a message without end");
  return match().written;
}

void send_written(const Vec3* origin, abi::Audience audience) {
  using abi::Audience;
  if (audience < Audience::All || audience > Audience::InSightReliably) throw GameFault("it named an unknown audience");
  std::optional<Vicinity> vicinity;
  if (audience != Audience::All && audience != Audience::AllReliably) {
    const bool is_seen = audience == Audience::InSight || audience == Audience::InSightReliably;
    vicinity = world().vicinity_of(required(origin), is_seen ? Sense::Sight : Sense::Hearing);
  }
  multicast(match(), written().release(), audience >= Audience::AllReliably, vicinity);
}

void send_written_to(abi::Entity* player, abi::Bool is_reliable) {
  const Bytes messages = written().release();
  if (Client* const client = client_of(player)) send_to(*client, messages, is_reliable != 0);
}

// The world

abi::Trace sweep(const Vec3* start, const Vec3* low, const Vec3* high, const Vec3* end, abi::Entity* ignored,
                 Contents stopped_by) {
  const Trace trace =
      world().sweep({required(start), required(end), {point_or_zero(low), point_or_zero(high)}, stopped_by}, ignored);
  abi::TracePlane face{.plane = trace.plane, .axis = Hull::slanted};
  for (int axis = 0; axis < 3; ++axis) {
    if (trace.plane.normal[axis] == 1) face.axis = axis;
    if (trace.plane.normal[axis] < 0) face.negative_axes |= 1 << axis;
  }
  return {.is_all_solid = trace.is_all_solid ? 1 : 0,
          .starts_solid = trace.starts_solid ? 1 : 0,
          .fraction = trace.fraction,
          .end = trace.end,
          .face = face,
          .surface = trace.surface,
          .contents = trace.contents,
          .entity = &entities()[trace.entity]};
}

template <Sense sense>
abi::Bool may_notice(const Vec3* from, const Vec3* to) {
  return world().is_within(world().vicinity_of(required(from), sense), required(to)) ? 1 : 0;
}

void set_portal(int portal, abi::Bool is_open) {
  if (portal < 0 || std::cmp_greater_equal(portal, formats::quake2::max_portals))
    throw GameFault(fmt::format("there is no area portal {}", portal));
  world().areas().set_portal(portal, is_open != 0);
}

int entities_in(const Vec3* low, const Vec3* high, abi::Entity** found, int room, abi::Sought sought) {
  int count = 0;
  world().for_each_in({required(low), required(high)},
                      sought == abi::Sought::Solids ? World::Kind::Solid : World::Kind::Trigger,
                      [&](int, abi::Entity& entity) {
                        if (count < room) (&required(found))[count++] = &entity;
                      });
  return count;
}

// The game decides what stops its players, so their sweeps go back through it.
class GameSurroundings final : public Surroundings {
 public:
  explicit GameSurroundings(const abi::PlayerMove& move)
      : sweep_(required(move.sweep)), contents_at_(required(move.contents_at)) {}

  Trace sweep(Vec3 start, Vec3 end, const Box& box) const override {
    const abi::Trace trace = sweep_(&start, &box.low, &box.high, &end);
    return {.fraction = trace.fraction,
            .end = trace.end,
            .plane = trace.face.plane,
            .surface = trace.surface != nullptr ? trace.surface : &no_surface,
            .contents = trace.contents,
            .starts_solid = trace.starts_solid != 0,
            .is_all_solid = trace.is_all_solid != 0,
            .entity = trace.entity != nullptr ? entities().number_of(trace.entity) : no_entity};
  }
  Contents contents_at(Vec3 point) const override { return contents_at_(&point); }

 private:
  decltype(abi::PlayerMove::sweep) sweep_;
  decltype(abi::PlayerMove::contents_at) contents_at_;
};

void move_for_game(abi::PlayerMove* pointer) {
  abi::PlayerMove& move = required(pointer);
  const MoveResult result =
      move_player(move.state, move.command, GameSurroundings(move), {level().has_air_control, move.was_displaced != 0});
  move.touch_count = static_cast<std::int32_t>(result.touch_count);
  for (std::size_t i = 0; i < result.touch_count; ++i) move.touched[i] = &entities()[result.touched[i]];
  move.view_angles = result.view_angles;
  move.view_height = result.view_height;
  move.box = result.box;
  move.ground = result.ground_entity != no_entity ? &entities()[result.ground_entity] : nullptr;
  move.liquid = result.liquid;
  move.water_level = result.water_level;
}

// The console

// Without a default, it only asks whether there is one.
abi::Variable* variable(const char* name, const char* default_text, int flags) {
  if (default_text == nullptr && match().cvars.find(or_empty(name)) == nullptr) return nullptr;
  return &match().cvars.declare(or_empty(name), or_empty(default_text), Flags<Cvars::Flag>::from_bits(flags));
}

char* word(int number) {
  std::vector<std::string>& words = match().words;
  std::string& arguments = match().arguments;
  return number >= 0 && std::cmp_less(number, words.size()) ? words[number].data() : &arguments[arguments.size()];
}

void add_commands(const char* text) {
  if (match().orders.size() > max_orders_size) throw GameFault("it gave commands without end");
  match().orders += or_empty(text);
}

constexpr abi::Imports imports{
    .print_to_all = print_to_all,
    .print = print,
    .print_to = print_to_player,
    .print_in_centre = print_in_centre,
    .sound = sound,
    .sound_at = sound_at,
    .set_config_string = set_string,
    .fail = fail,
    .model_number = precache<config::models>,
    .sound_number = precache<config::sounds>,
    .image_number = precache<config::images>,
    .set_model = set_model,
    .sweep = sweep,
    .contents_at = [](const Vec3* point) { return world().contents_at(required(point)); },
    .may_see = may_notice<Sense::Sight>,
    .may_hear = may_notice<Sense::Hearing>,
    .set_portal = set_portal,
    .are_areas_joined = [](int a, int b) { return world().areas().are_joined(a, b) ? 1 : 0; },
    .link = [](abi::Entity* entity) { world().link(entities().number_of(entity)); },
    .unlink = [](abi::Entity* entity) { world().unlink(entities().number_of(entity)); },
    .entities_in = entities_in,
    .move_player = move_for_game,
    .send = send_written,
    .send_to = send_written_to,
    .write_char = [](int value) { written().u8(value); },
    .write_byte = [](int value) { written().u8(value); },
    .write_short = [](int value) { written().u16(value); },
    .write_long = [](int value) { written().u32(value); },
    .write_float = [](float value) { written().f32(value); },
    .write_text = [](const char* text) { write_text(written(), or_empty(text)); },
    .write_point = [](const Vec3* point) { write_point(written(), required(point)); },
    .write_direction = [](const Vec3* direction) { write_direction(written(), point_or_zero(direction)); },
    .write_angle = [](float degrees) { write_angle(written(), degrees); },
    .allocate = [](int size, int tag) { return match().memory.allocate(size, tag); },
    .free = [](void* block) { match().memory.free(block); },
    .free_tagged = [](int tag) { match().memory.free_tagged(tag); },
    .variable = variable,
    .set_variable =
        [](const char* name, const char* text) {
          return &match().cvars.set(or_empty(name), or_empty(text), !!match().level);
        },
    .force_variable = [](const char* name,
                         const char* text) { return &match().cvars.force(or_empty(name), or_empty(text)); },
    .word_count = [] { return static_cast<int>(match().words.size()); },
    .word = word,
    .arguments = [] { return match().arguments.data(); },
    .add_commands = add_commands,
    .graph = [](float, int) {},
};

// The C library's generator is shared by every game in the process, and its clock never repeats.

template <class Number>
Number next_random() {
  return entered != nullptr ? entered->random.below(RAND_MAX) : 0;
}

void seed_random(unsigned seed) {
  if (entered != nullptr) entered->random.state = seed;
}

std::time_t calendar(std::time_t* copy) {
  const std::time_t now =
      entered != nullptr ? entered->site.options.calendar_seconds + entered->site.milliseconds / 1000 : 0;
  if (copy != nullptr) *copy = now;
  return now;
}

}  // namespace

InsideGame::InsideGame(Match& match) : outer_(std::exchange(entered, &match)) {}
InsideGame::~InsideGame() { entered = outer_; }

void load_game(Match& match, const File& library) {
  const std::array<vm::Substitute, 5> substitutes{{{"rand", &next_random<int>},
                                                   {"random", &next_random<long>},
                                                   {"srand", &seed_random},
                                                   {"srandom", &seed_random},
                                                   {"time", &calendar}}};
  const InsideGame inside(match);
  match.library_checksum = brush::block_checksum(library.bytes);
  match.game.emplace(library, imports, substitutes);
}

void set_command(Match& match, std::string_view command) {
  command = trim(command);
  const brush::CommandLine line(command);
  match.words.clear();
  for (std::size_t number = 0; number < line.size(); ++number) match.words.push_back(line[number]);
  match.arguments = trim(command.substr(std::min(command.find_first_of(" \t"), command.size())));
}

}  // namespace mesquite::games::quake2
