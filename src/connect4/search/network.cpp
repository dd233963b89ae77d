#include "connect4/search/network.hpp"

#include <cstring>
#include <stdexcept>
#include <string_view>

namespace parlor::embedded {
std::string_view connect4_network();
}

namespace parlor::connect4 {

const Network& Network::trained() {
  static const Network kTrained = [] {
    const std::string_view bytes = embedded::connect4_network();
    if (bytes.size() != sizeof(Network)) throw std::logic_error("network.bin was made for another shape of network");
    Network network;
    std::memcpy(&network, bytes.data(), sizeof network);
    return network;
  }();
  return kTrained;
}

}  // namespace parlor::connect4
