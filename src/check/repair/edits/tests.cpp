// Edits that add a test: of bounds, of a square's letter, or one that the source makes elsewhere.
#include <algorithm>
#include <set>

#include "check/repair/edits/editor.hpp"
#include "check/repair/edits/places.hpp"

namespace evade::check::repair {
namespace {

using Form = Trial::Form;

constexpr std::size_t most_tests_a_place = 70;

// Both ways to say one thing: that all is well, and that it is not.
struct Test {
  std::string good;
  std::string bad;
  int cost;
  bool comes_first;  // as a test of bounds must
};

class TestFinder {
 public:
  explicit TestFinder(Editor& editor) : editor_(editor), tree_(editor.tree) {
    for (const Node* node : editor.nodes()) {
      if (node->is(Kind::binary, "< <= >= >")) note_bound(node->right());
      if (node->is(Kind::call, "range") && node->children.size() > 1) note_bound(node->right());
      if (node->role == Role::value && node->parent->kind == Kind::loop) note_bound(*node);
      if (node->role != Role::condition) continue;
      for (const Node* atom : atoms_of(*node)) {
        if (atoms_.size() < 40) atoms_.push_back(atom);
      }
    }
  }

  // Those that could be made at `place`, to protect what is done in `parts`.
  std::vector<Test> tests_for(const Node& place, const std::vector<const Node*>& parts) {
    tests_.clear();
    std::set<std::string> seen;
    for (const Node* part : parts) {
      const Node& parent = *part->parent;
      const bool is_slot =
          part->role == Role::part && (parent.kind == Kind::index || parent.kind == Kind::call ||
                                       parent.kind == Kind::list || is_comparison(parent));
      if (is_slot && is_number(part->type) && part->kind != Kind::number && part->word != "%" &&
          !tree_.mentions(*part, "++ -- (") && editor_.can_copy(*part, place) &&
          seen.insert(compact(tree_.code(*part))).second)
        bound(*part, place, parent.kind == Kind::index ? 0 : 4);
    }
    const auto positions = editor_.positions_near(place);
    for (const Node* atom : atoms_) copy(*atom, place, positions);
    for (const Variable* grid : editor_.visible(place)) read_square(*grid, positions);
    std::stable_sort(tests_.begin(), tests_.end(),
                     [](const Test& a, const Test& b) { return a.cost < b.cost; });
    seen.clear();
    std::erase_if(tests_,
                  [&](const Test& test) { return !seen.insert(compact(test.good)).second; });
    tests_.resize(std::min(tests_.size(), most_tests_a_place));
    return tests_;
  }

 private:
  void note_bound(const Node& node) {
    const Node& name = node.is(Kind::binary, "+ -") ? node.left() : node;
    const bool is_counter = name.variable != nullptr && name.variable->scope->kind == Kind::loop;
    if (is_number(name.type) && name.kind != Kind::number && !is_counter &&
        std::none_of(bounds_.begin(), bounds_.end(),
                     [&](const Node* other) { return tree_.code(*other) == tree_.code(name); }))
      bounds_.push_back(&name);
  }

  void bound(const Node& index, const Node& place, int extra) {
    const auto sign = [&](const char* word) { return editor_.sign(word); };
    const std::string value = editor_.operand(index, binds::sum);
    const bool stepped = index.is(Kind::binary, "+ -") && index.right().word == "1";
    const std::string start = stepped ? tree_.code(index.left()) : value;
    const Test low =
        stepped && index.word == "-"
            ? Test{start + sign(">") + '0', start + sign("==") + '0', 20 + extra, true}
            : Test{value + sign(">=") + '0', value + sign("<") + '0', 23 + extra, true};
    if (!stepped || index.word == "-") tests_.push_back(low);
    if (stepped && index.word == "-") {
      tests_.push_back({start + sign(">") + '1', start + sign("==") + '1', 34 + extra, true});
      return;
    }
    for (const Node* limit : bounds_) {
      const std::string end = tree_.code(*limit);
      if (end == start || !editor_.can_copy(*limit, place)) continue;
      const Test high{value + sign("<") + end, value + sign(">=") + end,
                      (stepped ? 21 : 24) + extra, true};
      tests_.push_back(high);
      tests_.push_back({value + sign("<=") + end, value + sign(">") + end, 36 + extra, true});
      if (!stepped)
        tests_.push_back(
            {low.good + sign("&&") + high.good, low.bad + sign("||") + high.bad, 29 + extra, true});
    }
  }

