#include <csignal>
#include <cstdio>
#include <exception>
#include <new>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "evade/error.hpp"
#include "system/interrupt.hpp"

namespace {

using namespace evade;
using cli::Status;

Status run(int argc, char** argv, cli::Console& console) {
  // The answers before an error come before its message.
  const auto refuse = [&](const std::string& message) {
    std::fflush(stdout);
    console.note(message);
    return Status::bad_request;
  };
  try {
    const cli::Options options = cli::parse({argv + 1, argv + argc}, console);
    const Status status =
        options.command == nullptr ? Status::done : options.command(options, console);
    console.flush();
    return status;
  } catch (const cli::ClosedPipe&) {
    return console.status_if_unread;
  } catch (const Interrupted& interrupted) {
    console.stop_progress();
    std::raise(interrupted.signal);
    return Status::bad_request;
  } catch (const Error& error) {
    return refuse(error.line() != 0 ? error.what() : std::string("evade: ") + error.what());
  } catch (const std::bad_alloc&) {
    return refuse("evade: there is not enough memory for this input");
  } catch (const std::exception& error) {
    return refuse(std::string("evade: ") + error.what());
  }
}

}  // namespace

int main(int argc, char** argv) {
  std::signal(SIGXFSZ, SIG_IGN);  // A file that grows too large is then an error like a full disk.
  cli::Console console;
  return static_cast<int>(run(argc, argv, console));
}
