#include "games/sector/heretic/tables/tables.hpp"

#include "games/sector/raven/raven_rules.hpp"
#include "games/sector/table_rows.hpp"

namespace mesquite::games::sector::heretic {
namespace {

// clang-format off
// Each weapon, and then each again with the Tome of Power.
constexpr WeaponInfo weapons[] = {
    {.raise_state = State::Staffup, .lower_state = State::Staffdown, .ready_state = State::Staffready,
     .attack_state = State::Staffatk1_1, .hold_state = State::Staffatk1_1},
    {.ammo = Ammo::Crystals, .raise_state = State::Goldwandup, .lower_state = State::Goldwanddown,
     .ready_state = State::Goldwandready, .attack_state = State::Goldwandatk1_1, .hold_state = State::Goldwandatk1_1},
    {.ammo = Ammo::Arrows, .raise_state = State::Crbowup, .lower_state = State::Crbowdown, .ready_state = State::Crbow1,
     .attack_state = State::Crbowatk1_1, .hold_state = State::Crbowatk1_1},
    {.ammo = Ammo::ClawOrbs, .raise_state = State::Blasterup, .lower_state = State::Blasterdown,
     .ready_state = State::Blasterready, .attack_state = State::Blasteratk1_1, .hold_state = State::Blasteratk1_3},
    {.ammo = Ammo::Runes, .raise_state = State::Hornrodup, .lower_state = State::Hornroddown,
     .ready_state = State::Hornrodready, .attack_state = State::Hornrodatk1_1, .hold_state = State::Hornrodatk1_1},
    {.ammo = Ammo::FlameOrbs, .raise_state = State::Phoenixup, .lower_state = State::Phoenixdown,
     .ready_state = State::Phoenixready, .attack_state = State::Phoenixatk1_1, .hold_state = State::Phoenixatk1_1},
    {.ammo = Ammo::Spheres, .raise_state = State::Maceup, .lower_state = State::Macedown,
     .ready_state = State::Maceready, .attack_state = State::Maceatk1_1, .hold_state = State::Maceatk1_2},
    {.raise_state = State::Gauntletup, .lower_state = State::Gauntletdown, .ready_state = State::Gauntletready,
     .attack_state = State::Gauntletatk1_1, .hold_state = State::Gauntletatk1_3},
    {.raise_state = State::Beakup, .lower_state = State::Beakdown, .ready_state = State::Beakready,
     .attack_state = State::Beakatk1_1, .hold_state = State::Beakatk1_1},
    {.raise_state = State::Staffup2, .lower_state = State::Staffdown2, .ready_state = State::Staffready2_1,
     .attack_state = State::Staffatk2_1, .hold_state = State::Staffatk2_1},
    {.ammo = Ammo::Crystals, .raise_state = State::Goldwandup, .lower_state = State::Goldwanddown,
     .ready_state = State::Goldwandready, .attack_state = State::Goldwandatk2_1, .hold_state = State::Goldwandatk2_1},
    {.ammo = Ammo::Arrows, .raise_state = State::Crbowup, .lower_state = State::Crbowdown, .ready_state = State::Crbow1,
     .attack_state = State::Crbowatk2_1, .hold_state = State::Crbowatk2_1},
    {.ammo = Ammo::ClawOrbs, .ammo_per_shot = 5, .raise_state = State::Blasterup, .lower_state = State::Blasterdown,
     .ready_state = State::Blasterready, .attack_state = State::Blasteratk2_1, .hold_state = State::Blasteratk2_3},
    {.ammo = Ammo::Runes, .ammo_per_shot = 5, .raise_state = State::Hornrodup, .lower_state = State::Hornroddown,
     .ready_state = State::Hornrodready, .attack_state = State::Hornrodatk2_1, .hold_state = State::Hornrodatk2_1},
    {.ammo = Ammo::FlameOrbs, .raise_state = State::Phoenixup, .lower_state = State::Phoenixdown,
     .ready_state = State::Phoenixready, .attack_state = State::Phoenixatk2_1, .hold_state = State::Phoenixatk2_2},
    {.ammo = Ammo::Spheres, .ammo_per_shot = 5, .raise_state = State::Maceup, .lower_state = State::Macedown,
     .ready_state = State::Maceready, .attack_state = State::Maceatk2_1, .hold_state = State::Maceatk2_1},
    {.raise_state = State::Gauntletup2, .lower_state = State::Gauntletdown2, .ready_state = State::Gauntletready2_1,
     .attack_state = State::Gauntletatk2_1, .hold_state = State::Gauntletatk2_3},
    {.raise_state = State::Beakup, .lower_state = State::Beakdown, .ready_state = State::Beakready,
     .attack_state = State::Beakatk2_1, .hold_state = State::Beakatk2_1},
};

constexpr Name8 sprite_names[] = {
    "IMPX", "ACLO", "PTN1", "SHLD", "SHD2", "BAGH", "SPMP", "INVS", "PTN2", "SOAR", "INVU", "PWBK", "EGGC", "EGGM",
    "FX01", "SPHL", "TRCH", "FBMB", "XPL1", "ATLP", "PPOD", "AMG1", "SPSH", "LVAS", "SLDG", "SKH1", "SKH2", "SKH3",
    "SKH4", "CHDL", "SRTC", "SMPL", "STGS", "STGL", "STCS", "STCL", "KFR1", "BARL", "BRPL", "MOS1", "MOS2", "WTRH",
    "HCOR", "KGZ1", "KGZB", "KGZG", "KGZY", "VLCO", "VFBL", "VTFB", "SFFI", "TGLT", "TELE", "STFF", "PUF3", "PUF4",
    "BEAK", "WGNT", "GAUN", "PUF1", "WBLS", "BLSR", "FX18", "FX17", "WMCE", "MACE", "FX02", "WSKL", "HROD", "FX00",
    "FX20", "FX21", "FX22", "FX23", "GWND", "PUF2", "WPHX", "PHNX", "FX04", "FX08", "FX09", "WBOW", "CRBW", "FX03",
    "BLOD", "PLAY", "FDTH", "BSKL", "CHKN", "MUMM", "FX15", "BEAS", "FRB1", "SNKE", "SNFX", "HEAD", "FX05", "FX06",
    "FX07", "CLNK", "WZRD", "FX11", "FX10", "KNIG", "SPAX", "RAXE", "SRCR", "FX14", "SOR2", "SDTH", "FX16", "MNTR",
    "FX12", "FX13", "AKYY", "BKYY", "CKYY", "AMG2", "AMM1", "AMM2", "AMC1", "AMC2", "AMS1", "AMS2", "AMP1", "AMP2",
    "AMB1", "AMB2",
};

constexpr SoundInfo sounds[] = {
    {"", 0, 0}, {"GLDHIT", 32, 2}, {"GNTFUL", 32, 0}, {"GNTHIT", 32, 0}, {"GNTPOW", 32, 0}, {"GNTACT", 32, 0},
    {"GNTUSE", 32, 0}, {"PHOSHT", 32, 2}, {"PHOHIT", 32, 0}, {"HEDAT1", 32, 1}, {"LOBSHT", 20, 2}, {"LOBHIT", 20, 2},
    {"LOBPOW", 20, 2}, {"HRNSHT", 32, 2}, {"HRNHIT", 32, 2}, {"HRNPOW", 32, 2}, {"RAMPHIT", 32, 2}, {"RAMRAIN", 10, 2},
    {"BOWSHT", 32, 2}, {"STFHIT", 32, 2}, {"STFPOW", 32, 2}, {"STFCRK", 32, 2}, {"IMPSIT", 32, 2}, {"IMPAT1", 32, 2},
    {"IMPAT2", 32, 2}, {"IMPDTH", 80, 2}, {"IMPSIT", 20, 2}, {"IMPPAI", 32, 2}, {"MUMSIT", 32, 2}, {"MUMAT1", 32, 2},
    {"MUMAT2", 32, 2}, {"MUMDTH", 80, 2}, {"MUMSIT", 20, 2}, {"MUMPAI", 32, 2}, {"MUMHED", 32, 2}, {"BSTSIT", 32, 2},
    {"BSTATK", 32, 2}, {"BSTDTH", 80, 2}, {"BSTACT", 20, 2}, {"BSTPAI", 32, 2}, {"CLKSIT", 32, 2}, {"CLKATK", 32, 2},
    {"CLKDTH", 80, 2}, {"CLKACT", 20, 2}, {"CLKPAI", 32, 2}, {"SNKSIT", 32, 2}, {"SNKATK", 32, 2}, {"SNKDTH", 80, 2},
    {"SNKACT", 20, 2}, {"SNKPAI", 32, 2}, {"KGTSIT", 32, 2}, {"KGTATK", 32, 2}, {"KGTAT2", 32, 2}, {"KGTDTH", 80, 2},
    {"KGTSIT", 20, 2}, {"KGTPAI", 32, 2}, {"WIZSIT", 32, 2}, {"WIZATK", 32, 2}, {"WIZDTH", 80, 2}, {"WIZACT", 20, 2},
    {"WIZPAI", 32, 2}, {"MINSIT", 32, 2}, {"MINAT1", 32, 2}, {"MINAT2", 32, 2}, {"MINAT3", 32, 2}, {"MINDTH", 80, 2},
    {"MINACT", 20, 2}, {"MINPAI", 32, 2}, {"HEDSIT", 32, 2}, {"HEDAT1", 32, 2}, {"HEDAT2", 32, 2}, {"HEDAT3", 32, 2},
    {"HEDDTH", 80, 2}, {"HEDACT", 20, 2}, {"HEDPAI", 32, 2}, {"SORZAP", 32, 2}, {"SORRISE", 32, 2}, {"SORSIT", 200, 2},
    {"SORATK", 32, 2}, {"SORACT", 200, 2}, {"SORPAI", 200, 2}, {"SORDSPH", 200, 2}, {"SORDEXP", 200, 2},
    {"SORDBON", 200, 2}, {"BSTSIT", 32, 2}, {"BSTATK", 32, 2}, {"SBTDTH", 80, 2}, {"SBTACT", 20, 2}, {"SBTPAI", 32, 2},
    {"PLROOF", 32, 2}, {"PLRPAI", 32, 2}, {"PLRDTH", 80, 2}, {"GIBDTH", 100, 2}, {"PLRWDTH", 80, 2},
    {"PLRCDTH", 100, 2}, {"ITEMUP", 32, 2}, {"WPNUP", 32, 2}, {"TELEPT", 50, 2}, {"DOROPN", 40, 2}, {"DORCLS", 40, 2},
    {"DORMOV", 40, 2}, {"ARTIUP", 32, 2}, {"SWITCH", 40, 2}, {"PSTART", 40, 2}, {"PSTOP", 40, 2}, {"STNMOV", 40, 2},
    {"CHICPAI", 32, 2}, {"CHICATK", 32, 2}, {"CHICDTH", 40, 2}, {"CHICACT", 32, 2}, {"CHICPK1", 32, 2},
    {"CHICPK2", 32, 2}, {"CHICPK3", 32, 2}, {"KEYUP", 50, 2}, {"RIPSLOP", 16, 2}, {"NEWPOD", 16, 0}, {"PODEXP", 40, 0},
    {"BOUNCE", 16, 2}, {"BSTATK", 16, 2}, {"LOBHIT", 16, 2}, {"BURN", 10, 2}, {"SPLASH", 10, 1}, {"GLOOP", 10, 2},
    {"RESPAWN", 10, 1}, {"BLSSHT", 32, 2}, {"BLSHIT", 32, 2}, {"CHAT", 100, 1}, {"ARTIUSE", 32, 1}, {"GFRAG", 100, 1},
    {"WATERFL", 16, 2}, {"WIND", 16, 1}, {"AMB1", 1, 1}, {"AMB2", 1, 1}, {"AMB3", 1, 1}, {"AMB4", 1, 1}, {"AMB5", 1, 1},
    {"AMB6", 1, 1}, {"AMB7", 1, 1}, {"AMB8", 1, 1}, {"AMB9", 1, 1}, {"AMB10", 1, 1}, {"AMB11", 1, 0},
};

constexpr std::pair<Thing, int> fast_missiles[] = {
    {Thing::GargoyleShot, 20}, {Thing::NitrogolemShot, 18}, {Thing::GreenAxe, 18}, {Thing::RedAxe, 18},
    {Thing::WeredragonShot, 20}, {Thing::DiscipleShot, 24}, {Thing::OphidianShot, 20}, {Thing::OphidianBigShot, 20},
    {Thing::IceBall, 20}, {Thing::LichFire, 18}, {Thing::MaulotaurShot, 26}, {Thing::FloorFire, 20},
    {Thing::SerpentShot, 28}, {Thing::DsparilShot, 28},
};

constexpr Animation animation_rows[] = {
    {false, "FLTWAWA1", "FLTWAWA3"}, {false, "FLTSLUD1", "FLTSLUD3"}, {false, "FLTTELE1", "FLTTELE4", 6},
    {false, "FLTFLWW1", "FLTFLWW3", 9}, {false, "FLTLAVA1", "FLTLAVA4"}, {false, "FLATHUH1", "FLATHUH4"},
    {true, "LAVAFL1", "LAVAFL3", 6}, {true, "WATRWAL1", "WATRWAL3", 4},
};

constexpr SwitchTextures switches[] = {{"SW1OFF", "SW1ON"}, {"SW2OFF", "SW2ON"}};

constexpr TerrainFlat terrains[] = {
    {"FLTWAWA1", Terrain::Water}, {"FLTFLWW1", Terrain::Water}, {"FLTLAVA1", Terrain::Lava},
    {"FLATHUH1", Terrain::Lava}, {"FLTSLUD1", Terrain::Sludge},
};
// clang-format on

constexpr Roles roles{
    .player = Thing::Player,
    .blood = Thing::Blood,
    .teleport_fog = Thing::TeleportFog,
    .teleport_destination = Thing::TeleportDestination,
    .teleport = Sound::Telept,
    .switch_click = Sound::Switch,
    .lift_start = Sound::Pstart,
    .plane_stop = Sound::Pstop,
    .plane_grind = Sound::Dormov,
    .lift_grind = Sound::Stnmov,
    .lift_creak = Sound::Stnmov,
    .stair_stop = Sound::Pstop,
};

}  // namespace

Tables original_tables() {
  return {.definitions = {.states = original_states(),
                          .things = original_things(),
                          .weapons = {std::begin(weapons), std::end(weapons)},
                          .sound_count = std::size(sounds),
                          .roles = roles,
                          .conventions = raven::conventions},
          .sprite_names = {std::begin(sprite_names), std::end(sprite_names)},
          .sounds = {std::begin(sounds), std::end(sounds)}};
}

Definitions with_fast_missiles(Definitions definitions) {
  for (const auto& [missile, speed] : fast_missiles) definitions.things[missile].speed = per_tic(speed);
  return definitions;
}

std::span<const Animation> animations() { return animation_rows; }

Scenery scenery_of(const scene::SectorArt& art) { return sector::scenery_of(art, "F_SKY1", switches, terrains); }

}  // namespace mesquite::games::sector::heretic
