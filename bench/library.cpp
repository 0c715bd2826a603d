// Times each public call of the library, on a small input and a large one.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <random>
#include <string>

#include "evade/chase.hpp"
#include "evade/umbrella.hpp"
#include "play/chase_session.hpp"

namespace {

using namespace evade;

template <class Call>
void add(const std::string& name, Call call) {
  const auto run = [call](benchmark::State& state) {
    for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(call());
  };
  benchmark::RegisterBenchmark(name.c_str(), run)->Unit(benchmark::kMicrosecond)->MinTime(0.1);
}

template <class Read>
void add_reading(const std::string& name, const std::string& text, Read read) {
  add(name, [text, read] {
    Input input = Input::text(text);
    return read(input);
  });
}

template <class Solve>
void add_solving(const std::string& name, const std::string& text, Solve solve) {
  add_reading(name, text, [solve](Input& input) {
    std::size_t bytes = 0;
    solve(input, [&](std::string_view lines) { bytes += lines.size(); });
    return bytes;
  });
}

void add_umbrella(umbrella::Index side) {
  using namespace umbrella;
  const Order order{.columns = side, .rows = side, .winnable = true};
  const Level level = Generator(order, 1).next().value();
  const std::string text = level.text() + "ENDOFINPUT\n";
  std::vector<std::string> rows(side);
  for (Index row = 0; row < side; ++row) rows[row] = level.row(row);

  const std::string size = '/' + std::to_string(side) + 'x' + std::to_string(side);
  add("Level::from_rows" + size, [=] { return Level::from_rows(rows); });
  add("Level::operator==" + size, [=, same = Level::from_rows(rows)] { return level == same; });
  add("Level::text" + size, [=] { return level.text(); });
  add_reading("LevelReader::next" + size, text,
              [](Input& input) { return LevelReader(input).next(); });
  add_solving("umbrella::solve_all" + size, text,
              [](Input& input, const Output& output) { solve_all(input, output); });
  add("winnable" + size, [=] { return winnable(level); });
  add("umbrella::explain" + size, [=] { return explain(level); });
  add("judge_route" + size,
      [=, route = explain(level).route] { return judge_route(level, route); });
  add("umbrella::Game::after" + size, [game = Game(level)] { return game.after(Fall::straight); });
  add("beam_squares" + size, [=] { return beam_squares(level, Direction::up); });
  add("Generator::next" + size, [=] { return Generator(order, 1).next(); });
  if (side <= judge_max_side)
    add_reading("umbrella::validate" + size, text, [](Input& input) { return validate(input); });
}

void add_chase(std::uint64_t n) {
  using namespace chase;
  Position position = Position::start(n);
  position.traps = {1};  // which takes it away from the formula
  const std::string size = "/n=" + std::to_string(n);
  add("rounds_from_start" + size, [=] { return rounds_from_start(n); });
  add("chase::solve" + size, [=] { return solve(position); });
  add("chase::explain" + size, [=] { return explain(position); });
  Game game(position);
  game.set_trap();
  add("chase::Game::after" + size, [=] { return game.after(2); });
  add("first_moves" + size, [=] { return first_moves(position); });
}

void add_chase_file() {
  using namespace chase;
  const auto make_file = [] {
    std::string text = std::to_string(judge_max_count) + '\n';
    generate(judge_max_count, 1, [&](std::uint64_t n) { text += std::to_string(n) + '\n'; });
    return text;
  };
  add("chase::generate/1000", make_file);
  add_reading("chase::validate/1000", make_file(), validate);
  add_solving("chase::solve_all/1000", make_file(),
              [](Input& input, const Output& output) { solve_all(input, output); });
}

// Presses random keys against the solver, and reports the longest wait for its reply.
void play_chase(benchmark::State& state) {
  std::mt19937 dice(1);
  std::chrono::duration<double, std::milli> slowest{};
  for ([[maybe_unused]] auto _ : state) {
    play::ChaseSession session(chase::Position::start(16),
                               state.range(0) != 0 ? play::Side::liola : play::Side::eastred);
    for (int keys = 0; keys < 60; ++keys) {
      const auto start = std::chrono::steady_clock::now();
      session.move(static_cast<int>(1 + dice() % 4));
      slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - start);
    }
  }
  state.counters["slowest_reply_ms"] = slowest.count();
}

BENCHMARK(play_chase)
    ->ArgName("as_liola")
    ->DenseRange(0, 1)
    ->Iterations(10)
    ->Unit(benchmark::kMillisecond);

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  for (const umbrella::Index side : {9U, 4000U}) add_umbrella(side);
  for (const std::uint64_t n : {6U, 100U}) add_chase(n);
  add_chase_file();
  benchmark::RunSpecifiedBenchmarks();
}
