#include "connect4/search/network.hpp"

#include <cstring>
#include <memory>
#include <stdexcept>
#include <string_view>

namespace parlor::embedded {
std::string_view connect4_network();
}  // namespace parlor::embedded

namespace parlor::connect4 {

const Network& Network::trained() {
  static const std::unique_ptr<const Network> kTrained = [] {
    const std::string_view bytes = embedded::connect4_network();
    if (bytes.size() != sizeof(Network)) throw std::logic_error("network.bin was made for another shape of network");
    auto network = std::make_unique<Network>();
    std::memcpy(network.get(), bytes.data(), bytes.size());
    return network;
  }();
  return *kTrained;
}

}  // namespace parlor::connect4
