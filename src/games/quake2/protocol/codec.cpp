// Each message has one `layout`, which both reads and writes it. Where flags say which parts follow, the layout works
// them out from the message, and reading then replaces them by those that were sent.
#include "games/quake2/protocol/codec.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "games/quake2/protocol/deltas.hpp"
#include "games/quake2/protocol/move_checksum.hpp"
#include "games/quake2/protocol/wire.hpp"

namespace mesquite::games::quake2 {
namespace {

using namespace message;
using wire::bit;
using wire::bit_if;

// These two come only within a frame.
constexpr std::uint8_t player_code = 17;
constexpr std::uint8_t entities_code = 18;

template <class Message>
  requires std::is_empty_v<Message>
void layout(auto& /*wire*/, Message& /*message*/) {}

template <class Message>
  requires requires(Message message) { message.text; }
void layout(auto& wire, Message& message) {
  wire(message.text);
}

void layout(auto& wire, Print& m) { wire(m.level, m.text); }

void layout(auto& wire, ConfigString& m) {
  wire(m.number, m.text);
  wire.require(m.number < config::count, "a config string's number is too high");
}

void entity_number(auto& wire, std::uint16_t& number) {
  wire(number);
  wire.require(number < max_entities, "an entity's number is too high");
}

void layout(auto& wire, PlayerFlash& m) {
  constexpr std::uint8_t silenced = 128;
  auto kind = static_cast<std::uint8_t>(static_cast<std::uint8_t>(m.kind) | (m.is_silenced ? silenced : 0));
  entity_number(wire, m.entity);
  wire(kind);
  m.kind = static_cast<PlayerFlashKind>(kind % silenced);
  m.is_silenced = kind >= silenced;
}

void layout(auto& wire, MonsterFlash& m) {
  entity_number(wire, m.entity);
  wire(m.muzzle);
}

void layout(auto& wire, Inventory& m) {
  m.counts.resize(max_precached);
  for (std::int16_t& count : m.counts) wire(count);
}

void layout(auto& wire, NewLevel& m) { wire(m.version, m.serial, m.is_demo, m.folder, m.player, m.title); }

void layout(auto& wire, Download& m) {
  wire(m.size, m.percent);
  wire.skip(std::max<int>(m.size, 0));
}

void layout(auto& wire, Sound& m) {
  constexpr int channels = 8;
  const Sound usual;
  auto bits =
      static_cast<std::uint8_t>(bit_if(m.volume != usual.volume, 0) | bit_if(m.attenuation != usual.attenuation, 1) |
                                bit_if(m.origin.has_value(), 2) | bit(3) | bit_if(m.delay_milliseconds != 0, 4));
  wire(bits, m.sound);
  if ((bits & bit(0)) != 0) wire(m.volume);
  if ((bits & bit(1)) != 0) wire(m.attenuation);
  if ((bits & bit(4)) != 0) wire(m.delay_milliseconds);
  if ((bits & bit(3)) != 0) {
    auto source = static_cast<std::uint16_t>(m.entity * channels + m.channel % channels);
    wire(source);
    m.entity = source / channels;
    m.channel = source % channels;
    wire.require(m.entity < max_entities, "an entity's number is too high");
  }
  if ((bits & bit(2)) != 0) wire(m.origin ? *m.origin : m.origin.emplace());
}

void spray(auto& wire, TempEntity& m) {
  wire(m.count, m.origin);
  wire.direction(m.direction);
  wire(m.colour);
}

void layout(auto& wire, TempEntity& m) {
  using enum TempKind;
  wire(m.kind);
  // clang-format off
  switch (m.kind) {
    case Explosion1: case Explosion2: case RocketExplosion: case GrenadeExplosion: case RocketExplosionInWater:
    case GrenadeExplosionInWater: case BfgExplosion: case BfgBigExplosion: case BossTeleport: case PlasmaExplosion:
    case PlainExplosion: case ChainfistSmoke: case TrackerExplosion: case TeleportEffect: case BallGoal: case NukeBlast:
    case WidowSplash: case BigExplosion: case ExplosionWithoutParticles:
      return wire(m.origin);
    case Gunshot: case Blood: case Blaster: case Shotgun: case Sparks: case ScreenSparks: case ShieldSparks:
    case BulletSparks: case GreenBlood: case Blaster2: case MoreBlood: case HeatBeamSparks: case HeatBeamSteam:
    case ElectricSparks: case Flechette:
      wire(m.origin);
      return wire.direction(m.direction);
    case RailTrail: case RailTrail2: case BubbleTrail: case BubbleTrail2: case BfgLaser: case BlueHyperblaster:
    case DebugTrail:
      return wire(m.origin, m.end);
    case Splash: case LaserSparks: case WeldingSparks: case TunnelSparks:
      return spray(wire, m);
    case ParasiteAttack: case MedicCable: case HeatBeam: case MonsterHeatBeam:
      return wire(m.entity, m.origin, m.end);
    case GrappleCable: return wire(m.entity, m.origin, m.end, m.offset);
    case Lightning: return wire(m.entity, m.target, m.origin, m.end);
    case Flashlight: return wire(m.origin, m.entity);
    case ForceWall: return wire(m.origin, m.end, m.colour);
    case WidowBeamOut: return wire(m.entity, m.origin);
    case Steam:
      wire(m.entity);
      spray(wire, m);
      wire(m.speed);
      if (m.entity != -1) wire(m.milliseconds);
      return;
    default: return wire.require(false, "it has an effect of no known kind");
  }
  // clang-format on
}

Frame read_frame(ByteReader& in, const Recollection& known) {
  Frame frame{.number = in.i32()};
  const std::int32_t earlier_number = in.i32();
  if (known.version != oldest_demo_version) frame.suppressed = in.u8();
  const ByteSpan areas = in.take(in.u8());
  frame.open_areas.assign(areas.begin(), areas.end());

  const Frame blank;
  const Frame* earlier = &blank;
  if (earlier_number > 0) {
    const auto found =
        std::ranges::find_if(known.frames, [&](const auto& each) { return each && each->number == earlier_number; });
    frame.is_whole = found != known.frames.end();
    if (frame.is_whole) earlier = found->get();
  }
  if (in.u8() != player_code) in.fail("a frame lacks its player");
  frame.player = read_player(in, earlier->player);
  if (in.u8() != entities_code) in.fail("a frame lacks its entities");
  frame.entities = read_entities(in, {earlier->entities, known.baselines});
  return frame;
}

void write_move(ByteWriter& out, const request::Move& move, std::uint32_t sequence) {
  ByteWriter body;
  body.u32(move.last_frame);
  UserCommand previous;
  for (const UserCommand& command : move.commands) write_command(body, std::exchange(previous, command), command);
  out.u8(request::Move::code).u8(move_checksum(body.bytes(), sequence)).append(body.bytes());
}

request::Move read_move(ByteReader& in, std::uint32_t sequence) {
  const std::uint8_t claimed = in.u8();
  const std::size_t start = in.position();
  request::Move move{.last_frame = in.i32()};
  UserCommand previous;
  for (UserCommand& command : move.commands) previous = command = read_command(in, previous);
  const std::size_t size = in.position() - start;
  in.seek(start);
  move.has_right_checksum = move_checksum(in.take(size), sequence) == claimed;
  return move;
}

template <class Message>
constexpr bool has_layout =
    !std::is_same_v<Message, Frame> && !std::is_same_v<Message, Baseline> && !std::is_same_v<Message, request::Move>;

template <class Message>
void write_by_layout(ByteWriter& out, const Message& message) {
  if constexpr (has_layout<Message>) {
    Message copy = message;
    wire::Writer writer(out.u8(Message::code));
    layout(writer, copy);
  }
}

template <class Variant, std::size_t Index = 0>
Variant read_by_layout(ByteReader& in, std::uint8_t code) {
  if constexpr (Index == std::variant_size_v<Variant>) {
    in.fail(fmt::format("it has a message of no known kind, {}", code));
  } else {
    using Message = std::variant_alternative_t<Index, Variant>;
    if constexpr (has_layout<Message>) {
      if (code == Message::code) {
        Message message;
        wire::Reader reader(in);
        layout(reader, message);
        return message;
      }
    }
    return read_by_layout<Variant, Index + 1>(in, code);
  }
}

}  // namespace

void write_frame(ByteWriter& out, const Frame& frame, const FrameBasis& basis) {
  const Frame blank{.number = -1};
  const Frame& earlier = basis.earlier != nullptr ? *basis.earlier : blank;
  out.u8(Frame::code).u32(frame.number).u32(earlier.number).u8(frame.suppressed);
  out.u8(frame.open_areas.size()).append(frame.open_areas);
  write_player(out.u8(player_code), earlier.player, frame.player);
  write_entities(out.u8(entities_code), frame.entities, {earlier.entities, basis.baselines}, basis.player_slots);
}

void write_message(ByteWriter& out, const ServerMessage& message) {
  if (const auto* const frame = std::get_if<Frame>(&message)) return write_frame(out, *frame, {});
  if (const auto* const baseline = std::get_if<Baseline>(&message))
    return write_baseline(out.u8(Baseline::code), baseline->state);
  std::visit([&](const auto& each) { write_by_layout(out, each); }, message);
}

void write_request(ByteWriter& out, const ClientMessage& message, std::uint32_t sequence) {
  if (const auto* const move = std::get_if<request::Move>(&message)) return write_move(out, *move, sequence);
  std::visit([&](const auto& each) { write_by_layout(out, each); }, message);
}

ServerMessage read_message(ByteReader& in, const Recollection& known) {
  const std::uint8_t code = in.u8();
  if (code == Frame::code) return read_frame(in, known);
  if (code == Baseline::code) return Baseline{read_baseline(in)};
  return read_by_layout<ServerMessage>(in, code);
}

ClientMessage read_request(ByteReader& in, std::uint32_t sequence) {
  const std::uint8_t code = in.u8();
  return code == request::Move::code ? read_move(in, sequence) : read_by_layout<ClientMessage>(in, code);
}

}  // namespace mesquite::games::quake2
