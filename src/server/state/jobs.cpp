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
  if (!start()) return;
  const std::stop_callback on_stop(stop, [this] { cancel(); });
  const auto progress = [this](double done) {
    const std::scoped_lock lock(mutex_);
    progress_ = done;
    return !cancellation_.stop_requested();
  };
  const auto show_so_far = [this](Json so_far) { report(State::kRunning, {{"so_far", std::move(so_far)}}); };
  try {
    Json result = std::exchange(work_, {})({progress, cancellation_.get_token(), show_so_far});
    report(cancellation_.stop_requested() ? State::kCancelled : State::kDone, {{"result", std::move(result)}});
  } catch (const std::exception& error) {
    if (cancellation_.stop_requested()) return report(State::kCancelled, Json::object());
    report(State::kFailed, {{"error", error.what()}});
  }
}

bool Job::start() {
  const std::scoped_lock lock(mutex_);
  if (state_ != State::kWaiting) return false;
  state_ = State::kRunning;
  return true;
}

void Job::report(State state, Json news) {
  const std::scoped_lock lock(mutex_);
  state_ = state;
  news_ = std::make_shared<const Json>(std::move(news));
}

void Job::cancel() {
  cancellation_.request_stop();
  const std::scoped_lock lock(mutex_);
  if (state_ == State::kWaiting) state_ = State::kCancelled;
}

bool Job::finished() const {
  const std::scoped_lock lock(mutex_);
  return state_ > State::kRunning;
}

Json Job::view() const {
  static constexpr std::array kStateNames = {"waiting", "running", "done", "cancelled", "failed"};
  const std::scoped_lock lock(mutex_);
  Json view = {{"state", kStateNames[static_cast<int>(state_)]}, {"progress", state_ == State::kDone ? 1 : progress_}};
  if (news_) view.update(*news_);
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
