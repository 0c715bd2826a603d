#pragma once

#include <fmt/format.h>

#include <chrono>
#include <deque>
#include <functional>
#include <string>

#include "play/screen.hpp"
#include "system/terminal.hpp"

namespace evade::cli {

// The user has stopped a search.
struct Cancelled {};

// Turns keys into moves, and keeps the terminal alive during a search.
class PlayTable {
 public:
  explicit PlayTable(bool colour) : terminal_(colour) {}

  // Returns whether the next level is wanted.
  template <class Session>
  bool play(Session& session, play::Setting setting) {
    show_ = [&](const std::string& remark) {
      setting.remark = remark;
      terminal_.show(screen_of(session, setting, Terminal::size()));
    };
    std::string remark;
    int key = 0;
    for (show_(remark); (key = next_key()) != 'q' && (key != 'n' || !setting.has_next);
         show_(remark)) {
      try {
        remark = key == 0 ? remark : press(session, key);
      } catch (const Cancelled&) {
        remark = "The search was stopped.";
      }
    }
    show_ = nullptr;
    started_ = Clock::now();
    return key == 'n';
  }

  // For a search to call often. Keys wait their turn, but `s` and `q` stop it.
  void think() {
    const Clock::time_point now = Clock::now();
    if (now - looked_ < Seconds(0.05)) return;
    looked_ = now;
    while (const std::optional<int> key = Terminal::read_key(0)) {
      if (*key == 's' || *key == 'q') {
        typed_ahead_ = {*key == 'q' ? 'q' : 0};
        throw Cancelled{};
      }
      typed_ahead_.push_back(*key);
    }
    const double taken = Seconds(now - started_).count();
    if (taken < 0.25) return;
    const std::string remark = fmt::format("Thinking ... {:.1f} s. Press s to stop.", taken);
    show_ ? show_(remark) : terminal_.show({{{remark}}});
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  int next_key() {
    while (typed_ahead_.empty()) {
      if (const std::optional<int> key = Terminal::read_key(100)) typed_ahead_.push_back(*key);
    }
    const int key = typed_ahead_.front();
    typed_ahead_.pop_front();
    started_ = Clock::now();
    return key;
  }

  static void move(play::UmbrellaSession& session, int key) {
    if (key == Terminal::left) session.move(-1);
    if (key == Terminal::down) session.move(0);
    if (key == Terminal::right) session.move(1);
  }

  static void move(play::ChaseSession& session, int key) {
    if (key >= '0' && key <= '9') session.move(key - '0');
  }

  // Returns a remark, if the key calls for one.
  template <class Session>
  static std::string press(Session& session, int key) {
    switch (key) {
      case 'u': return session.undo() ? "" : "There is nothing to undo.";
      case 'n': return "There is no next level that can be played.";
      case 'r': session.restart(); break;
      case 'h': session.hint(); break;
      default: move(session, key);
    }
    return "";
  }

  Terminal terminal_;
  std::function<void(const std::string&)> show_;  // the game in hand, with a remark
  std::deque<int> typed_ahead_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point looked_;
};

}  // namespace evade::cli
