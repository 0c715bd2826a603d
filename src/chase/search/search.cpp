#include <algorithm>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "chase/search/knowledge.hpp"

namespace evade::chase {
namespace {

constexpr std::size_t most_stack_bytes = std::size_t{64} << 20;

// The answer for one position: a bound on the side of the threshold where its result lies.
struct Answer {
  Side side;
  Score score;
};

// A round on the path from the root. The path is a vector, since it can outgrow any call stack.
struct Frame {
  Cell liola;
  Cell eastred;
  Score threshold;
  bool set_trap;                 // whether this round added a trap
  bool assumed_endless = false;  // whether a later round came back to this position
  std::size_t facts_before;      // how many facts there were when it began
  std::size_t first_choice;      // in `choices_`: its moves, then the replies to the current one
  std::size_t moves_left = 0;
  Cell move = 0;              // the cell of the move being tried
  Score upper = caught_now;   // over the moves that Eastred has answered
  Score lower = blocked_now;  // over his replies to this one that have failed
};

class Search {
 public:
  Search(const Game& game, Knowledge& known, Meter& meter)
      : ring_(game.ring()),
        known_(known),
        meter_(meter),
        traps_(game.traps().begin(), game.traps().end()),
        visits_(ring_.cells),
        needed_(traps_.size()) {}

  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  // If the search stops early, the facts that took a repeat to be endless are still unproved.
  ~Search() {
    const auto open =
        std::find_if(path_.begin(), path_.end(), std::mem_fn(&Frame::assumed_endless));
    if (open != path_.end()) known_.facts.retract_endless_since(open->facts_before);
  }

  bool run(Cell liola, Cell eastred, Score threshold, std::uint64_t effort) {
    const std::uint64_t stop = meter_.work() + effort;
    // Besides its own size, a frame takes an entry of `depth_of_`, two sets, and its choices.
    const std::size_t deepest =
        most_stack_bytes /
        (sizeof(Frame) + 64 + 16 * traps_.size() +
         8 * (ring_.rules.liola_steps.size() + ring_.rules.eastred_steps.size()));
    std::optional<Answer> answer = enter(liola, eastred, threshold);
    while (!path_.empty()) {
      if (meter_.work() > stop || path_.size() > deepest || known_.facts.full()) return false;
      answer = answer ? take(*answer) : try_next_reply();
    }
    return true;
  }

 private:
  // Each function below returns the answer for a position, with the cells that its proof needs in
  // `needed_`. It returns nothing if the frame on top of the path has replies to try.

  std::optional<Answer> enter(Cell liola, Cell eastred, Score threshold) {
    path_.push_back({.liola = liola,
                     .eastred = eastred,
                     .threshold = threshold,
                     .set_trap = !contains(traps_, liola),
                     .facts_before = known_.facts.size(),
                     .first_choice = choices_.size()});
    Frame& frame = path_.back();
    add(traps_, liola);
    traps_set_ += frame.set_trap ? 1 : 0;
    ++visits_[liola];
    if (threshold == never_ends) depth_of_[key(liola, eastred)] = path_.size() - 1;
    needs_.resize(2 * path_.size() * traps_.size());

    if (ring_.blocks(traps_, eastred)) {
      start_move();
      return leave(Side::lower, blocked_now);
    }
    for (const Cell step : ring_.rules.liola_steps) choices_.push_back(ring_.ahead(liola, step));
    frame.moves_left = ring_.rules.liola_steps.size();
    order_choices(frame.first_choice, [&](Cell move) { return promise_of_move(move, eastred); });
    return next_move();
  }

  std::optional<Answer> next_move() {
    Frame& frame = path_.back();
    for (; frame.moves_left > 0; --frame.moves_left) {
      choices_.resize(frame.first_choice + frame.moves_left);
      frame.move = choices_.back();
      if (frame.move == frame.eastred) continue;
      start_move();
      if (!answered_at_once()) {
        order_choices(frame.first_choice + frame.moves_left,
                      [&](Cell reply) { return -known_.lower.at(frame.move, reply); });
        return std::nullopt;
      }
    }
    return leave(Side::upper, frame.upper);
  }

