#include "games/sector/strife/tables/tables.hpp"

namespace mesquite::games::sector::strife {
namespace {

// clang-format off
constexpr WeaponInfo weapons[] = {
  {.raise_state = State::FistUp, .lower_state = State::FistDown, .ready_state = State::FistReady,
   .attack_state = State::FistFire1},
  {.ammo = Ammo::ElectricBolts, .raise_state = State::CrossbowUp, .lower_state = State::CrossbowDown,
   .ready_state = State::CrossbowReady, .attack_state = State::CrossbowFire1},
  {.ammo = Ammo::Bullets, .raise_state = State::AssaultGunUp, .lower_state = State::AssaultGunDown,
   .ready_state = State::AssaultGunReady, .attack_state = State::AssaultGunFire1},
  {.ammo = Ammo::Missiles, .raise_state = State::LauncherUp, .lower_state = State::LauncherDown,
   .ready_state = State::LauncherReady, .attack_state = State::LauncherFire1},
  {.ammo = Ammo::Grenades, .raise_state = State::GrenadierUp, .lower_state = State::GrenadierDown,
   .ready_state = State::GrenadierReady, .attack_state = State::GrenadierFire1, .flash_state = State::GrenadierFlash},
  {.ammo = Ammo::Cells, .raise_state = State::FlamethrowerUp, .lower_state = State::FlamethrowerDown,
   .ready_state = State::FlamethrowerReady1, .attack_state = State::FlamethrowerFire1},
  {.ammo = Ammo::Cells, .ammo_per_shot = 20, .raise_state = State::MaulerUp, .lower_state = State::MaulerDown,
   .ready_state = State::MaulerReady1, .attack_state = State::MaulerFire1},
  {.raise_state = State::SigilUp, .lower_state = State::SigilDown, .ready_state = State::SigilReady,
   .attack_state = State::SigilFire1, .flash_state = State::SigilFlash1},
  {.ammo = Ammo::PoisonBolts, .raise_state = State::PoisonBowUp, .lower_state = State::PoisonBowDown,
   .ready_state = State::PoisonBowReady, .attack_state = State::PoisonBowFire1},
  {.ammo = Ammo::Phosphorus, .raise_state = State::IncendiaryUp, .lower_state = State::IncendiaryDown,
   .ready_state = State::IncendiaryReady, .attack_state = State::IncendiaryFire1,
   .flash_state = State::IncendiaryFlash},
  {.ammo = Ammo::Cells, .ammo_per_shot = 30, .raise_state = State::TorpedoerUp, .lower_state = State::TorpedoerDown,
   .ready_state = State::TorpedoerReady1, .attack_state = State::TorpedoerFire1},
};

constexpr Name8 sprite_rows[] = {
  "PLAY", "PNCH", "WAVE", "RBPY", "TRGT", "XBOW", "MMIS", "RIFG", "RIFF", "FLMT", "FLMF", "BLST", "BLSF", "GREN",
  "GREF", "SIGH", "SIGF", "POW1", "POW2", "POW3", "ZAP1", "SPRY", "BLOD", "PUFY", "SHT1", "SHT2", "GRIN", "GRAP",
  "UBAM", "BNG2", "BNG4", "BNG3", "FLBE", "XPRK", "OCLW", "CCLW", "TEND", "MICR", "MISS", "AROW", "ARWP", "TORP",
  "THIT", "TWAV", "MISL", "TFOG", "IFOG", "SHRD", "RGIB", "MRYS", "MRNO", "MRST", "MRLK", "MRBD", "MRPN", "MRGT",
  "BURN", "DISR", "PEAS", "GIBS", "AGRD", "ARMR", "SACR", "TNK1", "TNK2", "TNK3", "TNK4", "TNK5", "TNK6", "NEAL",
  "BEGR", "HMN1", "LEDR", "LEAD", "ROB1", "PGRD", "ROB2", "MLDR", "ORCL", "PRST", "PDED", "ALN1", "AL1P", "NODE",
  "MTHD", "MNAM", "MNAL", "MDTH", "NEST", "PODD", "ZAP6", "ZOT3", "ZAP7", "ZOT1", "ZAP5", "ZOT2", "SEWR", "SPID",
  "ROB3", "RBB3", "PRGR", "BASE", "FRBL", "KLAX", "TURT", "BALL", "PSTN", "SECR", "TARG", "RING", "EARS", "COMM",
  "BOOM", "RATT", "HOGN", "DEAD", "SBAN", "BOTR", "HATR", "TOPR", "COUP", "BUBB", "BUBF", "BUBC", "ASPR", "SPDL",
  "TOKN", "OTOK", "HELT", "GUNT", "FULL", "MEAT", "JUNK", "FFOT", "DIE1", "BEAC", "ARM1", "ARM2", "BARW", "BART",
  "LAMP", "LANT", "BARL", "BOWL", "BRAZ", "TRCH", "LTRH", "LMPC", "LOGS", "TRHO", "WATR", "MUGG", "FUSL", "CRD1",
  "CRD2", "TPAS", "KY1G", "KY2S", "KY3B", "HAND", "CRYS", "PRIS", "PWR1", "PWR2", "PWR3", "ORAC", "GYID", "FUBR",
  "WARE", "RCRY", "BCRY", "CHAP", "TUNL", "BLTK", "SECK", "MINE", "REBL", "PROC", "ANKH", "GOID", "STMP", "MDKT",
  "COIN", "CRED", "SACK", "CHST", "SHD1", "MASK", "UNIF", "OFIC", "PMAP", "PMUP", "BLIT", "BBOX", "MSSL", "ROKT",
  "BRY1", "CPAC", "PQRL", "XQRL", "GRN1", "GRN2", "BKPK", "RELC", "RIFL", "FLAM", "BFLM", "MMSL", "TRPD", "GRND",
  "CBOW", "SIGL", "LITE", "CNDL", "CLBR", "LITS", "LITB", "LITG", "ROK1", "ROK2", "ROK3", "ROK4", "LOGG", "RUB1",
  "RUB2", "RUB3", "RUB4", "RUB5", "RUB6", "RUB7", "RUB8", "CHAN", "STAT", "DSTA", "CRAB", "CAGE", "TREE", "TRE1",
  "BUSH", "SHRB", "STAK", "BAR1", "VASE", "STOL", "POT1", "TUB1", "ANVL", "TLMP", "TRAY", "APOW", "AFED", "DRIP",
  "CDRP", "SPLH", "WTFT", "HERT", "TELP", "MONI", "STEL", "STLA", "STLE", "HUGE", "STLG",
};

constexpr SoundInfo sound_rows[] = {
  {"NONE", 0}, {"SWISH", 64}, {"MEATHT", 64}, {"MTALHT", 64}, {"WPNUP", 78}, {"RIFLE", 64}, {"MISLHT", 64},
  {"BAREXP", 32}, {"FLBURN", 64}, {"FLIDL", 118}, {"AGRSEE", 98}, {"PLPAIN", 96}, {"PCRUSH", 96}, {"PESPNA", 98},
  {"PESPNB", 98}, {"PESPNC", 98}, {"PESPND", 98}, {"AGRDPN", 98}, {"PLDETH", 32}, {"PLXDTH", 32}, {"SLOP", 78},
  {"REBDTH", 98}, {"AGRDTH", 98}, {"LGFIRE", 211}, {"SMFIRE", 211}, {"ALARM", 210}, {"DRLMTO", 98}, {"DRLMTC", 98},
  {"DRSMTO", 98}, {"DRSMTC", 98}, {"DRLWUD", 98}, {"DRSWUD", 98}, {"DRSTON", 98}, {"BDOPN", 98}, {"BDCLS", 98},
  {"SWTCHN", 78}, {"SWBOLT", 98}, {"SWSCAN", 98}, {"YEAH", 10}, {"MASK", 210}, {"PSTART", 100}, {"PSTOP", 100},
  {"ITEMUP", 78}, {"BGLASS", 200}, {"WRIVER", 201}, {"WFALL", 201}, {"WDRIP", 201}, {"WSPLSH", 95}, {"REBACT", 200},
  {"AGRAC1", 98}, {"AGRAC2", 98}, {"AGRAC3", 98}, {"AGRAC4", 98}, {"AMBPPL", 218}, {"AMBBAR", 218}, {"TELEPT", 32},
  {"RATACT", 99}, {"ITMBK", 100}, {"XBOW", 99}, {"BURNME", 95}, {"OOF", 96}, {"WBRLDT", 98}, {"PSDTHA", 109},
  {"PSDTHB", 109}, {"PSDTHC", 109}, {"RB2PN", 96}, {"RB2DTH", 32}, {"RB2SEE", 98}, {"RB2ACT", 98}, {"FIRXPL", 70},
  {"STNMOV", 100}, {"NOWAY", 78}, {"RLAUNC", 64}, {"RFLITE", 65}, {"RADIO", 60}, {"PULCHN", 98}, {"SWKNOB", 98},
  {"KEYCRD", 98}, {"SWSTON", 98}, {"SNTSEE", 98}, {"SNTDTH", 98}, {"SNTACT", 98}, {"PGRDAT", 64}, {"PGRSEE", 90},
  {"PGRDPN", 96}, {"PGRDTH", 32}, {"PGRACT", 120}, {"PROTON", 64}, {"PROTFL", 64}, {"PLASMA", 64}, {"DSRPTR", 30},
  {"REAVAT", 64}, {"REVBLD", 64}, {"REVSEE", 90}, {"REAVPN", 96}, {"REVDTH", 32}, {"REVACT", 120}, {"SPISIT", 90},
  {"SPDWLK", 65}, {"SPIDTH", 32}, {"SPDATK", 32}, {"CHANT", 218}, {"STATIC", 32}, {"CHAIN", 70}, {"TEND", 100},
  {"PHOOT", 32}, {"EXPLOD", 32}, {"SIGIL", 32}, {"SGLHIT", 32}, {"SIGLUP", 32}, {"PRGPN", 96}, {"PROGAC", 120},
  {"LORPN", 96}, {"LORSEE", 90}, {"DIFOOL", 32}, {"INQDTH", 32}, {"INQACT", 98}, {"INQSEE", 90}, {"INQJMP", 65},
  {"AMALN1", 99}, {"AMALN2", 99}, {"AMALN3", 99}, {"AMALN4", 99}, {"AMALN5", 99}, {"AMALN6", 99}, {"MNALSE", 64},
  {"ALNSEE", 64}, {"ALNPN", 96}, {"ALNACT", 120}, {"ALNDTH", 32}, {"MNALDT", 32}, {"REACTR", 31}, {"AIRLCK", 98},
  {"DRCHNO", 98}, {"DRCHNC", 98}, {"VALVE", 98},
};

constexpr Animation animation_rows[] = {
  {false, "F_SCANR5", "F_SCANR8", 4}, {false, "F_WATR01", "F_WATR03", 8}, {false, "F_PWATR1", "F_PWATR3", 11},
  {false, "F_SCANR1", "F_SCANR4", 4}, {true, "SCAN05", "SCAN08", 4}, {true, "SWTRMG01", "SWTRMG03", 4},
  {true, "SCAN01", "SCAN04", 4}, {true, "COMP01", "COMP04", 4}, {true, "COMP05", "COMP08", 6},
  {true, "COMP09", "COMP12", 11}, {true, "COMP13", "COMP16", 12}, {true, "COMP17", "COMP20", 12},
  {true, "COMP21", "COMP24", 12}, {true, "COMP25", "COMP28", 12}, {true, "COMP29", "COMP32", 12},
  {true, "COMP33", "COMP37", 12}, {true, "COMP38", "COMP41", 12}, {true, "COMP42", "COMP49", 10},
  {true, "BRKGRY13", "BRKGRY16", 10}, {true, "BRNSCN01", "BRNSCN04", 10}, {true, "CONCRT09", "CONCRT12", 11},
  {true, "CONCRT22", "CONCRT25", 11}, {true, "WALPMP01", "WALPMP02", 16}, {true, "WALTEK16", "WALTEK17", 8},
  {true, "FORCE01", "FORCE04", 4}, {true, "FORCE05", "FORCE08", 4}, {true, "FAN01", "FAN02", 4},
  {false, "P_VWATR1", "F_VWATR3", 4}, {false, "F_HWATR1", "F_HWATR3", 4}, {false, "F_TELE1", "F_TELE2", 4},
  {false, "F_FAN1", "F_FAN2", 4}, {false, "F_CONVY1", "F_CONVY2", 4}, {false, "F_RDALN1", "F_RDALN4", 4},
};

constexpr TerrainFlat terrain_rows[] = {
  {"F_WATR01", Terrain::Water}, {"F_WATR02", Terrain::Water}, {"F_WATR03", Terrain::Water},
  {"P_VWATR1", Terrain::Water}, {"F_VWATR2", Terrain::Water}, {"F_VWATR3", Terrain::Water},
  {"F_HWATR1", Terrain::Water}, {"F_HWATR2", Terrain::Water}, {"F_HWATR3", Terrain::Water},
  {"F_PWATR1", Terrain::Sludge}, {"F_PWATR2", Terrain::Sludge}, {"F_PWATR3", Terrain::Sludge},
};

constexpr Switch switch_rows[] = {
  {"GLASS01", "GLASS02", Sound::Bglass}, {"GLASS03", "GLASS04", Sound::Bglass}, {"GLASS05", "GLASS06", Sound::Bglass},
  {"GLASS07", "GLASS08", Sound::Bglass}, {"GLASS17", "GLASS18", Sound::Bglass}, {"GLASS19", "GLASS20", Sound::Bglass},
  {"SWKNOB01", "SWKNOB02", Sound::Swknob}, {"SWLITE01", "SWLITE02"}, {"SWCHN01", "SWCHN02", Sound::Pulchn},
  {"COMP01", "COMP04B", Sound::Bglass}, {"COMP05", "COMP12B", Sound::Bglass}, {"COMP09", "COMP12B", Sound::Bglass},
  {"COMP12", "COMP04B", Sound::Bglass}, {"COMP13", "COMP12B", Sound::Bglass}, {"COMP17", "COMP20B", Sound::Bglass},
  {"COMP21", "COMP28B", Sound::Bglass}, {"WALTEK09", "WALTEKB1"}, {"WALTEK10", "WALTEKB1"}, {"WALTEK15", "WALTEKB1"},
  {"SWFORC01", "SWFORC02"}, {"SWEXIT01", "SWEXIT02"}, {"DORSBK01", "DORSBK02", Sound::Swston}, {"SWSLD01", "SWSLD02"},
  {"DORWS04", "DORWS05", Sound::Swbolt}, {"SWIRON01", "SWIRON02"}, {"GLASS09", "GLASS10", Sound::Bglass},
  {"GLASS11", "GLASS12", Sound::Bglass}, {"GLASS13", "GLASS14", Sound::Bglass}, {"GLASS15", "GLASS16", Sound::Bglass},
  {"SWFORC03", "SWFORC04"}, {"SWCIT01", "SWCIT02"}, {"SWTRMG01", "SWTRMG04"}, {"SWMETL01", "SWMETL02"},
  {"SWWOOD01", "SWWOOD02"}, {"SWTKBL01", "SWTKBL02"}, {"AZWAL21", "AZWAL22"}, {"SWINDT01", "SWINDT02"},
  {"SWRUST01", "SWRUST02"}, {"SWCHAP01", "SWCHAP02"}, {"SWALIN01", "SWALIN02"}, {"SWWALG01", "SWWALG02"},
  {"SWWALG03", "SWWALG04"}, {"SWTRAM01", "SWTRAM02"}, {"SWTRAM03", "SWTRAM04"}, {"SWORC01", "SWORC02"},
  {"SWBRIK01", "SWBRIK02"}, {"SWIRON03", "SWIRON04"}, {"SWIRON05", "SWIRON06"}, {"SWIRON07", "SWIRON08"},
  {"SWCARD01", "SWCARD02", Sound::Keycrd}, {"SWSIGN01", "SWSIGN02"}, {"SWLEV01", "SWLEV02"}, {"SWLEV03", "SWLEV04"},
  {"SWLEV05", "SWLEV06"}, {"SWBRN01", "SWBRN02", Sound::Keycrd}, {"SWPIP01", "SWPIP02", Sound::Valve},
  {"SWPALM01", "SWPALM02", Sound::Swscan}, {"SWKNOB03", "SWKNOB04", Sound::Swknob}, {"ALTSW01", "ALTSW02"},
  {"COMP25", "COMP28B", Sound::Bglass}, {"COMP29", "COMP20B", Sound::Bglass}, {"COMP33", "COMP50", Sound::Bglass},
  {"COMP42", "COMP51", Sound::Bglass}, {"GODSCRN1", "GODSCRN2", Sound::Difool}, {"ALIEN04", "ALIEN05"},
  {"CITADL04", "CITADL05"}, {"SWITE03", "SWITE04"}, {"SWTELP01", "SWTELP02"}, {"BRNSCN01", "BRNSCN05", Sound::Firxpl},
};
// clang-format on

constexpr Roles roles{
    .player = Thing::Player,
    .blood = Thing::Blood,
    .teleport_fog = Thing::TeleportFog,
    .teleport_destination = Thing::TeleportDestination,
    .player_standing = State::Player,
    .player_running = State::PlayerRun1,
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

constexpr Conventions conventions{
    .step_height = 16_fx, .float_speed = 5_fx, .hurries_missiles = false, .rising_ceilings_can_block = false};

struct Run {
  StateId first;
  StateId last;
};

constexpr Run acolyte_fighting{State::AcolyteRun1, State::AcolytePain};
constexpr Run others_fighting[] = {{State::ReaverMelee1, State::ReaverPain1},
                                   {State::TurretAttack1, State::TurretAttack2},
                                   {State::CrusaderAttack1, State::CrusaderPain},
                                   {State::StalkerRun1, State::StalkerMelee2}};

void scale_tics(Definitions& definitions, Run run, int halves) {
  for (StateId state = run.first; state <= run.last; ++state.index)
    definitions.states[state].tics = definitions.states[state].tics * halves / 2;
}

}  // namespace

Definitions definitions_for(Tempo tempo) {
  Definitions definitions{.states = original_states(),
                          .things = original_things(),
                          .weapons = {std::begin(weapons), std::end(weapons)},
                          .sound_count = std::size(sound_rows),
                          .roles = roles,
                          .conventions = conventions};
  if (tempo == Tempo::Usual) return definitions;
  const int halves = tempo == Tempo::Slow ? 4 : 1;
  scale_tics(definitions, acolyte_fighting, halves);
  if (tempo == Tempo::Slow) {
    for (const Run& run : others_fighting) scale_tics(definitions, run, halves);
  }
  // Rogue scaled this speed as if it were a duration.
  int& seeking = definitions.things[Thing::BishopMissile].speed;
  seeking = seeking * halves / 2;
  return definitions;
}

std::span<const Name8> sprite_names() { return sprite_rows; }
std::span<const SoundInfo> sounds() { return sound_rows; }
std::span<const Animation> animations() { return animation_rows; }
std::span<const TerrainFlat> terrains() { return terrain_rows; }
std::span<const Switch> switches() { return switch_rows; }

}  // namespace mesquite::games::sector::strife
