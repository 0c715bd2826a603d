#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "system/files.hpp"

namespace evade::package {

struct TestFile {
  std::string name;
  std::string purpose;
  std::string input;
  std::string answer;
};

struct WrongSubmission {
  std::string mistake;
  std::string habit;
  // To the accepted one: old text, new text.
  std::vector<std::pair<std::string, std::string>> edits;
};

// What differs from game to game.
struct Contents {
  std::string game;
  std::string title;
  std::string source;
  double seconds;
  std::uint64_t seed;
  TestFile sample;
  std::vector<TestFile> secret{};
  std::vector<WrongSubmission> wrong{};
};

Contents umbrella_contents(std::uint64_t seed);
Contents chase_contents(std::uint64_t seed);

// The files of a package in the legacy ICPC format, with DOMjudge's two additions.
std::vector<File> package_files(const Contents& contents);

// Throws `Error` unless the format allows the folder's name.
void check_folder_name(const std::filesystem::path& folder);

// The model answer: one C++ file for a judge.
std::string submission(const std::string& game);

}  // namespace evade::package
