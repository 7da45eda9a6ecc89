#include "net/udp_socket.hpp"

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstring>
#include <memory>
#include <system_error>

#include <arpa/inet.h>
#include <fmt/core.h>
#include <netdb.h>
#include <sys/socket.h>

#include "base/error.hpp"
#include "base/text.hpp"

namespace mesquite::net {
namespace {

struct NativeAddress {
  union {
    sockaddr any;
    sockaddr_in v4;
    sockaddr_in6 v6{};
  };
  socklen_t size = sizeof v6;
};

NativeAddress to_native(const Address& address) {
  NativeAddress native;
  if (address.is_v6) {
    native.v6 = {.sin6_family = AF_INET6, .sin6_port = htons(address.port)};
    std::memcpy(&native.v6.sin6_addr, address.host.data(), sizeof native.v6.sin6_addr);
  } else {
    native.v4 = {.sin_family = AF_INET, .sin_port = htons(address.port)};
    std::memcpy(&native.v4.sin_addr, address.host.data(), sizeof native.v4.sin_addr);
    native.size = sizeof native.v4;
  }
  return native;
}

Address from_native(const NativeAddress& native) {
  Address address{.is_v6 = native.any.sa_family == AF_INET6, .port = ntohs(native.v4.sin_port)};
  if (address.is_v6) {
    std::memcpy(address.host.data(), &native.v6.sin6_addr, sizeof native.v6.sin6_addr);
  } else {
    std::memcpy(address.host.data(), &native.v4.sin_addr, sizeof native.v4.sin_addr);
  }
  return address;
}

std::string last_error() { return std::generic_category().message(errno); }

}  // namespace

Address Address::resolve(std::string_view text, std::uint16_t default_port) {
  const std::string where = printable(text);
  std::string_view host = trim(text);
  std::uint16_t port = default_port;
  const std::size_t colon = host.rfind(':');
  if (colon != std::string_view::npos && (host.find(':') == colon || host[colon - 1] == ']')) {
    const auto [end, error] = std::from_chars(host.data() + colon + 1, host.data() + host.size(), port);
    if (error != std::errc() || end != host.data() + host.size())
      throw DataError(where, "its port is not a number up to 65535", "Write it as HOST:26000.");
    host = host.substr(0, colon);
  }
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);

  const addrinfo wanted{.ai_socktype = SOCK_DGRAM};
  addrinfo* first = nullptr;
  if (const int error = getaddrinfo(std::string(host).c_str(), nullptr, &wanted, &first); error != 0)
    throw DataError(where, fmt::format("no such host was found ({})", gai_strerror(error)), "Check the name.");
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> found(first, freeaddrinfo);
  // Most of the games' servers know only version 4.
  const addrinfo* chosen = first;
  while (chosen != nullptr && chosen->ai_family != AF_INET) chosen = chosen->ai_next;
  if (chosen == nullptr) chosen = first;
  NativeAddress native;
  std::memcpy(&native.v6, chosen->ai_addr, std::min<std::size_t>(chosen->ai_addrlen, sizeof native.v6));
  Address address = from_native(native);
  address.port = port;
  return address;
}

std::string Address::text() const {
  std::array<char, INET6_ADDRSTRLEN> name{};
  inet_ntop(is_v6 ? AF_INET6 : AF_INET, host.data(), name.data(), name.size());
  return is_v6 ? fmt::format("[{}]:{}", name.data(), port) : fmt::format("{}:{}", name.data(), port);
}

UdpSocket::UdpSocket(const Address& like)
    : descriptor_(socket(like.is_v6 ? AF_INET6 : AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)),
      buffer_(65536) {
  if (!descriptor_) throw DataError(like.text(), last_error(), "Check that this machine has such a network.");
}

UdpSocket UdpSocket::listening_at(const Address& address) {
  UdpSocket socket(address);
  // Otherwise "::" would also mean every address of version 4.
  if (const int yes = 1; address.is_v6)
    setsockopt(socket.descriptor_.number(), IPPROTO_IPV6, IPV6_V6ONLY, &yes, sizeof yes);
  if (const NativeAddress native = to_native(address);
      bind(socket.descriptor_.number(), &native.any, native.size) != 0) {
    throw DataError(address.text(), "it cannot be listened at: " + last_error(),
                    "Name a free port with --port, and one of this machine's addresses with --bind.");
  }
  return socket;
}

UdpSocket UdpSocket::talking_to(const Address& peer) {
  UdpSocket socket(peer);
  socket.turn_to(peer);
  return socket;
}

void UdpSocket::turn_to(const Address& peer) const {
  if (const NativeAddress native = to_native(peer); connect(descriptor_.number(), &native.any, native.size) != 0)
    throw DataError(peer.text(), "it cannot be reached: " + last_error(), "Check the address and the network.");
}

Address UdpSocket::address() const {
  NativeAddress native;
  getsockname(descriptor_.number(), &native.any, &native.size);
  return from_native(native);
}

void UdpSocket::allow_broadcasts() const {
  const int yes = 1;
  setsockopt(descriptor_.number(), SOL_SOCKET, SO_BROADCAST, &yes, sizeof yes);
}

void UdpSocket::send(const Address& to, ByteSpan bytes) const {
  const NativeAddress native = to_native(to);
  sendto(descriptor_.number(), bytes.data(), bytes.size(), 0, &native.any, native.size);
}

std::optional<Datagram> UdpSocket::receive() {
  NativeAddress native;
  const ssize_t size = recvfrom(descriptor_.number(), buffer_.data(), buffer_.size(), 0, &native.any, &native.size);
  if (size < 0) return std::nullopt;
  return Datagram{from_native(native), ByteSpan(buffer_).first(static_cast<std::size_t>(size))};
}

}  // namespace mesquite::net
