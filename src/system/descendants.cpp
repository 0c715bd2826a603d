#include "system/descendants.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace evade::check {
namespace {

bool has_children() {
  siginfo_t info{};
  return waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

// Parents come before their children.
std::vector<pid_t> list_descendants(const std::set<pid_t>& except) {
  if (!has_children()) return {};
  std::multimap<pid_t, pid_t> children;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", error)) {
    // "pid (name) state parent ...", where the name may hold anything.
    std::string stat;
    std::getline(std::ifstream(entry.path() / "stat"), stat, '\0');
    pid_t pid = 0;
    pid_t parent = 0;
    char state = 0;
    if (std::istringstream(stat) >> pid &&
        std::istringstream(stat.substr(stat.rfind(')') + 1)) >> state >> parent &&
        !except.contains(pid)) {
      children.emplace(parent, pid);
    }
  }
  std::vector<pid_t> found{getpid()};
  for (std::size_t i = 0; i < found.size(); ++i) {
    while (const auto child = children.extract(found[i])) found.push_back(child.mapped());
  }
  return {found.begin() + 1, found.end()};
}

struct Memory {
  std::uint64_t resident = 0;
  std::uint64_t from_files = 0;
};

Memory memory_of(pid_t pid) {
  std::uint64_t size = 0;
  Memory pages;
  std::ifstream("/proc/" + std::to_string(pid) + "/statm") >> size >> pages.resident >>
      pages.from_files;
  const auto page = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  return {pages.resident * page, pages.from_files * page};
}

}  // namespace

Descendants::Descendants() {
  for (const pid_t pid : list_descendants({})) strangers_.insert(pid);
  std::signal(SIGCHLD, SIG_DFL);  // Were it ignored, exit statuses would be lost.
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

std::uint64_t Descendants::resident_bytes() const {
  std::uint64_t total = 0;
  for (const pid_t pid : list_descendants(strangers_)) total += memory_of(pid).resident;
  return total;
}

void Descendants::end_all() const {
  for (bool ended_some = true; ended_some;) {
    std::vector<pid_t> pids = list_descendants(strangers_);
    std::erase_if(pids, [](pid_t pid) { return kill(pid, SIGKILL) != 0; });
    for (const pid_t pid : pids) waitpid(pid, nullptr, 0);
    ended_some = !pids.empty();
  }
}

std::uint64_t inherited_bytes() {
  const Memory own = memory_of(getpid());
  return own.resident - own.from_files;
}

}  // namespace evade::check
