#include "games/sector/strife/story/conversation.hpp"

#include "games/sector/senses/hitscan.hpp"
#include "games/sector/strife/commands.hpp"
#include "games/sector/strife/monsters/behaviour.hpp"
#include "games/sector/strife/player/inventory.hpp"
#include "games/sector/strife/player/pickups.hpp"
#include "games/sector/strife/things/movement.hpp"

namespace mesquite::games::sector::strife {
namespace {

constexpr Fixed talking_range = 128_fx;
// Long enough for a merchant's greeting.
constexpr int tics_before_stillness = 20;
// A reaction time that keeps the speaker from strolling off.
constexpr int attentive = 2;

Actor* listener_ahead(World& world) {
  const Actor& body = world.body();
  for (const Angle aside : {0_deg, 45_deg / 8, -(45_deg / 8)}) {
    if (Actor* found = aim(world, body, body.angle + aside, talking_range).target) return found;
  }
  return nullptr;
}

int amount_held(const Hero& hero, int item) { return item > 0 ? count_of(hero, ThingTypeId(item)) : 0; }

int speech_after_detours(const World& world, ThingTypeId speaker, int number) {
  const auto is_held = [&](int item) { return item == 0 || amount_held(world.hero, item) > 0; };
  // Detours can lead in a circle, where the original hangs.
  constexpr int most_detours = 64;
  for (int taken = 0; taken < most_detours; ++taken) {
    const Speech& speech = world.script().speech(world.place.map, speaker, number);
    if (speech.detour == 0 || !std::ranges::all_of(speech.detour_items, is_held)) break;
    number = speech.detour;
  }
  return number;
}

// Only merchants have gestures.
void gesture(World& world, Actor& speaker, State state) {
  if (is_among(speaker.type, Thing::WeaponSmith, Thing::Medic)) send_to(world, speaker, state);
}

void begin(World& world, Actor& speaker) {
  if (speaker.has(Trait::WontTalk) || speaker.player) return;
  Actor& body = world.body();
  world.conversation = {.speaker = speaker.id,
                        .speech = speech_after_detours(world, speaker.type, speech_number(speaker)),
                        .former_angle = speaker.angle,
                        .variety = static_cast<std::uint8_t>(world.hero.small_talk.next())};
  speaker.target = body.id;
  speaker.reaction_time = attentive;
  turn_to_target(world, speaker);
  body.angle = bearing(body.position, speaker.position);
  gesture(world, speaker, State::MerchantGreet1);
  world.play_everywhere(Sound::Radio);
  world.voice = current_speech(world).voice;
}

void end(World& world) {
  world.actors[world.conversation->speaker].angle = world.conversation->former_angle;
  world.conversation.reset();
  world.voice = Name8{};
}

bool can_afford(const Hero& hero, const Reply& reply) {
  return std::ranges::all_of(reply.needs, [&](auto need) { return amount_held(hero, need.item) >= need.amount; });
}

// Returns what the speaker says to it.
std::string_view strike_deal(World& world, const Reply& reply) {
  if (reply.gives > 0 && !give(world, ThingTypeId(reply.gives))) return "You seem to have enough!";
  for (const auto& [item, amount] : reply.needs) {
    if (item > 0) take_away(world.hero, ThingTypeId(item), amount);
  }
  return reply.accepted;
}

// As when the speaker has drawn a gun, or the player has been knocked round. A demo that the original recorded has no
// replies in it, and simply walks off.
bool is_broken_off(const World& world) {
  const Actor& speaker = world.actors[world.conversation->speaker];
  const Angle off = bearing(world.body().position, speaker.position) - world.body().angle;
  const TicCommand& command = world.player().command;
  return speaker.has(Trait::WontTalk) || speaker.health <= 0 || world.player().health <= 0 ||
         (off > 45_deg && off < -45_deg) || command.forward != 0 || command.right != 0 || command.turn != 0;
}

}  // namespace

void start_conversation(World& world) {
  if (Actor* speaker = listener_ahead(world)) begin(world, *speaker);
}

const Speech& current_speech(const World& world) {
  const Conversation& talk = world.conversation.value();
  return world.script().speech(world.place.map, world.actors[talk.speaker].type, talk.speech);
}

void reply(World& world, std::size_t choice) {
  const Speech& speech = current_speech(world);
  Actor& speaker = world.actors[world.conversation.value().speaker];
  const Reply* chosen = choice < speech.replies.size() ? &speech.replies[choice] : nullptr;
  const bool agreed = chosen != nullptr && can_afford(world.hero, *chosen);
  gesture(world, speaker, agreed ? State::MerchantYes : State::MerchantNo1);
  if (chosen != nullptr) {
    // A script says nothing with a full stop.
    const std::string_view response = agreed ? strike_deal(world, *chosen) : chosen->refused;
    if (!response.empty() && !response.starts_with('.') && response != "_") world.announce(response);
    // Even on a refusal, as in the original.
    if (world.script().has_log(chosen->log)) world.hero.log = chosen->log;
  }
  end(world);
  if (!agreed || chosen->next == 0) return;
  speech_number(speaker) = static_cast<std::uint8_t>(std::abs(std::int64_t{chosen->next}));
  if (chosen->next < 0 && !world.slides_due) begin(world, speaker);
}

bool converse(World& world) {
  Player& player = world.player();
  if (is_broken_off(world)) {
    end(world);
    return true;
  }
  if (extras_of(player.command).has(Extra::Reply)) {
    reply(world, argument_of(player.command));
    player.use_held = true;
    return false;
  }
  Conversation& talk = world.conversation.value();
  world.actors[talk.speaker].reaction_time = attentive;
  if (talk.age >= tics_before_stillness) {
    player.pickup_flash = player.damage_flash = 0;
    return false;
  }
  ++talk.age;
  return true;
}

void StrifeRules::list_remembered(const Level& level, std::vector<ActorId>& actors) const {
  if (const auto& talk = static_cast<const World&>(level).conversation) actors.push_back(talk->speaker);
}

}  // namespace mesquite::games::sector::strife
