// Compiling QuakeC, decompiling it, and seeing whether two programs do the same.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "study/code/decompile.hpp"
#include "vm/quakec/machine.hpp"

namespace mesquite::study {

// These throw std::runtime_error with fteqcc's words.
File compile_files(const std::vector<SourceFile>& files, std::string_view flags = {});
// After quakec/system.qc, in a file of that name.
File compile_source(std::string_view source, std::string_view flags = {}, const std::string& name = "trial.qc");
File recompile(const File& progs, std::string_view flags = {});

// All of its files, one after another.
std::string decompiled_text(const File& progs);

// The first field or global, by name, that differs between them. Empty if none does.
std::string difference_between(const vm::quakec::Machine& original, const vm::quakec::Machine& copy);

// Runs the program's `trial`. Its only builtins are these, `random` and `spawn`.
struct Trial {
  explicit Trial(const File& progs);

  vm::quakec::Machine machine;
  std::string printed;
};

inline constexpr std::string_view trial_builtins =
    "void(float f) say = #1001; void(string s) say_text = #1002; void(vector v) say_vector = #1003;\n";

}  // namespace mesquite::study
