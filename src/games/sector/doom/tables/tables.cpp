#include "games/sector/doom/tables/tables.hpp"

#include "games/sector/doom/tables/table_rows.hpp"

namespace mesquite::games::sector::doom {
namespace {

// clang-format off
constexpr WeaponInfo weapons[] = {
    {.raise_state = State::Punchup, .lower_state = State::Punchdown, .ready_state = State::Punch,
     .attack_state = State::Punch1},
    {.ammo = Ammo::Bullets, .raise_state = State::Pistolup, .lower_state = State::Pistoldown,
     .ready_state = State::Pistol, .attack_state = State::Pistol1, .flash_state = State::Pistolflash},
    {.ammo = Ammo::Shells, .raise_state = State::Sgunup, .lower_state = State::Sgundown, .ready_state = State::Sgun,
     .attack_state = State::Sgun1, .flash_state = State::Sgunflash1},
    {.ammo = Ammo::Bullets, .raise_state = State::Chainup, .lower_state = State::Chaindown, .ready_state = State::Chain,
     .attack_state = State::Chain1, .flash_state = State::Chainflash1},
    {.ammo = Ammo::Rockets, .raise_state = State::Missileup, .lower_state = State::Missiledown,
     .ready_state = State::Missile, .attack_state = State::Missile1, .flash_state = State::Missileflash1},
    {.ammo = Ammo::Cells, .raise_state = State::Plasmaup, .lower_state = State::Plasmadown,
     .ready_state = State::Plasma, .attack_state = State::Plasma1, .flash_state = State::Plasmaflash1},
    {.ammo = Ammo::Cells, .ammo_per_shot = 40, .raise_state = State::Bfgup, .lower_state = State::Bfgdown,
     .ready_state = State::Bfg, .attack_state = State::Bfg1, .flash_state = State::Bfgflash1},
    {.raise_state = State::Sawup, .lower_state = State::Sawdown, .ready_state = State::Saw, .attack_state = State::Saw1},
    {.ammo = Ammo::Shells, .ammo_per_shot = 2, .raise_state = State::Dsgunup, .lower_state = State::Dsgundown,
     .ready_state = State::Dsgun, .attack_state = State::Dsgun1, .flash_state = State::Dsgunflash1},
};

constexpr Name8 sprite_names[] = {
    "TROO", "SHTG", "PUNG", "PISG", "PISF", "SHTF", "SHT2", "CHGG", "CHGF", "MISG", "MISF", "SAWG", "PLSG", "PLSF",
    "BFGG", "BFGF", "BLUD", "PUFF", "BAL1", "BAL2", "PLSS", "PLSE", "MISL", "BFS1", "BFE1", "BFE2", "TFOG", "IFOG",
    "PLAY", "POSS", "SPOS", "VILE", "FIRE", "FATB", "FBXP", "SKEL", "MANF", "FATT", "CPOS", "SARG", "HEAD", "BAL7",
    "BOSS", "BOS2", "SKUL", "SPID", "BSPI", "APLS", "APBX", "CYBR", "PAIN", "SSWV", "KEEN", "BBRN", "BOSF", "ARM1",
    "ARM2", "BAR1", "BEXP", "FCAN", "BON1", "BON2", "BKEY", "RKEY", "YKEY", "BSKU", "RSKU", "YSKU", "STIM", "MEDI",
    "SOUL", "PINV", "PSTR", "PINS", "MEGA", "SUIT", "PMAP", "PVIS", "CLIP", "AMMO", "ROCK", "BROK", "CELL", "CELP",
    "SHEL", "SBOX", "BPAK", "BFUG", "MGUN", "CSAW", "LAUN", "PLAS", "SHOT", "SGN2", "COLU", "SMT2", "GOR1", "POL2",
    "POL5", "POL4", "POL3", "POL1", "POL6", "GOR2", "GOR3", "GOR4", "GOR5", "SMIT", "COL1", "COL2", "COL3", "COL4",
    "CAND", "CBRA", "COL6", "TRE1", "TRE2", "ELEC", "CEYE", "FSKU", "COL5", "TBLU", "TGRN", "TRED", "SMBT", "SMGT",
    "SMRT", "HDB1", "HDB2", "HDB3", "HDB4", "HDB5", "HDB6", "POB1", "POB2", "BRS1", "TLMP", "TLP2",
};

// The chaingun's own entry, which only patches use, plays the pistol's lump.
constexpr SoundInfo sounds[] = {
    {"NONE", 0}, {"PISTOL", 64}, {"SHOTGN", 64}, {"SGCOCK", 64}, {"DSHTGN", 64}, {"DBOPN", 64}, {"DBCLS", 64},
    {"DBLOAD", 64}, {"PLASMA", 64}, {"BFG", 64}, {"SAWUP", 64}, {"SAWIDL", 118}, {"SAWFUL", 64}, {"SAWHIT", 64},
    {"RLAUNC", 64}, {"RXPLOD", 70}, {"FIRSHT", 70}, {"FIRXPL", 70}, {"PSTART", 100}, {"PSTOP", 100}, {"DOROPN", 100},
    {"DORCLS", 100}, {"STNMOV", 119}, {"SWTCHN", 78}, {"SWTCHX", 78}, {"PLPAIN", 96}, {"DMPAIN", 96}, {"POPAIN", 96},
    {"VIPAIN", 96}, {"MNPAIN", 96}, {"PEPAIN", 96}, {"SLOP", 78}, {"ITEMUP", 78}, {"WPNUP", 78}, {"OOF", 96},
    {"TELEPT", 32}, {"POSIT1", 98}, {"POSIT2", 98}, {"POSIT3", 98}, {"BGSIT1", 98}, {"BGSIT2", 98}, {"SGTSIT", 98},
    {"CACSIT", 98}, {"BRSSIT", 94}, {"CYBSIT", 92}, {"SPISIT", 90}, {"BSPSIT", 90}, {"KNTSIT", 90}, {"VILSIT", 90},
    {"MANSIT", 90}, {"PESIT", 90}, {"SKLATK", 70}, {"SGTATK", 70}, {"SKEPCH", 70}, {"VILATK", 70}, {"CLAW", 70},
    {"SKESWG", 70}, {"PLDETH", 32}, {"PDIEHI", 32}, {"PODTH1", 70}, {"PODTH2", 70}, {"PODTH3", 70}, {"BGDTH1", 70},
    {"BGDTH2", 70}, {"SGTDTH", 70}, {"CACDTH", 70}, {"SKLDTH", 70}, {"BRSDTH", 32}, {"CYBDTH", 32}, {"SPIDTH", 32},
    {"BSPDTH", 32}, {"VILDTH", 32}, {"KNTDTH", 32}, {"PEDTH", 32}, {"SKEDTH", 32}, {"POSACT", 120}, {"BGACT", 120},
    {"DMACT", 120}, {"BSPACT", 100}, {"BSPWLK", 100}, {"VILACT", 100}, {"NOWAY", 78}, {"BAREXP", 60}, {"PUNCH", 64},
    {"HOOF", 70}, {"METAL", 70}, {"PISTOL", 64}, {"TINK", 60}, {"BDOPN", 100}, {"BDCLS", 100}, {"ITMBK", 100},
    {"FLAME", 32}, {"FLAMST", 32}, {"GETPOW", 60}, {"BOSPIT", 70}, {"BOSCUB", 70}, {"BOSSIT", 70}, {"BOSPN", 70},
    {"BOSDTH", 70}, {"MANATK", 70}, {"MANDTH", 70}, {"SSSIT", 70}, {"SSDTH", 70}, {"KEENPN", 70}, {"KEENDT", 70},
    {"SKEACT", 70}, {"SKESIT", 70}, {"SKEATK", 70}, {"RADIO", 60},
};

constexpr Name8 music_names[] = {
    "", "E1M1", "E1M2", "E1M3", "E1M4", "E1M5", "E1M6", "E1M7", "E1M8", "E1M9", "E2M1", "E2M2", "E2M3", "E2M4", "E2M5",
    "E2M6", "E2M7", "E2M8", "E2M9", "E3M1", "E3M2", "E3M3", "E3M4", "E3M5", "E3M6", "E3M7", "E3M8", "E3M9", "INTER",
    "INTRO", "BUNNY", "VICTOR", "INTROA", "RUNNIN", "STALKS", "COUNTD", "BETWEE", "DOOM", "THE_DA", "SHAWN", "DDTBLU",
    "IN_CIT", "DEAD", "STLKS2", "THEDA2", "DOOM2", "DDTBL2", "RUNNI2", "DEAD2", "STLKS3", "ROMERO", "SHAWN2", "MESSAG",
    "COUNT2", "DDTBL3", "AMPIE", "THEDA3", "ADRIAN", "MESSG2", "ROMER2", "TENSE", "SHAWN3", "OPENIN", "EVIL", "ULTIMA",
    "READ_M", "DM2TTL", "DM2INT",
};

constexpr decltype(Tables::par_times) par_times{{
    {0, 30, 90, 120, 120, 90, 150, 120, 120, 270, 90, 210, 150, 150, 150, 210, 150, 420, 150, 210, 150, 240, 150, 180,
     150, 150, 300, 330, 420, 300, 180, 120, 30},
    {0, 30, 75, 120, 90, 165, 180, 180, 30, 165},
    {0, 90, 90, 90, 120, 90, 360, 240, 30, 170},
    {0, 90, 45, 90, 150, 90, 90, 165, 30, 135},
}};

constexpr Animation animation_rows[] = {
    {false, "NUKAGE1", "NUKAGE3"}, {false, "FWATER1", "FWATER4"}, {false, "SWATER1", "SWATER4"},
    {false, "LAVA1", "LAVA4"}, {false, "BLOOD1", "BLOOD3"}, {false, "RROCK05", "RROCK08"},
    {false, "SLIME01", "SLIME04"}, {false, "SLIME05", "SLIME08"}, {false, "SLIME09", "SLIME12"},
    {true, "BLODGR1", "BLODGR4"}, {true, "SLADRIP1", "SLADRIP3"}, {true, "BLODRIP1", "BLODRIP4"},
    {true, "FIREWALA", "FIREWALL"}, {true, "GSTFONT1", "GSTFONT3"}, {true, "FIRELAV3", "FIRELAVA"},
    {true, "FIREMAG1", "FIREMAG3"}, {true, "FIREBLU1", "FIREBLU2"}, {true, "ROCKRED1", "ROCKRED3"},
    {true, "BFALL1", "BFALL4"}, {true, "SFALL1", "SFALL4"}, {true, "WFALL1", "WFALL4"}, {true, "DBRAIN1", "DBRAIN4"},
};

constexpr SwitchTextures switch_rows[] = {
    {"SW1BRCOM", "SW2BRCOM", 1}, {"SW1BRN1", "SW2BRN1", 1}, {"SW1BRN2", "SW2BRN2", 1}, {"SW1BRNGN", "SW2BRNGN", 1},
    {"SW1BROWN", "SW2BROWN", 1}, {"SW1COMM", "SW2COMM", 1}, {"SW1COMP", "SW2COMP", 1}, {"SW1DIRT", "SW2DIRT", 1},
    {"SW1EXIT", "SW2EXIT", 1}, {"SW1GRAY", "SW2GRAY", 1}, {"SW1GRAY1", "SW2GRAY1", 1}, {"SW1METAL", "SW2METAL", 1},
    {"SW1PIPE", "SW2PIPE", 1}, {"SW1SLAD", "SW2SLAD", 1}, {"SW1STARG", "SW2STARG", 1}, {"SW1STON1", "SW2STON1", 1},
    {"SW1STON2", "SW2STON2", 1}, {"SW1STONE", "SW2STONE", 1}, {"SW1STRTN", "SW2STRTN", 1}, {"SW1BLUE", "SW2BLUE", 2},
    {"SW1CMT", "SW2CMT", 2}, {"SW1GARG", "SW2GARG", 2}, {"SW1GSTON", "SW2GSTON", 2}, {"SW1HOT", "SW2HOT", 2},
    {"SW1LION", "SW2LION", 2}, {"SW1SATYR", "SW2SATYR", 2}, {"SW1SKIN", "SW2SKIN", 2}, {"SW1VINE", "SW2VINE", 2},
    {"SW1WOOD", "SW2WOOD", 2}, {"SW1PANEL", "SW2PANEL", 3}, {"SW1ROCK", "SW2ROCK", 3}, {"SW1MET2", "SW2MET2", 3},
    {"SW1WDMET", "SW2WDMET", 3}, {"SW1BRIK", "SW2BRIK", 3}, {"SW1MOD1", "SW2MOD1", 3}, {"SW1ZIM", "SW2ZIM", 3},
    {"SW1STON6", "SW2STON6", 3}, {"SW1TEK", "SW2TEK", 3}, {"SW1MARB", "SW2MARB", 3}, {"SW1SKULL", "SW2SKULL", 3},
};
// clang-format on

constexpr Roles roles{
    .player = Thing::Player,
    .blood = Thing::Blood,
    .teleport_fog = Thing::TeleportFog,
    .teleport_destination = Thing::TeleportDestination,
    .player_standing = State::Play,
    .player_running = State::PlayRun1,
    .crushed_corpse = State::Gibs,
    .hard_landing = Sound::Oof,
    .blocked_use = Sound::Noway,
    .teleport = Sound::Telept,
    .switch_click = Sound::Swtchn,
    .lift_start = Sound::Pstart,
    .plane_stop = Sound::Pstop,
    .plane_grind = Sound::Stnmov,
    .lift_grind = Sound::Stnmov,
    .floor_stop = Sound::Pstop,
};

}  // namespace

Tables original_tables() {
  return {.definitions = {.states = original_states(),
                          .things = original_things(),
                          .weapons = {std::begin(weapons), std::end(weapons)},
                          .sound_count = std::size(sounds),
                          .roles = roles},
          .sprite_names = {std::begin(sprite_names), std::end(sprite_names)},
          .sounds = {std::begin(sounds), std::end(sounds)},
          .music_names = {std::begin(music_names), std::end(music_names)},
          .par_times = par_times};
}

Definitions with_fast_monsters(Definitions definitions) {
  for (StateId state = State::SargRun1; state <= StateId(State::SargPain2); ++state.index)
    definitions.states[state].tics >>= 1;
  for (const Thing shot : {Thing::ImpShot, Thing::CacodemonShot, Thing::BaronShot})
    definitions.things[shot].speed = (20_fx).raw;
  return definitions;
}

std::span<const Animation> animations() { return animation_rows; }
std::span<const SwitchTextures> switches() { return switch_rows; }

}  // namespace mesquite::games::sector::doom