  // Looks up every reply before any is searched, and lists those that are still open.
  bool answered_at_once() {
    const Frame& frame = path_.back();
    for (const Cell step : ring_.rules.eastred_steps) {
      if (!ring_.may_step(traps_, frame.eastred, step)) continue;
      const Cell reply = ring_.ahead(frame.eastred, step);
      const std::optional<Answer> answer =
          look_up(frame.move, reply, a_round_later(frame.threshold));
      if (!answer) choices_.push_back(reply);
      if (answer && note(*answer, reply)) return true;
    }
    return false;
  }

  std::optional<Answer> try_next_reply() {
    const Frame& frame = path_.back();
    if (choices_.size() == frame.first_choice + frame.moves_left)
      return leave(Side::lower, frame.lower);
    const Score threshold = a_round_later(frame.threshold);
    const std::optional<Answer> answer = look_up(frame.move, choices_.back(), threshold);
    return answer ? answer : enter(frame.move, choices_.back(), threshold);
  }

  std::optional<Answer> take(Answer answer) {
    const Cell reply = choices_.back();
    choices_.pop_back();
    if (!note(answer, reply)) return std::nullopt;
    --path_.back().moves_left;
    return next_move();
  }

  // Adds a reply's answer to its frame, and returns whether the reply is good enough for Eastred.
  bool note(Answer answer, Cell reply) {
    Frame& frame = path_.back();
    add_all(needs(answer.side), needed_);
    if (answer.side == Side::lower) {
      frame.lower = std::min(frame.lower, answer.score);
      return false;
    }
    frame.upper = std::max(frame.upper, answer.score);
    add(needs(Side::upper), reply);
    return true;
  }

  // A proof that this move wins needs the traps that bar Eastred's steps.
  void start_move() {
    Frame& frame = path_.back();
    frame.lower = blocked_now;
    std::fill_n(needs(Side::lower).begin(), traps_.size(), 0);
    for (const Cell step : ring_.rules.eastred_steps) {
      if (!ring_.may_step(traps_, frame.eastred, step))
        add(needs(Side::lower), ring_.ahead(frame.eastred, step));
    }
  }

  Answer leave(Side side, Score score) {
    const Frame frame = path_.back();
    const Answer answer{side, a_round_earlier(score)};
    std::copy_n(needs(side).begin(), traps_.size(), needed_.begin());
    drop(needed_, frame.liola);  // Liola sets that trap himself, so it need not be there before.
    if (frame.assumed_endless && side == Side::lower)
      known_.facts.retract_endless_since(frame.facts_before);
    known_.facts.add(side, frame.liola, frame.eastred, {answer.score, needed_});

    if (frame.threshold == never_ends) depth_of_.erase(key(frame.liola, frame.eastred));
    --visits_[frame.liola];
    traps_set_ -= frame.set_trap ? 1 : 0;
    if (frame.set_trap) drop(traps_, frame.liola);
    choices_.resize(frame.first_choice);
    path_.pop_back();
    needs_.resize(2 * path_.size() * traps_.size());
    return answer;
  }

  std::optional<Answer> look_up(Cell liola, Cell eastred, Score threshold) {
    meter_.spend(30 + 4 * traps_.size());
    std::fill(needed_.begin(), needed_.end(), 0);
    if (liola == eastred) return Answer{Side::upper, caught_now};
    if (const Score lower = known_.lower.at(liola, eastred); lower > threshold)
      return Answer{Side::lower, lower};
    if (const Score upper = known_.lap.at(liola, eastred);
        upper <= threshold && is_subset(traps_, known_.lap.assumed_traps(liola))) {
      add_all_but(needed_, known_.lap.assumed_traps(liola));
      return Answer{Side::upper, upper};
    }
    const std::optional<Answer> answer = recall(liola, eastred, threshold);
    return answer || visits_[liola] == 0 ? answer : come_round(liola, eastred, threshold);
  }

