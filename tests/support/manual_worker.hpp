#pragma once

#include <deque>
#include <functional>
#include <utility>

#include "ports/worker.hpp"

namespace livingboard::test {

/// Does its jobs when it is told to.
class ManualWorker final : public Worker {
 public:
  void run(std::function<void()> work, std::function<void()> then) override {
    jobs_.emplace_back(std::move(work), std::move(then));
  }

  bool do_one() {
    if (jobs_.empty()) {
      return false;
    }
    const auto [work, then] = std::move(jobs_.front());
    jobs_.pop_front();
    work();
    then();
    return true;
  }

  void do_all() {
    while (do_one()) {
    }
  }

  void stop() { jobs_.clear(); }

 private:
  std::deque<std::pair<std::function<void()>, std::function<void()>>> jobs_;
};

}  // namespace livingboard::test
