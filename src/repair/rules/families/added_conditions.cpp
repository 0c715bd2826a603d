// Edits that add a test, to a condition or before a statement.
#include "repair/rules/families/condition_finder.hpp"

namespace evade::repair {
namespace {

void join_test(Editor& editor, const Rule& rule, const Node& condition, bool with_and, bool first,
               const std::string& test, int hint) {
  const std::string sign = editor.sign(with_and ? "&&" : "||");
  const bool enclosed =
      editor.tree.precedence(condition) < (with_and ? binds::both : binds::either);
  std::vector<Patch> patches;
  if (first || enclosed)
    patches.push_back(
        editor.ahead_of(condition, (first ? test + sign : "") + (enclosed ? "(" : "")));
  if (!first || enclosed)
    patches.push_back(editor.behind(condition, (enclosed ? ")" : "") + (first ? "" : sign + test)));
  const Form before = with_and ? Form::and_before : Form::or_before;
  const Form after = with_and ? Form::and_after : Form::or_after;
  editor.add(rule, {patches, {{&condition, first ? before : after, test}}},
             hint + when(enclosed, hints.less_plain) + when(editor.clues.all_fail, hints.all_fail));
}

void extend(Editor& editor, ConditionFinder& finder, const Node& condition) {
  const Tree& tree = editor.tree;
  const Node& owner = *condition.parent;
  const Node* jump = lone_jump(owner);
  const bool leaves = jump != nullptr && gives_up(*jump, tree);
  // After `if (...) continue;` comes what it protects.
  std::vector<const Node*> parts = within(condition);
  const Node* guarded = leaves ? owner.neighbour(1) : owner.child(Role::body);
  if (guarded != nullptr && owner.word != "for") {
    const std::vector<const Node*> more = within(*guarded);
    parts.insert(parts.end(), more.begin(), more.end());
  }
  const std::string present = compact(tree.code(condition));
  const bool is_or = condition.is(Kind::binary, "|| or");
  for (const AddedCondition& test : finder.conditions_for(condition, parts)) {
    const std::string& text = leaves ? test.bad : test.good;
    if (present.find(compact(text)) != std::string::npos) continue;
    const bool is_bound = test.rule == &rules.missing_bound;
    const int hint = test.hint + when(owner.word == "for", hints.unusual);
    // `c < 0 || c >= w` reads best in that order, where nothing in it needs protecting.
    const bool first = is_bound && (text.ends_with('0') || tree.mentions(condition, "[ ( in"));
    join_test(editor, *test.rule, condition, !leaves, first, text, hint);
    // A function may as well tell whether something is bad as whether it is good.
    if (condition.role != Role::condition)
      join_test(editor, *test.rule, condition, false, is_bound, test.bad,
                hint + when(!is_or, hints.unusual));
    // One side of `a[x] || a[x - 1]` may need a test of its own.
    for (const Node* atom : atoms_of(condition)) {
      if (is_or && !leaves && is_bound && test.hint <= 0 &&
          atom->parent->is(Kind::binary, "|| or") && tree.mentions(*atom, "- +"))
        editor.replace(*test.rule, *atom,
                       {'(' + test.good + editor.sign("&&") + tree.code(*atom) + ')'}, hint);
    }
  }
}

// `&& x != 0`, `|| n == 1`, `&& a != b`: about what the condition names, or what was read.
void add_edge(Editor& editor, const Node& condition) {
  constexpr std::size_t most_subjects = 6;
  const Tree& tree = editor.tree;
  if (condition.role != Role::condition || condition.parent->word == "for") return;
  std::vector<std::pair<std::string, int>> subjects;
  const auto note = [&](const std::string& text, int hint) {
    const auto is_it = [&](const auto& subject) { return subject.first == text; };
    if (subjects.size() < most_subjects && std::none_of(subjects.begin(), subjects.end(), is_it))
      subjects.emplace_back(text, hint);
  };
  for (const Node* part : within(condition)) {
    const bool is_named =
        part->kind == Kind::index || (part->variable != nullptr && !part->variable->constant);
    if (is_named && is_number(part->type) && !is_index(*part)) note(tree.code(*part), 0);
  }
  for (const Variable* variable : editor.visible(condition)) {
    if (is_number(variable->type) && is_input_variable(*variable))
      note(std::string(variable->name), hints.unusual);
  }
  const std::string present = compact(tree.code(condition));
  const auto put = [&](bool with_and, const std::string& subject, const char* word,
                       const std::string& value, int hint) {
    const std::string test = editor.join({subject, binds::product}, word, {value}).text;
    if (present.find(compact(test)) == std::string::npos)
      join_test(editor, rules.missing_edge, condition, with_and, false, test, hint);
  };
  for (std::size_t i = 0; i < subjects.size(); ++i) {
    const auto& [subject, hint] = subjects[i];
    put(true, subject, "!=", "0", hint);
    put(true, subject, ">", "0", hint + hints.next_choice);
    put(true, subject, "!=", "1", hint + hints.less_plain);
    put(true, subject, "!=", "2", hint + hints.less_plain);
    // `b || b == 0` always holds.
    if (present != subject && present != subject + "!=0") put(false, subject, "==", "0", hint);
    put(false, subject, "==", "1", hint);
    put(true, subject + editor.sign("%") + '2', "==", "0", hint + hints.unusual);
    put(false, subject + editor.sign("%") + '2', "!=", "0", hint + hints.unusual);
    for (std::size_t j = 0; j < i; ++j) {
      put(true, subjects[j].first, "!=", subject, hint + hints.less_plain);
      put(false, subjects[j].first, "==", subject, hint + hints.less_plain);
      for (const char* word : {"<", "<=", ">", ">="}) {
        if (j > 0) break;
        put(true, subjects[j].first, word, subject, hint + hints.less_plain);
        if (word[1] == '\0') put(false, subjects[j].first, word, subject, hint + hints.less_plain);
      }
    }
  }
}

// `return true` for `return grid[r][c] == 'x'`.
void qualify(Editor& editor, ConditionFinder& finder, const Node& yes) {
  const Node& statement = statement_of(yes);
  if (statement.enclosing(Kind::branch) == nullptr ||
      (statement.kind != Kind::jump && yes.type != "bool") || !is_result(yes))
    return;
  for (const AddedCondition& test : finder.conditions_for(yes, {})) {
    if (test.good.ends_with('\'') || test.good.ends_with('"'))
      editor.replace(*test.rule, yes, {test.good, binds::comparison}, test.hint);
  }
}

// Whether it changes a table or a sum, or calls something that may.
bool acts(const Node& node, const Tree& tree) {
  return node.kind == Kind::simple && !reads(node) && !prints(node) &&
         !tree.mentions(node, "memset") &&
         (node.left().kind == Kind::call || tree.mentions(node, "["));
}

// Whether `if (...) continue;`, or the like, could be missing just before it.
bool starts_work(const Node& node, const Tree& tree) {
  const Node* previous = node.neighbour(-1);
  if (node.parent->kind != Kind::block || lone_jump(node) != nullptr || reads(node)) return false;
  if (previous == nullptr && node.parent->parent->kind == Kind::loop)
    return node.kind == Kind::loop;
  if (previous != nullptr && previous->kind == Kind::loop) return false;
  if (node.kind == Kind::jump) return previous != nullptr && tree.mentions(node, "(");
  return node.kind == Kind::loop || node.kind == Kind::branch ||
         (acts(node, tree) && node.neighbour(1) != nullptr);
}

// A statement that has no test of its own gets one.
void protect(Editor& editor, ConditionFinder& finder, const Node& node) {
  const Tree& tree = editor.tree;
  const Node* owner = node.parent->kind == Kind::block ? node.parent->parent : node.parent;
  // After a test that leaves, one more test joins that condition instead.
  const Node* jump = node.neighbour(-1) == nullptr ? nullptr : lone_jump(*node.neighbour(-1));
  if (owner == nullptr || (jump != nullptr && gives_up(*jump, tree) && jump->word != "break"))
    return;
  std::string leave = owner->kind == Kind::loop ? "continue" : "";
  if (owner == &routine_of(node))
    leave =
        owner->type == "void" && owner->word != "main" ? "return" : editor.returning(node, false);
  const bool leaves = !leave.empty() && starts_work(node, tree);
  if (!leaves &&
      (owner->kind != Kind::loop || !acts(node, tree) || editor.fences.mentions_visits(node)))
    return;
  for (const AddedCondition& test : finder.conditions_for(node, within(node))) {
    editor.add(*test.rule,
               leaves ? editor.insertion(node, Form::before,
                                         editor.only_if(test.bad) + editor.statement(leave))
                      : Proposal{{editor.ahead_of(node, editor.only_if(test.good))}},
               test.hint + (leaves ? hints.next_choice : hints.less_plain) +
                   when(editor.clues.all_fail, hints.all_fail));
  }
}

}  // namespace

void add_conditions(Editor& editor) {
  const Tree& tree = editor.tree;
  ConditionFinder finder(editor);
  for (const Node* node : editor.nodes) {
    if (is_condition(*node)) {
      if (reads(*node) || tree.mentions(*node, "hasNext -- ++") ||
          tree.precedence(*node) < binds::either)
        continue;
      extend(editor, finder, *node);
      add_edge(editor, *node);
    } else if (node->is_expression() && node->children.empty() &&
               is_one_of(node->word, "true True 1")) {
      qualify(editor, finder, *node);
    } else if (is_a_step(*node, tree) && node->enclosing(Kind::macro) == nullptr) {
      protect(editor, finder, *node);
    }
  }
}

}  // namespace evade::repair
