#include <stdexcept>

#include "host/browser/imports.hpp"
#include "host/embedded.hpp"
#include "host/machine.hpp"
#include "parlor/random.hpp"
#include "support/memory.hpp"
#include "support/parallel.hpp"

namespace parlor {

Random Random::secure() {
  Random random(0);
  random.entropy_ = [](Batch& batch) { host::page::fill_with_entropy(batch.data(), sizeof batch); };
  return random;
}

namespace host {

// A worker has one thread. A job reaches the other cores through share_out.
int cores() { return 1; }

void run_together(int threads, const std::function<void(int thread)>& work) { one_by_one(threads, work); }

std::shared_ptr<void> large_pages(std::size_t bytes) { return from_the_heap(bytes); }

std::uint64_t installed_mebibytes() { return page::memory_allowance(); }

}  // namespace host

// These are much of the site's size, so they are fetched only for those who play Connect Four.
namespace embedded {
namespace {

std::string fetched(const char* name) {
  std::string bytes = host::page::given(host::page::solver_file(name));
  if (bytes.empty()) throw std::runtime_error("the solver's files could not be fetched");
  return bytes;
}

}  // namespace

std::string_view connect4_book() {
  static const std::string kBook = fetched("book.bin");
  return kBook;
}

std::string_view connect4_network() {
  static const std::string kNetwork = fetched("network.bin");
  return kNetwork;
}

}  // namespace embedded

}  // namespace parlor
