#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "system/descendants.hpp"

namespace evade::check {

using Seconds = std::chrono::duration<double>;

constexpr std::uint64_t megabyte = 1 << 20;
constexpr std::uint64_t most_output = 16 * megabyte;

struct Launch {
  std::vector<std::string> command;
  std::filesystem::path folder;
  std::filesystem::path temporary_folder;
  std::filesystem::path input = "/dev/null";
  Seconds time_limit;
  std::uint64_t memory_limit;
  bool to_terminal = false;  // so that it flushes each line, and a crash loses none
};

struct Run {
  enum class End { exited, signalled, out_of_time, out_of_memory, too_much_output };

  End end = End::exited;
  int code = 0;  // the exit status or signal
  std::string output;
  std::string errors;  // the beginning and the end, if there is much
  Seconds time{};
  std::uint64_t peak_memory = 0;  // 0 if it is too small to measure
  bool read_input = false;

  [[nodiscard]] bool succeeded() const { return end == End::exited && code == 0; }
};

// Runs a program within its limits. However this ends, nothing that the program started is left.
// Throws `Error` if it cannot be started, and `Interrupted`.
Run run_process(const Launch& launch, const Descendants& descendants);

}  // namespace evade::check