  // `text` is an atom without its `!`, with its slots filled anew.
  void add_both_ways(const Node& atom, const std::string& text, bool is_bad, int cost) {
    std::string opposite = (tree_.in(Language::python) ? "not " : "!") + text;
    if (atom.kind == Kind::binary) {
      // The operator lies as far from the end as it did, unless the slots come after it.
      const std::string_view word = atom.word == "not" ? "not in" : atom.word;
      const std::size_t at = text.rfind(word == "in" ? " in " : word);
      const std::string_view other = word == "=="   ? "!="
                                     : word == "!=" ? "=="
                                     : word == "in" ? " not in "
                                                    : "in";
      if (at == std::string::npos) return;
      opposite = std::string(text).replace(at, word == "in" ? 4 : word.size(), other);
    }
    tests_.push_back({opposite, text, cost + (is_bad ? 0 : 14), false});
    tests_.push_back({text, opposite, cost + (is_bad ? 14 : 0), false});
  }

  void copy(const Node& written, const Node& place,
            const std::vector<std::pair<std::string, std::string>>& positions) {
    const Node& atom = is_negation(written) ? without_parentheses(written.left()) : written;
    if (atom.kind == Kind::binary && !is_one_of(atom.word, "== != in not")) return;
    const Node& subject = atom.kind == Kind::binary ? atom.left() : atom;
    if (subject.kind == Kind::call && tree_.callee(subject) == nullptr &&
        !is_one_of(subject.word, "count contains"))
      return;
    if (tree_.callee(subject) == &routine_of(place) || tree_.mentions(atom, "++ -- = cin") ||
        (atom.kind != Kind::binary && tree_.precedence(atom) < binds::atom))
      return;
    const Node* branch = written.enclosing(Kind::branch);
    const Node* jump = branch == nullptr ? nullptr : lone_jump(*branch);
    const bool gives_up = jump != nullptr && !tree_.mentions(*jump, "true True 1");
    const bool is_bad = gives_up != is_negation(written);
    const std::string text = tree_.code(atom);
    const std::vector<const Node*> slots = slots_of(subject);
    if (editor_.can_copy(atom, place)) add_both_ways(atom, text, is_bad, slots.empty() ? 44 : 32);
    const std::size_t base = tree_.begin_of(atom);
    for (std::size_t i = 0; i + 1 < slots.size(); ++i) {
      const Node& one = *slots[i];
      const Node& other = *slots[i + 1];
      if (!is_number(one.type) || !is_number(other.type) ||
          !editor_.can_copy(atom, place, &one, &other))
        continue;
      const auto with = [&](const std::string& first, const std::string& second) {
        return std::string(text)
            .replace(tree_.begin_of(other) - base, tree_.code(other).size(), second)
            .replace(tree_.begin_of(one) - base, tree_.code(one).size(), first);
      };
      int cost = 32;
      for (const auto& [first, second] : positions) {
        add_both_ways(atom, with(first, second), is_bad, ++cost);
        add_both_ways(atom, with(second, first), is_bad, cost + 6);
      }
    }
  }

  // `grid[r][c] != 'S'`, where the source never tests that.
  void read_square(const Variable& grid,
                   const std::vector<std::pair<std::string, std::string>>& positions) {
    const bool is_grid = std::any_of(grid.uses.begin(), grid.uses.end(), [](const Node* use) {
      const Node& entry = whole_entry(*use);
      return slots_of(entry).size() == 2 && is_comparison(*entry.parent) &&
             entry.parent->right().kind == Kind::text;
    });
    if (!is_grid) return;
    int cost = 30;
    for (const auto& [first, second] : positions) {
      ++cost;
      for (const bool swapped : {false, true}) {
        const std::string square = std::string(grid.name) + '[' + (swapped ? second : first) +
                                   "][" + (swapped ? first : second) + ']';
        for (const char letter : editor_.clues.letters) {
          if (letter == 'L' || letter == 'O') continue;
          const std::string is = square + editor_.sign("==") + '\'' + letter + '\'';
          const std::string is_not = square + editor_.sign("!=") + '\'' + letter + '\'';
          tests_.push_back({letter == 'G' ? is : is_not, letter == 'G' ? is_not : is,
                            cost + (swapped ? 6 : 0) + (letter == 'P' ? 5 : 0), false});
        }
      }
    }
  }

