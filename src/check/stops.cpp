#include "check/stops.hpp"

#include <fmt/format.h>

#include <array>
#include <csignal>
#include <cstring>

#include "check/snippets.hpp"

namespace evade::check {
namespace {

using diagnose::Fault;

struct Meaning {
  std::string_view sign;  // in the exception's name and message
  const char* cause;
  const char* sentence;  // completes "line 7 ..."
};

constexpr const char* reads_past_end =
    "reads more input than there is. Check what you read for each data set, and where you stop.";
constexpr const char* endless_calls =
    "makes calls that go too deep. Check that the recursion always ends.";
constexpr const char* opens_missing_file =
    "opens a file that is not there. A judge gives the input on standard input.";
constexpr const char* not_a_number =
    "reads a number where the input has something else. Check the order in which you read.";
constexpr const char* bad_index = "uses an index that is outside its list, array or text.";

constexpr auto meanings = std::to_array<Meaning>({
    {"pop from", "takes from an empty list", "takes an item from something that is empty."},
    {"IndexError", "index out of range", bad_index},
    {"KeyError", "missing key", "asks a dictionary or set for a key that it does not hold."},
    {"EOFError", "reads past the end", reads_past_end},
    {"StopIteration", "reads past the end", "asks for a next item when there is none left."},
    {"invalid literal for int", "not a number", not_a_number},
    {"values to unpack", "wrong number of values",
     "has more or fewer values than names to give them to. Check what that line of input holds."},
    {"not in list", "item not found", "looks for something that is not there."},
    {"substring not found", "item not found", "looks for something that is not there."},
    {"UnboundLocalError", "variable with no value",
     "uses a function's own variable before it has a value. To change a variable of the whole "
     "program, first name it after `global`."},
    {"NameError", "unknown name", "uses a name that has not been given a value."},
    {"'NoneType'", "value is None",
     "uses a value that is None. A function that ends without `return` gives None."},
    {"item assignment", "changes a text",
     "changes a text or tuple, which cannot be changed. Make it a list first."},
    {"TypeError", "wrong type", "uses a value of the wrong type."},
    {"AttributeError", "unknown attribute", "asks a value for something that it does not have."},
    {"ZeroDivisionError", "division by zero", "divides by zero."},
    {"RecursionError", "recursion too deep",
     "makes calls that go deeper than Python allows. Check that the recursion always ends; "
     "sys.setrecursionlimit allows more."},
    {"changed size during", "changed in its own loop",
     "loops over something that the loop changes."},
    {"ModuleNotFoundError", "missing module",
     "imports a module that is not there. A judge gets only this one file."},
    {"FileNotFound", "missing file", opens_missing_file},
    {"NoSuchFile", "missing file", opens_missing_file},
    {"Read-only file system", "changes a file", "changes a file outside its own folder."},
    {"AssertionError", "failed assertion", "asserts something that is not true."},
    {"IndexOutOfBounds", "index out of range", bad_index},
    {"NegativeArraySize", "negative size", "makes an array of a negative size."},
    {"NullPointer", "value is null",
     "uses a value that is null. An array of objects starts as nulls, and readLine gives null at "
     "the end of the input."},
    {"InputMismatch", "not a number", not_a_number},
    {"NumberFormat", "not a number", not_a_number},
    {"NoSuchElement", "nothing left to read",
     "asks for a next item when there is none left. If it reads input, check what you read for "
     "each data set, and where you stop."},
    {"EmptyStack", "takes from an empty stack", "takes an item from an empty stack."},
    {"by zero", "division by zero", "divides by zero."},
    {"StackOverflow", "recursion too deep", endless_calls},
    {"ConcurrentModification", "changed in its own loop",
     "loops over something that the loop changes."},
});

struct Exception {
  std::string_view text;  // "IndexError: list index out of range"
  std::optional<int> line;
};

// The last traceback is the one that ended the program, and its last frame is the innermost.
Exception in_python(std::string_view errors, const std::string& file) {
  const std::string frame = "  File \"" + file + "\", line ";
  const std::size_t at = errors.rfind(frame);
  if (at == std::string_view::npos) return {};
  for (const std::string_view line : lines_of(errors.substr(at))) {
    if (!line.starts_with(' ')) return {line, number_at(errors.substr(at + frame.size()))};
  }
  return {};
}

// Java gives the innermost frame first, and the first cause last.
Exception in_java(std::string_view errors, const std::string& file) {
  constexpr std::string_view uncaught = "Exception in thread \"";
  // One that was caught and printed is the line before the first frame.
  std::string_view trace = has(errors, uncaught)
                               ? after(after(errors, uncaught), "\" ")
                               : errors.substr(before(errors, "\n\tat ").rfind('\n') + 1);
  if (!has(trace, "\n\tat ") && !has(errors, uncaught)) return {};
  while (has(trace, "\nCaused by: ")) trace = after(trace, "\nCaused by: ");
  std::string_view text = before(trace, "\n");
  text.remove_prefix(before(text, ":").rfind('.') + 1);
  const std::string frame = '(' + file.substr(file.rfind('/') + 1) + ':';
  return {text, number_at(after(trace, frame))};
}

Stop in_words(const Exception& exception) {
  const std::string_view name = name_at(exception.text);
  const std::optional<int> index = number_at(after(exception.text, ": Index "));
  const auto length = number_at<std::uint64_t>(after(exception.text, "for length "));
  if (index && length) {
    return stop_at(
        exception.line, "index out of range",
        fmt::format("uses index {} of an array or list that has {}.", *index, places(*length)));
  }
  for (const Meaning& meaning : meanings) {
    if (has(exception.text, meaning.sign))
      return stop_at(exception.line, meaning.cause, meaning.sentence);
  }
  return stop_at(exception.line, std::string(name), "stops with an error.");
}

Stop signal_stop(int signal) {
  Stop stop{.identity = fmt::format("signal {}", signal),
            .message =
                fmt::format("Your program is killed by signal {} ({}).", signal, strsignal(signal)),
            .cause = strsignal(signal)};
  if (signal == SIGSEGV) stop.message += " It uses memory that is not its own.";
  if (signal == SIGFPE) stop.message += " That is nearly always a division by zero.";
  return stop;
}

}  // namespace

Stop stop_at(std::optional<int> line, const std::string& cause, const std::string& rest) {
  const std::string who = line ? fmt::format("line {}", *line) : "your program";
  return {.identity = cause + " at " + who,
          .message = "On this input, " + who + ' ' + rest,
          .cause = cause,
          .line = line};
}

Stop unset_stop(std::optional<int> line, const std::string& variable) {
  return stop_at(line, unset_cause,
                 "uses " + variable +
                     " before it is given a value. A function's own variables do not start at 0: "
                     "they hold whatever was there before.");
}

Stop missing_return_stop(std::optional<int> line, const std::string& function) {
  return stop_at(line, "missing return",
                 "ends " + (function.empty() ? "a function" : "the function " + function) +
                     " without a return, so its result can be anything.");
}

std::string places(std::uint64_t count) {
  if (count < 2) return count == 0 ? "no places at all" : "1 place, with index 0";
  return fmt::format("{} places: 0 to {}", count, count - 1);
}

std::string introduced(std::string_view name, std::optional<int> line) {
  return line ? fmt::format("{}, declared on line {},", name, *line) : std::string(name);
}

Stop plain_stop(const Run& run, const Limits& limits) {
  switch (run.end) {
    case Run::End::out_of_time:
      return {Fault::time_limit, "time",
              fmt::format("Your program is still running after {:g} s of CPU time.",
                          limits.time.count()),
              "too slow, or endless"};
    case Run::End::asleep:
      return {Fault::time_limit, "time",
              fmt::format("Your program is still running after it has slept or waited for {:g} s.",
                          limits.sleep.count()),
              "sleeps or waits"};
    case Run::End::out_of_memory:
      return {
          Fault::memory_limit, "memory",
          fmt::format("Your program holds more than {} MB of memory.", limits.memory / megabyte),
          "too much memory"};
    case Run::End::too_much_output:
      return {
          Fault::output_limit, "output",
          fmt::format("Your program writes more than {} MB; it may be in a loop that never ends.",
                      most_output / megabyte),
          "endless output"};
    case Run::End::signalled: return signal_stop(run.code);
    case Run::End::exited: break;
  }
  const std::string status = fmt::format("status {}", run.code);
  return {Fault::crash, status, "Your program exits with " + status + "; a judge expects 0.",
          "exits with " + status};
}

std::optional<Stop> read_exception(std::string_view errors, const Source& source,
                                   const Executable& executable) {
  if (source.is_native()) return std::nullopt;
  const bool is_python = source.language == Language::python;
  const Exception exception = (is_python ? in_python : in_java)(errors, executable.file);
  if (exception.text.empty()) return std::nullopt;
  Stop stop = in_words(exception);
  stop.message += fmt::format("\n{} says: {:.160}", is_python ? "Python" : "Java", exception.text);
  if (name_at(exception.text).ends_with("MemoryError")) stop.fault = Fault::memory_limit;
  return stop;
}

}  // namespace evade::check
