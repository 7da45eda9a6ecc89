#include "games/sector/doom/story/cast_call.hpp"

#include <iterator>

namespace mesquite::games::sector::doom {
namespace {

using Act = CastCall::Act;

constexpr CastMember cast_members[] = {
    {Thing::Zombieman, "CC_ZOMBIE"},  {Thing::ShotgunGuy, "CC_SHOTGUN"}, {Thing::Chaingunner, "CC_HEAVY"},
    {Thing::Imp, "CC_IMP"},           {Thing::Demon, "CC_DEMON"},        {Thing::LostSoul, "CC_LOST"},
    {Thing::Cacodemon, "CC_CACO"},    {Thing::HellKnight, "CC_HELL"},    {Thing::Baron, "CC_BARON"},
    {Thing::Arachnotron, "CC_ARACH"}, {Thing::PainElemental, "CC_PAIN"}, {Thing::Revenant, "CC_REVEN"},
    {Thing::Mancubus, "CC_MANCU"},    {Thing::ArchVile, "CC_ARCH"},      {Thing::SpiderMastermind, "CC_SPIDER"},
    {Thing::Cyberdemon, "CC_CYBER"},  {Thing::Player, "CC_HERO"},
};

// States' actions do not run here, so their sounds are listed instead.
struct Cue {
  State pose;
  Sound sound;
};
// clang-format off
constexpr Cue cues[] = {
    {State::PlayAtk1, Sound::Dshtgn}, {State::PossAtk2, Sound::Pistol}, {State::SposAtk2, Sound::Shotgn},
    {State::VileAtk2, Sound::Vilatk}, {State::SkelFist2, Sound::Skeswg}, {State::SkelFist4, Sound::Skepch},
    {State::SkelMiss2, Sound::Skeatk}, {State::FattAtk2, Sound::Firsht}, {State::FattAtk5, Sound::Firsht},
    {State::FattAtk8, Sound::Firsht}, {State::CposAtk2, Sound::Shotgn}, {State::CposAtk3, Sound::Shotgn},
    {State::CposAtk4, Sound::Shotgn}, {State::TrooAtk3, Sound::Claw}, {State::SargAtk2, Sound::Sgtatk},
    {State::BossAtk2, Sound::Firsht}, {State::Bos2Atk2, Sound::Firsht}, {State::HeadAtk2, Sound::Firsht},
    {State::SkullAtk2, Sound::Sklatk}, {State::SpidAtk2, Sound::Shotgn}, {State::SpidAtk3, Sound::Shotgn},
    {State::BspiAtk2, Sound::Plasma}, {State::CyberAtk2, Sound::Rlaunc}, {State::CyberAtk4, Sound::Rlaunc},
    {State::CyberAtk6, Sound::Rlaunc}, {State::PainAtk3, Sound::Sklatk},
};
// clang-format on

constexpr int poses_per_act = 12;
constexpr int last_pose_tics = 15;

const ThingInfo& thing_on_stage(const CastCall& cast, const Definitions& definitions) {
  return definitions.things[member_on_stage(cast).thing];
}

void strike(CastCall& cast, StateId pose, const Definitions& definitions) {
  cast.pose = pose.index;
  const int tics = definitions.states[pose].tics;
  cast.tics_left = tics == forever ? last_pose_tics : tics;
}

void begin(CastCall& cast, Act act, StateId pose, const Definitions& definitions) {
  cast.act = act;
  cast.poses_shown = 0;
  strike(cast, pose, definitions);
}

void play(Level& level, SoundId sound) {
  if (sound != no_sound) level.play_everywhere(sound);
}

void play_cue(const CastCall& cast, Level& level) {
  for (const Cue& cue : cues) {
    if (StateId(cue.pose).index == cast.pose) level.play_everywhere(cue.sound);
  }
}

void bring_on_next(CastCall& cast, Level& level) {
  cast.turn = (cast.turn + 1U) % std::size(cast_members);
  const ThingInfo& thing = thing_on_stage(cast, *level.definitions);
  play(level, thing.see_sound);
  begin(cast, Act::Walking, thing.see_state, *level.definitions);
}

// One that has both kinds of attack takes them in turn.
StateId choose_attack(CastCall& cast, const ThingInfo& thing) {
  const bool melee = thing.missile_state == null_state || (cast.prefers_melee && thing.melee_state != null_state);
  cast.prefers_melee = !cast.prefers_melee;
  return melee ? thing.melee_state : thing.missile_state;
}

}  // namespace

CastCall start_cast_call(const Definitions& definitions) {
  CastCall cast;
  strike(cast, thing_on_stage(cast, definitions).see_state, definitions);
  return cast;
}

void advance(CastCall& cast, Level& level, bool shot) {
  const Definitions& definitions = *level.definitions;
  const ThingInfo& thing = thing_on_stage(cast, definitions);
  if (shot && cast.act != Act::Dying) {
    play(level, thing.death_sound);
    return begin(cast, Act::Dying, thing.death_state, definitions);
  }
  if (cast.tics_left > 1) {
    --cast.tics_left;
    return;
  }

  const StateInfo& pose = pose_of(cast, definitions);
  if (pose.tics == forever || pose.next == null_state) return bring_on_next(cast, level);

  const bool act_is_over = ++cast.poses_shown >= poses_per_act;
  // The player's attack leads to standing still, where a monster's leads back to walking.
  const bool attack_is_over = pose.next == thing.see_state || pose.next == definitions.roles.player_standing;
  if (cast.act == Act::Attacking && (act_is_over || attack_is_over)) {
    begin(cast, Act::Walking, thing.see_state, definitions);
  } else if (cast.act == Act::Walking && act_is_over) {
    begin(cast, Act::Attacking, choose_attack(cast, thing), definitions);
  } else {
    strike(cast, pose.next, definitions);
  }
  play_cue(cast, level);
}

const CastMember& member_on_stage(const CastCall& cast) { return cast_members[cast.turn % std::size(cast_members)]; }

const StateInfo& pose_of(const CastCall& cast, const Definitions& definitions) {
  const StateId pose(cast.pose);
  return definitions.states[definitions.states.holds(pose) ? pose : null_state];
}

}  // namespace mesquite::games::sector::doom
