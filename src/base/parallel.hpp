#pragma once

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/hints.hpp"

namespace evade {

// Works on pieces 0, 1, ... on several threads, and gives their results to `commit` in that order,
// one at a time, until it returns false. Each thread has its own copy of `prototype` to work with.
// Returns how many pieces were started.
template <class Worker, class Commit>
std::uint64_t in_order(std::uint64_t pieces, unsigned wanted_threads, const Worker& prototype,
                       Commit commit) {
  // By default there is one thread a core, up to 8: beyond that, reading a file is the limit.
  const unsigned threads = wanted_threads != 0
                               ? wanted_threads
                               : std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
  std::mutex mutex;
  std::condition_variable changed;
  std::map<std::uint64_t, std::invoke_result_t<Worker&, std::uint64_t>> finished;
  std::uint64_t started = 0;
  std::uint64_t committed = 0;
  bool stopped = false;
  std::exception_ptr failure;

  const auto work = [&] {
    std::unique_lock lock(mutex, std::defer_lock);
    try {
      Worker worker = prototype;
      lock.lock();
      for (;;) {
        changed.wait(lock, [&] { return stopped || started < committed + 4ULL * threads; });
        if (stopped || started == pieces) return;
        const std::uint64_t piece = started++;
        lock.unlock();
        auto result = worker(piece);
        lock.lock();
        finished.emplace(piece, std::move(result));
        while (!stopped && finished.contains(committed)) {
          stopped = !commit(finished.extract(committed++).mapped());
        }
        changed.notify_all();
      }
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      if (!stopped) failure = std::current_exception();
      stopped = true;
      changed.notify_all();
    }
  };

  std::vector<std::thread> helpers;
  helpers.reserve(threads);
  try {
    const std::lock_guard wait_until_moved(mutex);
    while (helpers.size() + 1 < std::min<std::uint64_t>(threads, pieces))
      hints.move_to_another_core(helpers.emplace_back(work));
  } catch (const std::system_error&) {
    // The system has no more threads to give; those that started do the work.
  }
  work();
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
  return started;
}

}  // namespace evade
