// What the user asked for, once the command line has been read.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "game/dedicated_server.hpp"
#include "game/probe.hpp"
#include "game/setup.hpp"
#include "render/surface.hpp"
#include "scene/viewport.hpp"
#include "terrain/build/recipe.hpp"

namespace mesquite::cli {

// Each command reads the part that it has options for.
struct Arguments {
  // What to load.
  std::string game;
  std::vector<std::string> files;  // Mods, and for `play` anything else, in load order.
  std::vector<std::string> demos;  // Paths, or "builtin:NAME".
  game::Setup setup;

  // How to draw.
  std::optional<scene::Viewport> size;
  bool classic = false;
  std::optional<render::Backend> renderer;
  std::size_t threads = 0;

  // Where results go.
  bool json = false;
  std::string output;

  struct Play {
    std::string record;
    std::string load;
    bool watch = false;
    bool time_demo = false;
    std::optional<bool> fullscreen;
    bool no_sound = false;
    bool no_music = false;
    std::optional<std::size_t> frames;
  } play;

  struct Verify {
    std::string against;
  } verify;

  struct Render {
    std::optional<std::size_t> tic;
    std::size_t from = 0;
    std::optional<std::size_t> to;
    std::optional<int> frame_rate;
    std::optional<int> steps_percent;  // How far the making of the frame has come.
  } render;

  struct Bench {
    bool no_draw = false;
    bool rgb = false;
    std::optional<std::size_t> tics;
  } bench;

  struct Run {
    std::optional<game::Point> at;
    std::optional<std::size_t> tics;
    std::string input;
    bool trace = false;
  } run;

  game::Shot shot;

  struct Sweep {
    std::string queries;
  } sweep;

  struct Serve {
    game::Hosting hosting;
    int bots = 0;
    std::optional<std::size_t> frames;
  } serve;

  struct Draw {
    bool bsp = false;
    bool no_things = false;
  } draw;

  struct Study {
    std::string file;
    std::string other;  // To compare it with.
    std::vector<std::string> entries;
    std::string function;
    bool recursive = false;
    bool tsv = false;
    bool raw = false;
    bool strict = false;
  } study;

  struct Nodes {
    std::string input;
    bool no_reject = false;
  } nodes;

  struct Terrain {
    terrain::Recipe recipe;
    std::string file;
    std::optional<int> window;
    std::optional<int> memory;
    std::optional<std::size_t> frames;
    bool fullscreen = false;
    bool tints_levels = false;
    bool is_paced = false;
  } terrain;
};

}  // namespace mesquite::cli
