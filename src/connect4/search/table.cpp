#include "connect4/search/table.hpp"

#include <sys/mman.h>

#include <new>

namespace parlor::connect4 {

Table::Table(std::size_t bytes) : buckets_(std::max(bytes, kMinBytes) / (kBucketSize * sizeof *entries_)) {
  const std::size_t size = buckets_ * kBucketSize * sizeof *entries_;
  void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  madvise(memory, size, MADV_HUGEPAGE);  // with small pages, nearly every lookup also misses the TLB
  entries_ = static_cast<std::uint64_t*>(memory);
}

Table::~Table() { munmap(entries_, buckets_ * kBucketSize * sizeof *entries_); }

}  // namespace parlor::connect4
