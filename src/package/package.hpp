// A problem as a judge needs it, and the two formats that judges import.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "evade/umbrella/variant.hpp"
#include "umbrella/generate/test_levels.hpp"

namespace evade::package {

// For both games.
constexpr int memory_limit_mib = umbrella::hosted_megabytes;

struct TestFile {
  std::string name;
  std::string purpose;
  std::string input;
  std::string answer;
};

struct WrongSubmission {
  std::string mistake;
  std::string habit;  // completes "a solution ...", as in "that lets him land on a gun"
  std::string source;
};

// The parts are HTML, in the few tags that `as_latex` knows.
struct Statement {
  std::string description, input, output, notes;
  std::string figure;  // the PNG file that the description shows
};

struct Problem {
  std::string title;
  std::string contest;
  int seconds;
  std::uint64_t seed;
  std::string variant_flags;  // as they would be typed; empty for the contest's own problem
  Statement statement;
  std::string solution;
  std::string validator;
  TestFile sample;
  std::vector<TestFile> secret{};
  std::vector<WrongSubmission> wrong{};
};

// The model answers: one C++ file each.
std::string umbrella_solution(const umbrella::Variant& variant);
std::string chase_solution();

Problem umbrella_problem(const umbrella::Variant& variant, std::uint64_t seed);
Problem chase_problem(std::uint64_t seed);

// Throws `Error` unless the ICPC format allows the folder's name.
void check_folder_name(const std::filesystem::path& folder);

// Saves it in the legacy ICPC format, with DOMjudge's two additions. Throws `Error`, and changes
// nothing, if that would leave the tests of an older package among the new ones.
void save_icpc_package(const Problem& problem, const std::filesystem::path& folder, bool force);

// The XML of the Free Problem Set format, which HUSTOJ, Hydro and QDUOJ import.
std::string as_fps(const Problem& problem);

}  // namespace evade::package
