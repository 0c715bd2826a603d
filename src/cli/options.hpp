#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "evade/umbrella/generate.hpp"
#include "evade/umbrella/variant.hpp"

namespace evade::cli {

enum class Status { done = 0, answer_is_no = 1, bad_request = 2, out_of_budget = 3 };

class Console;
struct Options;

using Command = Status (*)(const Options&, Console&);
using Numbers = std::vector<std::uint64_t>;

// The command line, parsed. Each command reads only the flags that it has.
struct Options {
  Command command = nullptr;
  std::string game;
  std::optional<std::string> file;
  std::optional<std::string> output;
  bool force = false;
  bool json = false;
  std::optional<std::uint64_t> threads, seed, count;

  std::optional<std::uint64_t> level;
  umbrella::Variant variant;
  std::optional<Numbers> route;
  umbrella::Order order;
  std::optional<std::string> difficulty;

  std::optional<std::uint64_t> n, cells, liola, eastred;
  std::optional<Numbers> traps, liola_steps, eastred_steps;
  std::optional<double> budget;
  bool moves = false;
  bool as_liola = false;

  std::vector<std::string> sources;
  std::vector<std::string> program;
  std::optional<std::string> csv;
  bool no_fix = false;
  bool unconfined = false;
  bool verbose = false;
  std::optional<double> time_limit;
  std::optional<std::uint64_t> memory_limit;
  std::string input_file;
  std::vector<std::string> allowed;
};

// Throws `Error` for a bad command line. Gives no command if it has printed help or the version.
Options parse(std::vector<std::string> words, Console& console);

}  // namespace evade::cli
