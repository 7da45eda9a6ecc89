#include "games/quake3/modules/loading.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <system_error>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "formats/quake3/qvm.hpp"
#include "vm/qvm/byte_code.hpp"
#include "vm/qvm/native.hpp"

namespace mesquite::games::quake3 {
namespace {

namespace fs = std::filesystem;
using Choice = MachineChoice::Kind;
using vm::qvm::Module;

#if defined(__aarch64__)
constexpr std::string_view library_ending = "aarch64.so";
#else
constexpr std::string_view library_ending = "x86_64.so";
#endif

// Debian cannot build byte code with free tools. In its place it puts a stub, which names a folder of libraries.
constexpr std::string_view stub_magic = "NTVE";

bool is_stub(const File& program) { return as_text(program.bytes).starts_with(stub_magic); }

// Empty unless it is a plain name, since any pk3 can hold a stub.
std::string folder_in_stub(const File& stub) {
  const std::string_view text = as_text(stub.bytes).substr(stub_magic.size());
  const std::string_view name = text.substr(0, text.find('\0'));
  const bool is_plain = std::ranges::all_of(name, [](char c) {
    return (c >= '0' && c <= '9') || (to_lower(c) >= 'a' && to_lower(c) <= 'z') || c == '-' || c == '_' || c == '.';
  });
  return is_plain && !name.starts_with('.') ? std::string(name) : std::string();
}

std::optional<fs::path> library_in(const GameFolder& folder, ModuleKind kind, const std::string& inner_folder = {}) {
  const std::string file = library_name(kind);
  for (const fs::path& place : folder.library_folders) {
    for (const fs::path& path : {place / inner_folder / file, place / file}) {
      if (std::error_code ignored; fs::is_regular_file(path, ignored)) return path;
    }
  }
  return std::nullopt;
}

bool has_any_library(const GameFolder& folder) {
  return std::ranges::any_of(std::array{ModuleKind::Game, ModuleKind::ClientGame, ModuleKind::Menus},
                             [&](ModuleKind kind) { return library_in(folder, kind).has_value(); });
}

class Finder {
 public:
  Finder(const Assets& assets, ModuleKind kind, Choice choice)
      : assets_(assets),
        kind_(kind),
        choice_(choice),
        name_(name_of(kind)),
        program_path_(fmt::format("vm/{}.qvm", name_)),
        program_(assets.files().find(program_path_)) {}

  // From the top down, so that a mod is never passed over in silence for the game beneath it.
  std::unique_ptr<Module> load() const {
    const auto folders = assets_.path().folders();
    for (const auto& folder : std::views::reverse(folders)) {
      if (std::unique_ptr<Module> module = load_from(*folder)) return module;
    }
    if (program_)
      throw DataError(program_->name, fmt::format("there is no {}{} to run in its place", name_, library_ending),
                      "Leave out --vm native.");
    throw DataError(folders.back()->name,
                    fmt::format("it has neither {} nor {}{}", program_path_, name_, library_ending),
                    "Check that all of the game's pk3 files are there.");
  }

 private:
  // Null if it has nothing of this module.
  std::unique_ptr<Module> load_from(const GameFolder& folder) const {
    const bool has_program = holds_program(folder);
    const bool has_stub = has_program && is_stub(*program_);
    if (has_program && !has_stub && choice_ != Choice::Native) return load_byte_code();
    if (const auto library = library_in(folder, kind_, has_stub ? folder_in_stub(*program_) : ""))
      return load_library(folder, *library);
    if (has_stub)
      throw DataError(program_->name,
                      fmt::format("it only stands in for the library {}{}, which is not there", name_, library_ending),
                      "Install Debian's package openarena, or use pk3 files from the game's own release.");
    if (has_program) {
      // Some mods have a library for the server alone.
      if (has_any_library(folder)) return load_byte_code();
      assets_.warn()(fmt::format("{} has no {}{}, so its {} is not used.", folder.name, name_, library_ending, name_));
    } else if (has_windows_library(folder)) {
      throw DataError(folder.name, fmt::format("its {} is only there as a Windows DLL", name_),
                      "Get a release of the mod that has byte code (.qvm) or a library for Linux.");
    }
    return nullptr;
  }

  std::unique_ptr<Module> load_byte_code() const {
    const formats::quake3::Qvm qvm = formats::quake3::read_qvm(*program_);
    const bool compiles = choice_ == Choice::Jit || (choice_ != Choice::Interpret && vm::qvm::has_jit);
    return compiles ? vm::qvm::load_compiled(qvm) : vm::qvm::load_interpreted(qvm);
  }

  std::unique_ptr<Module> load_library(const GameFolder& folder, const fs::path& library) const {
    if (choice_ == Choice::Interpret || choice_ == Choice::Jit)
      throw DataError(folder.name, fmt::format("its {} is a native library, and it has no byte code for it", name_),
                      folder.is_installed_game ? "Leave out --vm, or choose a mod that has byte code."
                                               : "If you trust it as you would any program, use --vm native.");
    if (choice_ != Choice::Native && !folder.is_installed_game)
      throw DataError(library.string(), "it is native code, which can do whatever you can on this computer",
                      "If you trust it, run it with --vm native.");
    return vm::qvm::load_native(map_file(library));
  }

  bool holds_program(const GameFolder& folder) const {
    if (!program_) return false;
    const SearchPath::Member* const member = assets_.path().pak_with(program_path_);
    if (member != nullptr && member->folder == &folder) return true;
    // A pure server hides loose files.
    const std::optional<File> loose = folder.loose_files.find(program_path_);
    return loose && loose->name == program_->name;
  }

  bool has_windows_library(const GameFolder& folder) const {
    const auto has_one = [&](const vfs::FileTree& files) { return !files.paths(name_ + "x", ".dll").empty(); };
    return has_one(folder.loose_files) ||
           std::ranges::any_of(folder.paks, [&](const auto& pak) { return has_one(pak->files()); });
  }

  const Assets& assets_;
  ModuleKind kind_;
  Choice choice_;
  std::string name_;
  std::string program_path_;
  std::optional<File> program_;
};

}  // namespace

std::string library_name(ModuleKind kind) { return fmt::format("{}{}", name_of(kind), library_ending); }

std::unique_ptr<Module> load_module(const Environment& environment, ModuleKind kind) {
  return Finder(*environment.assets, kind, environment.machine.kind).load();
}

}  // namespace mesquite::games::quake3
