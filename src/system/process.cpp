#include "system/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <thread>
#include <utility>

#include "evade/error.hpp"
#include "system/interrupt.hpp"

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace evade::check {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t errors_kept = 8 << 10;
constexpr rlim_t largest_file = 1024 * megabyte;
constexpr auto between_memory_checks = 15ms;

[[noreturn]] void cannot(const std::string& action, int code = errno) {
  throw Error("cannot " + action + ": " + std::generic_category().message(code));
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {
    if (number < 0) cannot("prepare to run the program");
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(); }

  [[nodiscard]] int get() const { return number_; }

  void close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
  }

 private:
  int number_;
};

struct Channel {
  Descriptor ours;
  Descriptor theirs;
};

Channel open_pipe() {
  std::array<int, 2> ends{-1, -1};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) cannot("make a pipe");
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Channel open_terminal() {
  const int ours = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  const int theirs = unlockpt(ours) == 0 ? open(ptsname(ours), O_RDWR | O_NOCTTY | O_CLOEXEC) : -1;
  termios modes{};
  tcgetattr(theirs, &modes);
  cfmakeraw(&modes);
  tcsetattr(theirs, TCSANOW, &modes);
  return {Descriptor(ours), Descriptor(theirs)};
}

// The null-ended list that `exec` takes.
std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

// A running program, at the head of a session and process group of its own.
class Child {
 public:
  Child(const Launch& launch, std::array<int, 3> streams, const Descendants& descendants)
      : descendants_(descendants) {
    std::vector<std::string> command = launch.command;
    std::vector<std::string> environment{"TMPDIR=" + launch.temporary_folder.string()};
    for (char** entry = environ; *entry != nullptr; ++entry) {
      if (!std::string_view(*entry).starts_with("TMPDIR=")) environment.emplace_back(*entry);
    }
    const std::vector<char*> arguments = pointers_to(command);
    const std::vector<char*> variables = pointers_to(environment);

    Channel report = open_pipe();
    pid_ = fork();
    if (pid_ < 0) cannot("start " + command[0]);
    if (pid_ == 0) {
      if (set_up(launch, streams)) execvpe(arguments[0], arguments.data(), variables.data());
      const int code = errno;
      _exit(write(report.theirs.get(), &code, sizeof code) > 0 ? 127 : 126);
    }
    report.theirs.close();
    if (int code = 0; read(report.ours.get(), &code, sizeof code) > 0) {
      finish();
      cannot("start " + command[0], code);
    }
  }

  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() { finish(); }

  // It stays unreaped until `finish`, so that its id cannot pass to a stranger.
  [[nodiscard]] bool has_ended() const {
    siginfo_t info{};
    return waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           info.si_pid != 0;
  }

  void finish() {
    if (pid_ <= 0) return;
    kill(-pid_, SIGKILL);
    kill(pid_, SIGKILL);
    while (wait4(pid_, &status, 0, &usage) < 0 && errno == EINTR) {
    }
    pid_ = 0;
    descendants_.end_all();
  }

  int status = 0;
  rusage usage{};

 private:
  static bool set_up(const Launch& launch, std::array<int, 3> streams) {
    setsid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    const rlimit no_core{0, 0};
    const rlimit file_size{largest_file, largest_file};
    setrlimit(RLIMIT_CORE, &no_core);
    setrlimit(RLIMIT_FSIZE, &file_size);
    std::signal(SIGXFSZ, SIG_DFL);
    return dup2(streams[0], 0) >= 0 && dup2(streams[1], 1) >= 0 && dup2(streams[2], 2) >= 0 &&
           chdir(launch.folder.c_str()) == 0;
  }

  const Descendants& descendants_;
  pid_t pid_ = 0;
};

// Reads what has come on either stream, waiting up to `milliseconds`. Returns whether anything had.
bool collect(Descriptor& output, Descriptor& errors, int milliseconds, Run& run) {
  std::array<pollfd, 2> streams{{{output.get(), POLLIN, 0}, {errors.get(), POLLIN, 0}}};
  if (poll(streams.data(), streams.size(), milliseconds) <= 0) return false;
  std::array<char, 64 << 10> buffer;  // NOLINT(*-member-init): read only as far as it is written
  for (const pollfd& stream : streams) {
    if (stream.revents == 0) continue;
    const bool is_output = stream.fd == output.get();
    const ssize_t count = read(stream.fd, buffer.data(), buffer.size());
    if (count > 0)
      (is_output ? run.output : run.errors).append(buffer.data(), static_cast<std::size_t>(count));
    if (count <= 0) (is_output ? output : errors).close();
  }
  if (run.errors.size() > errors_kept)
    run.errors.replace(errors_kept / 2, run.errors.size() - errors_kept + 5, "\n...\n");
  return true;
}

}  // namespace

Run run_process(const Launch& launch, const Descendants& descendants) {
  // Input comes from a file, so a program that never reads cannot block the writing of it.
  const Descriptor input(open(launch.input.c_str(), O_RDONLY | O_CLOEXEC));
  Channel output = launch.to_terminal ? open_terminal() : open_pipe();
  Channel errors = open_pipe();
  const std::uint64_t inherited = inherited_bytes();
  const Clock::time_point start = Clock::now();
  Child child(launch, {input.get(), output.theirs.get(), errors.theirs.get()}, descendants);
  output.theirs.close();
  errors.theirs.close();

  Run run;
  const auto limit_passed = [&] {
    if (run.time > launch.time_limit) run.end = Run::End::out_of_time;
    if (run.peak_memory > launch.memory_limit) run.end = Run::End::out_of_memory;
    if (run.output.size() > most_output) run.end = Run::End::too_much_output;
    return run.end != Run::End::exited;
  };
  for (Seconds next_memory_check = between_memory_checks; !child.has_ended() && !limit_passed();) {
    InterruptGuard::check();
    if (output.ours.get() < 0 && errors.ours.get() < 0)
      std::this_thread::sleep_for(std::min<Seconds>(run.time / 50, 2ms));
    else
      collect(output.ours, errors.ours, 5, run);
    run.time = Clock::now() - start;
    if (run.time < next_memory_check) continue;
    run.peak_memory = std::max(run.peak_memory, descendants.resident_bytes());
    next_memory_check = Clock::now() - start + between_memory_checks;
  }
  child.finish();
  InterruptGuard::check();
  while (run.output.size() <= most_output && collect(output.ours, errors.ours, 0, run)) {
  }

  const std::uint64_t peak = static_cast<std::uint64_t>(child.usage.ru_maxrss) * 1024;
  if (peak > inherited + megabyte / 2) run.peak_memory = std::max(run.peak_memory, peak);
  run.read_input = lseek(input.get(), 0, SEEK_CUR) > 0;
  if (limit_passed()) return run;
  run.end = WIFSIGNALED(child.status) ? Run::End::signalled : Run::End::exited;
  run.code = WIFSIGNALED(child.status) ? WTERMSIG(child.status) : WEXITSTATUS(child.status);
  if (run.end == Run::End::signalled && run.code == SIGXFSZ) run.end = Run::End::too_much_output;
  return run;
}

}  // namespace evade::check
