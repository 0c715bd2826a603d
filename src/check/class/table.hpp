// The results of a class, for the terminal and for a spreadsheet.
#pragma once

#include <span>
#include <string>

#include "check/check.hpp"
#include "check/class/roster.hpp"

namespace evade::check {

struct Result {
  std::string source;
  Report report{};
  std::string error{};  // why it could not be checked, if it could not
};

// The rows are printed as they come, so their layout is fixed beforehand.
class Table {
 public:
  Table(const Roster& roster, std::size_t width);

  [[nodiscard]] std::string heading() const;
  [[nodiscard]] std::string row(const Result& result) const;

  // The mistakes by how many made them, each with a case for the board, and then the totals.
  [[nodiscard]] std::string summary(std::span<const Result> results, std::uint64_t seed) const;

 private:
  [[nodiscard]] std::string row(const std::string& name, const std::string& verdict,
                                const std::string& line, const std::string& cause) const;

  std::size_t name_width_ = 0;
  std::size_t width_;
  std::size_t skipped_;
};

std::string as_csv(std::span<const Result> results);

// One line.
std::string as_json(const Result& result);

}  // namespace evade::check
