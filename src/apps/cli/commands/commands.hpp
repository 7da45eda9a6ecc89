// The commands. Bad input leaves them as a DataError.
#pragma once

#include <cstdint>

#include "apps/cli/arguments.hpp"
#include "apps/cli/output/console.hpp"

namespace mesquite::cli {

// The exit status, from best to worst.
enum class Status : std::uint8_t { Done = 0, AnswerIsNo = 1, BadInput = 2 };

using Command = Status (*)(const Arguments& arguments, Console& console);

Status play(const Arguments& arguments, Console& console);
Status list_games(const Arguments& arguments, Console& console);
Status doctor(const Arguments& arguments, Console& console);

Status verify_demos(const Arguments& arguments, Console& console);
Status trace_demo(const Arguments& arguments, Console& console);
Status render_demo(const Arguments& arguments, Console& console);
Status bench_demo(const Arguments& arguments, Console& console);

Status serve(const Arguments& arguments, Console& console);

Status run_map(const Arguments& arguments, Console& console);
Status shoot_map(const Arguments& arguments, Console& console);
Status sweep_map(const Arguments& arguments, Console& console);
Status draw_map(const Arguments& arguments, Console& console);
Status build_nodes(const Arguments& arguments, Console& console);

Status inspect_file(const Arguments& arguments, Console& console);
Status list_entries(const Arguments& arguments, Console& console);
Status extract_entries(const Arguments& arguments, Console& console);
Status compare_files(const Arguments& arguments, Console& console);
Status check_files(const Arguments& arguments, Console& console);

Status disassemble_code(const Arguments& arguments, Console& console);
Status decompile_code(const Arguments& arguments, Console& console);

Status build_terrain(const Arguments& arguments, Console& console);
Status fly_terrain(const Arguments& arguments, Console& console);
Status bench_terrain(const Arguments& arguments, Console& console);

}  // namespace mesquite::cli
