#include "repair/mutants/driver.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>

#include <array>
#include <iterator>
#include <sstream>

#include "text/snippets.hpp"

namespace evade::repair {
namespace {

// Open at both ends, so that neither side ever waits for the other to open it.
int new_named_pipe(const std::filesystem::path& path) {
  mkfifo(path.c_str(), S_IRUSR | S_IWUSR);
  return open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
}

}  // namespace

Driver::Driver(const Runner::Setup& setup, Executable executable, std::string folder,
               const Sandbox& sandbox)
    : executable_(std::move(executable)),
      limits_(setup.limits),
      folder_(std::move(folder)),
      sandbox_(sandbox) {
  executable_.needs.push_back(sandbox.workspace.root() / inputs_folder);
  executable_.environment.push_back("EVADE_INPUT_FILE=" + setup.input_file);
  // These are for all its runs together, and catch only a mutant that escapes its own limit.
  limits_.time = Seconds(8);
  limits_.sleep = Seconds(2);
  limits_.memory = 4 * limits_.memory + 512 * megabyte;
  sandbox_.cancel = &stopping_;
}

void Driver::start() {
  stop();
  const std::filesystem::path folder = sandbox_.workspace.empty_folder(folder_);
  requests_.emplace(new_named_pipe(folder / "requests"));
  replies_.emplace(new_named_pipe(folder / "replies"));
  process_ = std::async(std::launch::async, run_process,
                        launch_of(executable_, folder, limits_, sandbox_));
}

void Driver::stop() {
  stopping_ = true;
  process_ = {};
  stopping_ = false;
}

bool Driver::is_running() const {
  return process_.valid() && process_.wait_for(Seconds(0)) == std::future_status::timeout;
}

// Waits for more bytes. False if the driver has ended.
bool Driver::receive(std::string& bytes) {
  for (pollfd pipe{replies_->get(), POLLIN, 0}; poll(&pipe, 1, 10) <= 0;) {
    if (!is_running()) return false;
  }
  std::array<char, 16 << 10> buffer;  // NOLINT(*-member-init): read only as far as it is written
  const ssize_t count = read(replies_->get(), buffer.data(), buffer.size());
  if (count > 0) bytes.append(buffer.data(), static_cast<std::size_t>(count));
  return count > 0;
}

MutantRun Driver::run(std::string_view setting, const Job& job) {
  InterruptGuard::check();
  if (!is_running()) start();
  const auto start_of_run = std::chrono::steady_clock::now();
  const std::string request = fmt::format("{} {} {} {:d} {}\n", job.input, job.most_steps,
                                          job.most_bytes, job.traces, setting);
  bool is_sound = write(requests_->get(), request.data(), request.size()) == std::ssize(request);
  std::string reply;
  while (is_sound && !has(reply, "\n")) is_sound = receive(reply) && reply.size() < megabyte;

  MutantRun run{.output = std::string(after(reply, "\n"))};
  std::istringstream head{std::string(before(reply, "\n"))};
  unsigned end = 0;
  std::uint32_t microseconds = 0;
  std::size_t size = 0;
  is_sound = is_sound && head >> end >> run.steps >> microseconds >> size && end <= 2 &&
             size <= job.most_bytes;
  while (is_sound && run.output.size() < size) is_sound = receive(run.output);
  if (!is_sound) {
    if (!is_running()) process_.get();  // which passes on what it threw
    stop();
    // What that cost: the next start, and any wait for a mutant that hung.
    const Seconds waited = std::chrono::steady_clock::now() - start_of_run;
    return {.time = std::min(waited, limits_.sleep) + Seconds(0.15)};
  }
  run.end = static_cast<MutantRun::End>(end);
  run.time = std::chrono::microseconds(microseconds);
  run.lines.insert(std::istream_iterator<int>(head), {});
  return run;
}

}  // namespace evade::repair
