// What Quake III's server browser and console read.
#include <cstddef>
#include <string>
#include <string_view>

#include "fuzz/target.hpp"
#include "games/quake3/common/info_string.hpp"
#include "games/quake3/shell/browser/server_list.hpp"
#include "games/quake3/shell/scrollback.hpp"

namespace mesquite::fuzz {
namespace {

using namespace games::quake3;
using namespace std::string_view_literals;

void run_server_lists(ByteSpan input) {
  ServerList list = read_favourites(as_text(input));
  for (const net::Address& address : read_master_list(as_text(input))) list.add(address, as_text(input));
  require(read_favourites(favourites_text(list)).servers.size() == list.servers.size(), "favourites are read back");
  for (const ListedServer& server : list.servers)
    require(server.description().size() <= max_info_size, "a description fits the menus' buffer");
}

Seeds server_list_seeds() {
  return {copy_of("getserversExtResponse\\\x7f\0\0\x01\x6d\x38/0123456789abcdefxy\\EOT\0\0\0"sv),
          copy_of("\"127.0.0.1:27960\" \"Den\"\n\"[::1]:27961\" \"\"\n"sv)};
}

void run_scrollback(ByteSpan input) {
  constexpr std::size_t columns = 20;
  Scrollback scrollback;
  scrollback.print(as_text(input), 0);
  for (const Lettering& row : scrollback.last_rows(columns, 50)) {
    require(row.size() <= columns, "a row fits");
    for (const Letter letter : row) require(letter.colour < 8, "a colour exists");
  }
}

Seeds scrollback_seeds() { return {copy_of("[skipnotify]^1Sarge^7 was railed by ^^aSomeoneWithALongName\r\n^"sv)}; }

}  // namespace

std::vector<Target> quake3_shell_targets() {
  return {{"quake3-server-lists", run_server_lists, server_list_seeds},
          {"quake3-scrollback", run_scrollback, scrollback_seeds}};
}

}  // namespace mesquite::fuzz
