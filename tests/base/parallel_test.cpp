#include "base/parallel.hpp"

#include <gtest/gtest.h>

#include <numeric>

namespace evade {
namespace {

const auto identity = [](std::uint64_t piece) { return piece; };

TEST(Parallel, CommitsInOrderAtAnyThreadCount) {
  std::vector<std::uint64_t> expected(500);
  std::iota(expected.begin(), expected.end(), 0);
  for (const unsigned threads : {1U, 2U, 7U}) {
    std::vector<std::uint64_t> committed;
    in_order(expected.size(), threads, identity, [&](std::uint64_t piece) {
      committed.push_back(piece);
      return true;
    });
    EXPECT_EQ(committed, expected);
  }
}

TEST(Parallel, StopsSoonAfterACommitRefuses) {
  std::uint64_t commits = 0;
  const std::uint64_t started =
      in_order(1'000'000, 4, identity, [&](std::uint64_t) { return ++commits < 10; });
  EXPECT_EQ(commits, 10U);
  EXPECT_LT(started, 100U);
}

TEST(Parallel, PassesOnAWorkersException) {
  const auto failing = [](std::uint64_t piece) {
    return piece == 30 ? throw std::range_error("") : piece;
  };
  EXPECT_THROW(in_order(100, 3, failing, [](std::uint64_t) { return true; }), std::range_error);
}

}  // namespace
}  // namespace evade