  std::optional<Answer> recall(Cell liola, Cell eastred, Score threshold) {
    std::optional<Answer> answer;
    for (const Side side : {Side::upper, Side::lower}) {
      const auto wanted = static_cast<Score>(side == Side::upper ? threshold : threshold + 1);
      meter_.spend(10 *
                   known_.facts.find(side, liola, eastred, traps_, wanted, [&](Facts::Fact fact) {
                     std::copy(fact.needs.begin(), fact.needs.end(), needed_.begin());
                     answer = {side, fact.score};
                     return true;
                   }));
      if (answer) break;
    }
    return answer;
  }

  // The answer, if there is one, when Liola lands on a cell that he has been on in this line of
  // play.
  std::optional<Answer> come_round(Cell liola, Cell eastred, Score threshold) {
    if (threshold < never_ends) {
      // He can run that loop for ever, and Eastred can land on none of it.
      meter_.spend(2 * path_.size());
      for (auto frame = path_.rbegin(); frame->liola != liola; ++frame) add(needed_, frame->liola);
      return Answer{Side::lower, never_ends};
    }
    // Eastred can go on repeating a position. `leave` takes this back if the position proves lost.
    const auto repeat = depth_of_.find(key(liola, eastred));
    if (repeat == depth_of_.end()) return std::nullopt;
    path_[repeat->second].assumed_endless = true;
    add_all_but(needed_, traps_);
    return Answer{Side::upper, never_ends};
  }

  // Liola first tries the move with the best lower bound. Between equal moves, he prefers a cell
  // with a trap if he only has to escape, since that closes a loop, and a new cell if he must
  // block.
  [[nodiscard]] int promise_of_move(Cell move, Cell eastred) const {
    Score worst = blocked_now;
    for (const Cell step : ring_.rules.eastred_steps) {
      if (ring_.may_step(traps_, eastred, step))
        worst = std::min(worst, known_.lower.at(move, ring_.ahead(eastred, step)));
    }
    return 2 * worst + (contains(traps_, move) == (path_.back().threshold < never_ends) ? 1 : 0);
  }

  // Choices are taken from the back, so the most promising goes there.
  template <class Promise>
  void order_choices(std::size_t first, Promise promise) {
    std::sort(choices_.begin() + static_cast<std::ptrdiff_t>(first), choices_.end(),
              [&](Cell a, Cell b) { return std::pair(promise(a), b) < std::pair(promise(b), a); });
  }

  CellSet needs(Side side) {
    return {&needs_[needs_.size() - (side == Side::lower ? 1 : 2) * traps_.size()], traps_.size()};
  }

  // Traps only grow along the path, so their number tells its positions apart.
  [[nodiscard]] std::uint64_t key(Cell liola, Cell eastred) const {
    return (traps_set_ * ring_.cells + liola) * ring_.cells + eastred;
  }

  const Ring& ring_;
  Knowledge& known_;
  Meter& meter_;
  CellWords traps_;
  std::uint64_t traps_set_ = 0;
  std::vector<Frame> path_;
  std::vector<Cell> choices_;
  CellWords needs_;  // for each frame, the cells that its upper and its lower bound need
  std::vector<std::uint32_t> visits_;  // how often Liola is on each cell along the path
  std::unordered_map<std::uint64_t, std::size_t> depth_of_;
  CellWords needed_;
};

}  // namespace

bool search(const Game& game, Score threshold, std::uint64_t effort, Knowledge& known,
            Meter& meter) {
  if (known.facts.full()) known.facts.clear();
  return Search(game, known, meter).run(game.liola(), game.eastred(), threshold, effort);
}

}  // namespace evade::chase