  Editor& editor_;
  const Tree& tree_;
  std::vector<const Node*> bounds_;
  std::vector<const Node*> atoms_;
  std::vector<Test> tests_;
};

void join_test(Editor& editor, const Node& condition, bool with_and, bool first,
               const std::string& test, int cost) {
  const Tree& tree = editor.tree;
  const int precedence = with_and ? binds::both : binds::either;
  const std::string sign = editor.sign(with_and ? "&&" : "||");
  const bool enclosed = tree.precedence(condition) < precedence;
  const std::size_t begin = tree.begin_of(condition);
  const std::size_t end = tree.end_of(condition);
  std::vector<Patch> patches;
  if (first || enclosed)
    patches.push_back(
        {&condition, begin, begin, (first ? test + sign : "") + (enclosed ? "(" : "")});
  if (!first || enclosed)
    patches.push_back({&condition, end, end, (enclosed ? ")" : "") + (first ? "" : sign + test)});
  const Form form = with_and ? (first ? Form::and_before : Form::and_after)
                             : (first ? Form::or_before : Form::or_after);
  editor.add(patches, {{&condition, form, test}}, cost);
}

void extend(Editor& editor, TestFinder& finder, const Node& condition) {
  const Tree& tree = editor.tree;
  const Node& owner = *condition.parent;
  if (tree.mentions(condition, "cin scanf getline hasNext readLine -- ++") ||
      tree.precedence(condition) < binds::either)
    return;
  const Node* jump = lone_jump(owner);
  const bool gives_up = jump != nullptr && !tree.mentions(*jump, "true True 1") &&
                        (jump->children.empty() || jump->left().children.empty());
  // After `if (...) continue;` comes what it protects.
  std::vector<const Node*> parts = tree.within(condition);
  const Node* guarded = gives_up ? owner.neighbour(1)
                        : owner.kind == Kind::branch || owner.word == "while"
                            ? owner.child(Role::body)
                            : nullptr;
  if (guarded != nullptr) {
    const std::vector<const Node*> more = tree.within(*guarded);
    parts.insert(parts.end(), more.begin(), more.end());
  }
  const std::string present = compact(tree.code(condition));
  const bool is_or = condition.is(Kind::binary, "|| or");
  const bool with_and = !gives_up && !(is_or && condition.role == Role::value);
  for (const Test& test : finder.tests_for(condition, parts)) {
    const std::string& text = with_and ? test.good : test.bad;
    if (present.find(compact(text)) != std::string::npos) continue;
    const int cost = test.cost + (owner.word == "for" ? 14 : 0);
    join_test(editor, condition, with_and, test.comes_first, text, cost);
    if (condition.role == Role::value && !is_or)
      join_test(editor, condition, false, test.comes_first, test.bad, cost + 8);
    // One side of `a[x] || a[x - 1]` may need a test of its own.
    for (const Node* atom : atoms_of(condition)) {
      if (is_or && !gives_up && test.comes_first && test.cost <= 24 &&
          atom->parent->is(Kind::binary, "|| or") && tree.mentions(*atom, "- +"))
        editor.replace(*atom, '(' + test.good + editor.sign("&&") + tree.code(*atom) + ')', cost);
    }
  }
}

// A statement that has no test of its own gets one.
void guard(Editor& editor, TestFinder& finder, const Node& node) {
  const Tree& tree = editor.tree;
  const Node& block = *node.parent;
  const bool python = tree.in(Language::python);
  if (block.kind != Kind::block && block.kind != Kind::loop) return;
  const Node& owner = block.kind == Kind::loop  ? block
                      : block.parent == nullptr ? block
                                                : *block.parent;
  const Node* previous = node.neighbour(-1);
  const bool after_a_guard = previous != nullptr && lone_jump(*previous) != nullptr &&
                             !tree.mentions(*lone_jump(*previous), "true True 1 == break");
  const bool acts = node.kind == Kind::simple &&
                    !tree.mentions(node, "cin scanf cout printf puts print println input memset") &&
                    (node.left().kind == Kind::call || tree.mentions(node, "[")) &&
                    owner.kind != Kind::branch;
  const bool starts_work = !python && !after_a_guard && lone_jump(node) == nullptr &&
                           block.kind == Kind::block &&
                           (node.kind == Kind::loop || node.kind == Kind::branch || acts) &&
                           (previous == nullptr || previous->kind != Kind::loop);
  std::string leave;
  if (owner.kind == Kind::loop && (previous != nullptr || node.kind == Kind::loop))
    leave = "continue;";
  if ((owner.kind == Kind::function || owner.kind == Kind::lambda) && owner.word != "main") {
    if (owner.type == "void") leave = "return;";
    if (is_number(owner.type)) leave = "return 0;";
    if (owner.type == "bool" || (owner.type.empty() && tree.mentions(owner, "false")))
      leave = "return " + editor.truth(false) + ';';
  }
  const bool adds_jump = starts_work && !leave.empty() && !(acts && node.neighbour(1) == nullptr);
  if (after_a_guard || (!adds_jump && (!acts || owner.kind != Kind::loop))) return;
  const std::size_t begin = tree.begin_of(node);
  for (const Test& test : finder.tests_for(node, tree.within(node))) {
    if (adds_jump) {
      editor.insert(node, Form::before, "if (" + test.bad + ") " + leave, test.cost + 3);
    } else {
      editor.add(
          {{&node, begin, begin, python ? "if " + test.good + ": " : "if (" + test.good + ") "}},
          test.cost + 4);
    }
  }
}

}  // namespace

void add_tests(Editor& editor) {
  TestFinder finder(editor);
  for (const Node* node : editor.nodes()) {
    const bool is_result = node->role == Role::value &&
                           (is_logical(*node) || is_comparison(*node) || is_negation(*node));
    if (node->role == Role::condition || is_result)
      extend(editor, finder, *node);
    else if (!node->is_expression() && node->enclosing(Kind::macro) == nullptr)
      guard(editor, finder, *node);
  }
}

}  // namespace evade::check::repair
