#include <algorithm>

#include "fuzz/target.hpp"
#include "study/code/byte_code.hpp"
#include "study/code/decompile.hpp"
#include "support/acs_builder.hpp"
#include "support/quake_files.hpp"
#include "support/qvm_builder.hpp"
#include "support/random_qvm.hpp"

namespace mesquite::fuzz {
namespace {

void run_code_tools(ByteSpan input) {
  const File file = File::holding("program", copy_of(input));
  const std::optional<study::CodeKind> kind = study::kind_of_code(input);
  if (!kind) return;
  study::check_code(*kind, file);
  study::list_code(*kind, file, [](const study::Listing& /*listing*/) {});
  require(study::compare_code(*kind, file, file).empty(), "a program does not differ from itself");
  if (kind != study::CodeKind::QuakeC) return;
  for (const study::SourceFile& source : study::decompile(file, ignore_warning)) {
    require(!source.path.starts_with('/') && source.path.find("..") == std::string::npos, "a file stays in its folder");
    require(std::ranges::all_of(source.text, [](char each) { return each > 0 && each <= '~'; }), "source is ASCII");
  }
}

Seeds code_tools_seeds() {
  namespace acs = test::acs;
  Seeds seeds{test::qvm_file(test::random_qvm(0), formats::quake3::qvm_magic), test::qvm_file(test::random_qvm(1)),
              test::idle_progs(),
              acs::behavior({{.code = {acs::PushNumber, 0, acs::PrintString, acs::Timer, acs::IfGoto, acs::word(0)}}},
                            {"text"})};
  if (test::has_quakec_compiler()) {
    seeds.push_back(test::compile_quakec(
        "vector(float a) f = { do { if (a > 4 || random()) break; a += 1; } while (a); return self.origin * a; };"
        "void() trial = { while (vlen(f(1)) < 3) self.think(); };"));
  }
  return seeds;
}

}  // namespace

std::vector<Target> code_tool_targets() { return {{"code-tools", run_code_tools, code_tools_seeds}}; }

}  // namespace mesquite::fuzz
