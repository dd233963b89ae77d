#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "support/json.hpp"
#include "support/progress.hpp"

namespace parlor::server {

// A piece of lab work that is too long to do within a request. Any thread may use it.
class Job {
 public:
  // Both arguments tell of a cancellation: some engines ask one, and some the other.
  using Work = std::function<Json(const Progress&, const std::stop_token&)>;

  explicit Job(Work work) : work_(std::move(work)) {}

  // Does the work, unless it was cancelled first, and stops early if `stop` asks.
  void run(const std::stop_token& stop);
  void cancel();
  bool finished() const;

  // {"state": "running", "progress": 0.4}, and in the end "result" or "error".
  Json view() const;

 private:
  enum class State : std::uint8_t { kWaiting, kRunning, kDone, kCancelled, kFailed };

  Work work_;
  std::atomic<State> state_ = State::kWaiting;
  std::stop_source cancellation_;
  std::atomic<double> progress_ = 0;
  // Written before `state_` says that the job has finished, and read only afterwards.
  std::shared_ptr<const Json> result_;
  std::string error_;
};

// Runs jobs in the order they come, at a low priority so that play goes first.
class JobQueue {
 public:
  explicit JobQueue(int workers);

  // Throws Refusal if too many are waiting.
  void add(std::shared_ptr<Job> job);

 private:
  void work(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any added_;
  std::deque<std::shared_ptr<Job>> waiting_;
  std::vector<std::jthread> workers_;
};

// One visitor's latest jobs.
class JobList {
 public:
  explicit JobList(std::size_t most_unfinished) : most_unfinished_(most_unfinished) {}

  // Gives the job's ID. Throws Refusal if too many are unfinished.
  std::string start(Job::Work work, JobQueue& queue);
  // Throws Refusal if there is none.
  std::shared_ptr<Job> find(const std::string& id) const;

 private:
  std::size_t most_unfinished_;
  mutable std::mutex mutex_;
  std::vector<std::pair<std::string, std::shared_ptr<Job>>> jobs_;  // oldest first
};

}  // namespace parlor::server
