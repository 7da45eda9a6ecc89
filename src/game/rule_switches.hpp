// The switches that any of the games takes.
#pragma once

#include <array>
#include <string_view>

namespace mesquite::game {

// A change to the rules. It is spelled -NAME or --NAME, and reaches the game in Setup::options.
struct RuleSwitch {
  std::string_view name;
  std::string_view help;
  std::string_view value;       // What it takes, if anything.
  bool alters_replays = false;  // Otherwise a demo holds it, and has the last word.
};

inline constexpr std::array<RuleSwitch, 16> rule_switches{{
    {.name = "fast", .help = "Monsters move and shoot faster"},
    {.name = "respawn", .help = "Monsters come back to life"},
    {.name = "nomonsters", .help = "No monsters"},
    {.name = "deathmatch", .help = "Deathmatch rules"},
    {.name = "altdeath", .help = "Deathmatch in which items come back"},
    {.name = "class",
     .help = "In Hexen: fighter, cleric or mage, or a list with one for each player",
     .value = "CLASS"},
    {.name = "randclass", .help = "In a Hexen deathmatch, a new class at each rebirth", .alters_replays = true},
    {.name = "timer",
     .help = "In a Hexen deathmatch, the time for each map",
     .value = "MINUTES",
     .alters_replays = true},
    {.name = "coop", .help = "Co-operative rules, in Quake"},
    {.name = "protocol", .help = "Quake's protocol: 15, 666 or 999; else the oldest that fits", .value = "N"},
    {.name = "longtics", .help = "Record turns at full precision"},
    {.name = "solo-net", .help = "Co-operative rules for one player", .alters_replays = true},
    {.name = "demoextend", .help = "A demo goes on past its first level", .alters_replays = true},
    {.name = "gameversion",
     .help = "The executable to behave as: 1.9, ultimate, final or final2",
     .value = "VERSION",
     .alters_replays = true},
    {.name = "vm",
     .help = "How Quake III's modules run: interpret, jit or native",
     .value = "WAY",
     .alters_replays = true},
    {.name = "trace-syscalls", .help = "Log each call that Quake III's modules make", .alters_replays = true},
}};

}  // namespace mesquite::game
