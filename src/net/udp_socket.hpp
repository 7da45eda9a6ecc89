// Datagrams, without waiting. Whatever cannot be sent is lost, as it might be on the way.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/bytes.hpp"
#include "base/descriptor.hpp"

namespace mesquite::net {

struct Address {
  bool is_v6 = false;
  std::array<std::uint8_t, 16> host{};
  std::uint16_t port = 0;

  // From "HOST", "HOST:PORT" or "[V6]:PORT". A host's name is looked up. Throws DataError.
  static Address resolve(std::string_view text, std::uint16_t default_port);
  std::string text() const;

  friend auto operator<=>(const Address&, const Address&) = default;
};

struct Datagram {
  Address sender;
  ByteSpan bytes;  // Valid until the next is received.
};

// Both ways of making one throw DataError.
class UdpSocket {
 public:
  // Port 0 is any that is free.
  static UdpSocket listening_at(const Address& address);
  // It hears that peer alone.
  static UdpSocket talking_to(const Address& peer);

  Address address() const;
  // Of a socket that is talking: it keeps its own port.
  void turn_to(const Address& peer) const;

  // To 255.255.255.255, which is otherwise refused.
  void allow_broadcasts() const;

  void send(const Address& to, ByteSpan bytes) const;
  std::optional<Datagram> receive();

 private:
  explicit UdpSocket(const Address& like);

  Descriptor descriptor_;
  Bytes buffer_;
};

}  // namespace mesquite::net
