#include "server/state/jobs.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "server/http/message.hpp"
#include "server/limits.hpp"
#include "server/state/tokens.hpp"

namespace parlor::server {

void Job::run(const std::stop_token& stop) {
  State expected = State::kWaiting;
  if (!state_.compare_exchange_strong(expected, State::kRunning)) return;
  const std::stop_callback on_stop(stop, [this] { cancel(); });
  const Progress progress = [this](double done) {
    progress_ = done;
    return !cancellation_.stop_requested();
  };
  State outcome = State::kDone;
  try {
    result_ = std::make_shared<const Json>(std::exchange(work_, {})(progress, cancellation_.get_token()));
  } catch (const std::exception& error) {
    error_ = error.what();
    outcome = State::kFailed;
  }
  state_ = cancellation_.stop_requested() ? State::kCancelled : outcome;
}

void Job::cancel() {
  cancellation_.request_stop();
  State expected = State::kWaiting;
  state_.compare_exchange_strong(expected, State::kCancelled);
}

bool Job::finished() const { return state_ > State::kRunning; }

Json Job::view() const {
  static constexpr std::array kStateNames = {"waiting", "running", "done", "cancelled", "failed"};
  const State state = state_;
  Json view = {{"state", kStateNames[static_cast<int>(state)]},
               {"progress", state == State::kDone ? 1.0 : progress_.load()}};
  if (state > State::kRunning && result_) view["result"] = *result_;
  if (state == State::kFailed) view["error"] = error_;
  return view;
}

JobQueue::JobQueue(int workers) {
  while (workers-- > 0) workers_.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

void JobQueue::add(std::shared_ptr<Job> job) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(waiting_, [](const auto& other) { return other->finished(); });
  if (waiting_.size() >= kMostWaitingJobs) throw Refusal(Status::kTooMany, "the lab is busy: try again in a moment");
  waiting_.push_back(std::move(job));
  added_.notify_one();
}

void JobQueue::work(const std::stop_token& stop) {
  // On Linux a priority belongs to one thread, and passes to the threads that it starts.
  constexpr int kNiceness = 10;
  setpriority(PRIO_PROCESS, gettid(), kNiceness);
  std::unique_lock lock(mutex_);
  while (added_.wait(lock, stop, [this] { return !waiting_.empty(); }) && !stop.stop_requested()) {
    const std::shared_ptr<Job> job = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    job->run(stop);
    lock.lock();
  }
}

std::string JobList::start(Job::Work work, JobQueue& queue) {
  const std::scoped_lock lock(mutex_);
  const auto is_finished = [](const auto& entry) { return entry.second->finished(); };
  if (jobs_.size() - std::ranges::count_if(jobs_, is_finished) >= most_unfinished_) {
    throw Refusal(Status::kTooMany,
                  fmt::format("you already have {} jobs under way: wait for one, or cancel it", most_unfinished_));
  }
  const auto job = std::make_shared<Job>(std::move(work));
  queue.add(job);
  if (jobs_.size() >= kMostKeptJobs) jobs_.erase(std::ranges::find_if(jobs_, is_finished));
  return jobs_.emplace_back(random_token(), job).first;
}

std::shared_ptr<Job> JobList::find(const std::string& id) const {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find_if(jobs_, [&](const auto& entry) { return entry.first == id; });
  if (found == jobs_.end()) throw Refusal(Status::kNotFound, "the server no longer has this job: run it again");
  return found->second;
}

}  // namespace parlor::server
