// Why a run did not end well, in plain sentences.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "check/build.hpp"
#include "diagnose/program.hpp"

namespace evade::check {

using diagnose::Stop;

// Causes behind which there may be a variable with no value that is yet to be named.
constexpr const char* unset_cause = "variable with no value";
constexpr const char* vague_index_cause = "bad index or pointer";

// By the limit, signal or status alone.
Stop plain_stop(const Run& run, const Limits& limits);

// These two read a run's standard error, and give nothing if it holds no such report.

// An exception of Python or Java, by its traceback.
std::optional<Stop> read_exception(std::string_view errors, const Source& source,
                                   const Executable& executable);

// What a sanitizer, or an assertion of the C++ library, found.
std::optional<Stop> read_sanitizer_report(std::string_view errors, const Source& source,
                                          const Executable& executable);

// The kind of that report, such as "stack-overflow"; empty if there is none. It needs no symbols.
std::string sanitizer_report_kind(std::string_view errors);

// "On this input, line 7 " and the rest. Without a line it is "your program".
Stop stop_at(std::optional<int> line, const std::string& cause, const std::string& rest);

Stop unset_stop(std::optional<int> line, const std::string& variable);
Stop missing_return_stop(std::optional<int> line, const std::string& function);

// "9 places: 0 to 8"
std::string places(std::uint64_t count);

// "g, declared on line 4,"
std::string introduced(std::string_view name, std::optional<int> line);

}  // namespace evade::check
