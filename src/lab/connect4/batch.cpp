#include "lab/connect4/batch.hpp"

#include <tbb/global_control.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <exception>

namespace parlor::lab {

void run_batch(const Connect4Batch& batch, int threads) {
  // One position can take thousands of times as long as the next, and must not leave the other threads idle.
  constexpr std::size_t kInFlightPerThread = 1024;
  struct Item {
    connect4::Moves moves;
    int score = 0;
  };

  std::exception_ptr bad_input;
  const auto take = [&](tbb::flow_control& flow) -> Item {
    try {
      if (std::optional<connect4::Moves> moves = batch.next()) return {std::move(*moves)};
    } catch (...) {
      bad_input = std::current_exception();
    }
    flow.stop();
    return {};
  };
  const auto solve = [&](Item item) {
    item.score = batch.score(connect4::Position(item.moves));
    return item;
  };
  const auto report = [&](const Item& item) { batch.report(item.moves, item.score); };

  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute([&] {
    tbb::parallel_pipeline(kInFlightPerThread * threads,
                           tbb::make_filter<void, Item>(tbb::filter_mode::serial_in_order, take) &
                               tbb::make_filter<Item, Item>(tbb::filter_mode::parallel, solve) &
                               tbb::make_filter<Item, void>(tbb::filter_mode::serial_in_order, report));
  });
  if (bad_input) std::rethrow_exception(bad_input);
}

}  // namespace parlor::lab
