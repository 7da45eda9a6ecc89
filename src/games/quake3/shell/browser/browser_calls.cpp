#include "games/quake3/shell/browser/browser_calls.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace mesquite::games::quake3 {
namespace {

using vm::qvm::Call;
using vm::qvm::Word;

// clang-format off
enum Number : std::uint8_t {
  PingsInUse = 46, ForgetPing, PingTime, PingInfo,
  ServerCount = 65, ServerAddress, ServerInfo, MarkVisible, KeepPinging, ResetPings, LoadLists, StoreLists, AddServer,
  RemoveServer,
  ServerStatus = 82, ServerPing, IsVisible, CompareServers,
};
// clang-format on

Word answer_ping(const Browser& browser, const Call& call) {
  const Browser::Ping* const ping = browser.ping(call.integer(0));
  if (call.number == PingInfo) {
    call.write_text(1, call.integer(2), ping != nullptr ? ping->info : "");
  } else {
    call.write_text(1, call.integer(2), ping != nullptr ? ping->address.text() : "");
    call.write<std::int32_t>(3, ping != nullptr ? browser.round_trip(*ping) : 0);
  }
  return 0;
}

// With no buffer the request is dropped, and with no address all are.
Word answer_status(Browser& browser, const Call& call) {
  const std::optional<net::Address> address = call.text(0).empty() ? std::nullopt : browser.resolve(call.text(0));
  if (!address || call.is_null(1)) {
    browser.forget_status(address);
    return 0;
  }
  const std::optional<std::string> status = browser.status_of(*address);
  if (status) call.write_text(1, call.integer(2), *status);
  return status ? 1 : 0;
}

Word answer_server(ListedServer* server, const Call& call) {
  if (call.number == ServerPing) return server != nullptr ? server->ping : ListedServer::not_pinged;
  if (call.number == IsVisible) return server != nullptr && server->is_visible ? 1 : 0;
  std::string text;
  if (server != nullptr) text = call.number == ServerInfo ? server->description() : server->address.text();
  call.write_text(2, call.integer(3), text);
  return 0;
}

Word compare(ServerList& list, const Call& call) {
  const ListedServer* const first = list.at(call.integer(3));
  const ListedServer* const second = list.at(call.integer(4));
  const int column = call.integer(1);
  if (first == nullptr || second == nullptr || column < 0 || column > static_cast<int>(ServerList::Column::Ping))
    return 0;
  const int order = compare_servers(*first, *second, static_cast<ServerList::Column>(column));
  return call.integer(2) != 0 ? -order : order;
}

Word add_or_remove(Browser& browser, ServerList& list, const Call& call) {
  const std::optional<net::Address> address = browser.resolve(call.text(call.number == AddServer ? 2 : 1));
  if (!address) return -1;
  bool was_added = false;
  if (call.number == AddServer) {
    was_added = list.add(*address, call.text(1));
  } else {
    std::erase_if(list.servers, [&](const ListedServer& server) { return server.address == *address; });
  }
  browser.store_favourites();
  return was_added ? 1 : 0;
}

std::optional<Word> answer_list(Browser& browser, const Call& call) {
  ServerList none;
  ServerList* const named = browser.list(call.integer(0));
  ServerList& list = named != nullptr ? *named : none;
  switch (call.number) {
    case ServerCount:
      if (named == browser.list(static_cast<int>(Browser::Source::Global)) && browser.awaits_master()) return -1;
      return std::ssize(list.servers);
    case ServerAddress:
    case ServerInfo:
    case ServerPing:
    case IsVisible: return answer_server(list.at(call.integer(1)), call);
    case MarkVisible:
      if (ListedServer* const server = list.at(call.integer(1))) server->is_visible = call.integer(2) != 0;
      if (call.integer(1) != -1) return 0;
      for (ListedServer& server : list.servers) server.is_visible = call.integer(2) != 0;
      return 0;
    case ResetPings:
      for (ListedServer& server : list.servers) server.ping = ListedServer::not_pinged;
      return 0;
    case KeepPinging: return browser.keep_pinging(list) ? 1 : 0;
    case CompareServers: return compare(list, call);
    case AddServer:
    case RemoveServer: return add_or_remove(browser, list, call);
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<Word> answer_browser_call(Browser& browser, const Call& call) {
  switch (call.number) {
    case PingsInUse: return browser.pings_in_use();
    case ForgetPing: browser.forget_ping(call.integer(0)); return 0;
    case PingTime:
    case PingInfo: return answer_ping(browser, call);
    case LoadLists: browser.load_favourites(); return 0;
    case StoreLists: browser.store_favourites(); return 0;
    case ServerStatus: return answer_status(browser, call);
    default: return answer_list(browser, call);
  }
}

}  // namespace mesquite::games::quake3
