#include "repair/rules/editor.hpp"

#include <algorithm>
#include <utility>

#include "text/snippets.hpp"

namespace evade::repair {
namespace {

constexpr std::size_t most_edits = 100'000;
constexpr std::size_t most_lines = 6;
constexpr std::size_t most_unswitched = 8;

// An entry, call, tuple or comparison: what people tend to write the same way each time.
bool is_phrase(const Node& node) {
  return is_comparison(node) || node.kind == Kind::call || node.kind == Kind::list ||
         (node.kind == Kind::index && node.role != Role::head);
}

// Of an entry in a grid, only the position counts, since several tables share it.
std::string phrase_in(const Node& node, const std::string& code) {
  const bool is_in_grid = node.kind == Kind::index && node.left().kind == Kind::index;
  return compact(is_in_grid ? after(code, "[") : code);
}

bool bounds_an_index(const Node& comparison) {
  return any_within(comparison, [](const Node& part) {
    return part.variable != nullptr && is_ever(*part.variable, is_index);
  });
}

bool is_coordinate(const Node& node) {
  return is_number(node.type) && node.kind != Kind::number && node.word != "%" &&
         node.kind != Kind::call && node.role != Role::size && !is_written(node);
}

// In `max(a, max(b, max(c, d)))` each level copies its arguments, and would copy them again for
// every switch in the macro, until the compiler gave up.
std::set<const Node*> deeply_nested_macros(const Tree& tree) {
  std::set<const Node*> nested;
  for (const Node* node : tree.nodes()) {
    if (node->kind != Kind::call) continue;
    std::vector<const Node*> macros;
    for (const Node* call = node; call != nullptr; call = call->enclosing(Kind::call)) {
      const Node* callee = tree.callee(*call);
      if (callee != nullptr && callee->kind == Kind::macro) macros.push_back(callee);
    }
    if (macros.size() > 2) nested.insert(macros.begin(), macros.end());
  }
  return nested;
}

int hints_of_place(const Node& node) {
  if (!node.is_expression()) return 0;
  const Node* part = &node;
  while (!is_index(*part) && part->parent->is_expression() && !is_output(*part->parent) &&
         !is_input(*part->parent))
    part = part->parent;
  if (is_index(*part)) return hints.in_index;
  if (is_output(*part->parent)) return hints.in_output;
  return when(is_input(*part->parent), hints.in_input);
}

void sort_patches(std::vector<Patch>& patches) {
  std::stable_sort(patches.begin(), patches.end(), [](const Patch& a, const Patch& b) {
    return std::pair(a.begin, a.end) < std::pair(b.begin, b.end);
  });
}

}  // namespace

Proposal operator+(Proposal one, const Proposal& other) {
  if (one.patches.empty() || other.patches.empty()) return {};
  one.patches.insert(one.patches.end(), other.patches.begin(), other.patches.end());
  one.toggles.insert(one.toggles.end(), other.toggles.begin(), other.toggles.end());
  return one;
}

Editor::Editor(const Tree& source, const Clues& known)
    : tree(source),
      clues(known),
      fences(source),
      nodes(source.nodes_in_use()),
      nested_macros_(deeply_nested_macros(source)) {
  int spacing = 0;
  for (const Node* node : nodes) {
    if (is_phrase(*node)) ++phrases_[phrase_in(*node, tree.code(*node))];
    const std::vector<const Node*> slots = slots_of(*node);
    for (std::size_t i = 1; i < slots.size() && node->role != Role::head && !is_output(*node);
         ++i) {
      if (is_coordinate(*slots[i - 1]) && is_coordinate(*slots[i]))
        positions_.emplace_back(slots[i - 1], slots[i]);
    }
    if (node->kind == Kind::binary)
      spacing += tree.tokens[node->key].begin == tree.end_of(node->left()) ? -1 : 1;
    if (indent_step_.empty()) indent_step_ = tree.tokens.indent(tree.tokens.line_of(node->first));
  }
  spaced_ = spacing >= 0;
  if (indent_step_.empty()) indent_step_ = "    ";
  study_stops();
}

void Editor::study_stops() {
  for (const Stop& stop : clues.stops) {
    for (const Node* node : nodes) {
      if (node->variable != nullptr &&
          (tree.tokens.line_of(node->key) == stop.line || node->word == stop.variable))
        suspects_.insert(node->variable);
    }
  }
  // A bad index is often set, or bounded, some lines before it is used.
  for (const Variable* suspect : suspects_) {
    if (!is_number(suspect->type)) continue;
    hints_by_line_[tree.tokens.line_of(suspect->origin->key)] = hints.near_stop;
    for (const Node* use : suspect->uses) {
      if (is_written(*use) || is_comparison(*use->parent))
        hints_by_line_[tree.tokens.line_of(use->key)] = hints.near_stop;
    }
  }
  for (const Stop& stop : clues.stops) {
    if (stop.line) hints_by_line_.try_emplace(*stop.line, hints.at_stop);
  }
}

int Editor::hints_of_phrase(const std::vector<Patch>& patches) const {
  const Node* phrase = patches.front().node;
  while (phrase->is_expression() && !is_phrase(*phrase)) phrase = phrase->parent;
  if (!phrase->is_expression()) return 0;
  const std::string before = phrase_in(*phrase, tree.code(*phrase));
  const std::string after = phrase_in(*phrase, rewritten(*phrase, patches));
  if (before == after) return 0;
  const auto old = phrases_.find(before);
  return when(old != phrases_.end() && old->second > 1, hints.spoils) +
         when(phrases_.contains(after), hints.echoes);
}

std::shared_ptr<const std::vector<Edit>> Editor::switch_offs(const Rule& rule,
                                                             const Proposal& proposal) {
  const Node* part = proposal.patches.front().node;
  const auto is_atom = [&](const Node& node) {
    return is_tested(node) &&
           (&node == proposal.patches.front().node || !is_logical(without_parentheses(node)));
  };
  while (part->is_expression() && !is_atom(*part)) part = part->parent;
  // A bound that is one off is a slip, even where spare room makes the bound needless.
  const bool is_one_off =
      (&rule == &rules.boundary || &rule == &rules.extra_offset || &rule == &rules.near_number) &&
      part->is(Kind::binary, "< <= > >=") && bounds_an_index(*part);
  // So is a loop's limit that is too low, even if the loop has another way out.
  const bool is_low_limit = &rule == &rules.wrong_magnitude && part->parent->kind == Kind::loop;
  const bool is_removal = is_one_of(proposal.patches.front().text, "pass") ||
                          proposal.patches.front().text.empty() || &rule == &rules.needless_test;
  const bool adds_a_statement = has(proposal.patches.back().text, "\n") ||
                                std::ranges::any_of(proposal.toggles, [](const Toggle& toggle) {
                                  return toggle.form == Form::before || toggle.form == Form::after;
                                });
  if ((!part->is_expression() && part->kind != Kind::simple) || is_one_off || is_low_limit ||
      is_removal || adds_a_statement || fences.mentions_visits(*part) ||
      part->parent->kind == Kind::macro)
    return nullptr;
  const auto [entry, is_new] = switch_offs_.try_emplace(part);
  if (!is_new) return entry->second;
  const bool python = tree.in(Language::python);
  std::vector<std::string> texts{python ? "pass" : ";"};
  if (part->is_expression()) texts = {truth(false), truth(true)};
  // The last test of a chain may rightly hold for all that is left.
  if (part->role == Role::condition && part->parent->role == Role::otherwise &&
      part->parent->child(Role::otherwise) == nullptr)
    texts.pop_back();
  // A stream, as in `cin >> n`, cannot take turns with a truth value.
  if (part->is_expression() && part->type != "bool" && !is_number(part->type) &&
      tree.in(Language::cpp))
    texts.clear();
  std::vector<Edit> edits;
  for (const std::string& text : texts) {
    const Toggle toggle{part, part->is_expression() ? Form::value : Form::statement, text};
    Edit edit{part->is_expression() ? &rules.needless_test : &rules.needless_statement, 0,
              lines_with({whole(*part, text)})};
    if (!python) edit.toggles = {toggle};
    if (!edit.lines.empty() && !upsets_java(toggle, tree)) edits.push_back(std::move(edit));
  }
  entry->second = std::make_shared<const std::vector<Edit>>(std::move(edits));
  return entry->second;
}

void Editor::keep(const Rule& rule, Proposal proposal, int hint) {
  const std::vector<Patch>& patches = proposal.patches;
  const Fences::Rewrite rewrite = [&](const Node& node) { return rewritten(node, patches); };
  for (std::size_t i = 0; i < patches.size(); ++i) {
    const Patch& patch = patches[i];
    const bool spans_lines = tree.tokens.line_at(patch.begin) != tree.tokens.line_at(patch.end);
    if ((i > 0 && patch.begin < patches[i - 1].end) ||
        (spans_lines && (patch.node->enclosing(Kind::macro) != nullptr ||
                         (!patch.text.empty() && patch.text != "pass"))))
      return;
    if (fences.forbids(rule, *patch.node, patch.begin, patch.end, rewrite)) return;
  }
  const auto upsets = [&](const Toggle& toggle) { return upsets_java(toggle, tree); };
  if (edits_.size() == most_edits ||
      std::any_of(proposal.toggles.begin(), proposal.toggles.end(), upsets))
    return;
  Edit edit{&rule, rule.cost + hint, lines_with(patches)};
  if (edit.lines.empty() || edit.lines.size() > most_lines) return;
  const auto of_line = hints_by_line_.find(edit.lines.front().line);
  if (of_line != hints_by_line_.end()) edit.cost += of_line->second;
  edit.cost += hints_of_place(*patches.front().node) + hints_of_phrase(patches);
  edit.switch_offs = switch_offs(rule, proposal);
  const bool can_switch = std::ranges::none_of(patches, [&](const Patch& patch) {
    return nested_macros_.contains(patch.node->enclosing(Kind::macro));
  });
  if (!tree.in(Language::python) && can_switch) edit.toggles = std::move(proposal.toggles);
  edits_.push_back(std::move(edit));
}

// Nothing if one of them has no place that can be exchanged at run time.
std::vector<Toggle> Editor::toggles_for(const std::vector<Patch>& patches) const {
  std::vector<Toggle> toggles;
  for (const Patch& patch : patches) {
    const std::optional<Toggle> toggle = toggle_around(*patch.node, tree);
    if (!toggle) return {};
    const auto covers = [&](const Toggle& other) { return other.node->holds(*toggle->node); };
    if (std::any_of(toggles.begin(), toggles.end(), covers)) continue;
    std::erase_if(toggles, [&](const Toggle& other) { return toggle->node->holds(*other.node); });
    toggles.push_back(*toggle);
  }
  for (Toggle& toggle : toggles) toggle.text = rewritten(*toggle.node, patches);
  return toggles;
}

void Editor::add(const Rule& rule, Proposal proposal, int hint) {
  if (proposal.patches.empty()) return;
  sort_patches(proposal.patches);
  if (proposal.toggles.empty() && !tree.in(Language::python)) {
    proposal.toggles = toggles_for(proposal.patches);
    if (proposal.toggles.empty()) return;  // It is not worth a build of its own.
  }
  keep(rule, std::move(proposal), hint);
}

void Editor::replace(const Rule& rule, const Node& node, const Code& code, int hint) {
  add(rule, {{fitted(node, code)}}, hint);
}

void Editor::add_each(const Rule& rule, const std::string& kind, const Proposal& proposal,
                      int hint) {
  if (proposal.patches.empty()) return;
  add(rule, proposal, hint);
  // A slip is repeated along a line, in the conditions of one block, in copies of the same code, or
  // everywhere.
  const Node& node = *proposal.patches.front().node;
  std::vector<std::string> ranges{"line " + std::to_string(tree.tokens.line_of(node.key)), "all"};
  if (node.is_expression()) {
    ranges.push_back("copy " + compact(tree.code(node.children.empty() ? *node.parent : node)));
    if (const Node& owner = statement_of(node); owner.kind == Kind::branch)
      ranges.push_back("block " + std::to_string(owner.enclosing(Kind::block)->first));
  }
  for (const std::string& range : ranges) {
    Repeats& repeats = repeats_[{&rule, std::string(kind).append(1, '\n').append(range)}];
    repeats.proposal = repeats.count == 0 ? proposal : std::move(repeats.proposal) + proposal;
    repeats.hint = repeats.count++ == 0 ? hint : std::max(repeats.hint, hint);
  }
}

void Editor::add_retyped(const Rule& rule, const Patch& patch, int hint) {
  // `?:` would give the old code the new type too, so the switch goes where the type is settled.
  Patch wider = patch;
  while (wider.node->parent->is_expression() && !is_comparison(*wider.node))
    wider.node = wider.node->parent;
  add(rule, {{wider}}, hint);
}

void Editor::add_unswitched(const Rule& rule, std::vector<Patch> patches, int hint) {
  sort_patches(patches);
  if (!patches.empty()) keep(rule, {std::move(patches)}, hint);
}

std::vector<Edit> Editor::take_edits() {
  for (auto& [key, repeats] : repeats_) {
    if (repeats.count > 1)
      add(*key.first, std::move(repeats.proposal), repeats.hint + hints.repeated);
  }
  // Of two like lines, the later is more often the copy that was not adapted.
  std::ranges::stable_sort(
      edits_, {}, [](const Edit& edit) { return std::pair(edit.cost, -edit.lines.front().line); });
  std::set<std::vector<NewLine>> seen;
  std::vector<Edit> edits;
  std::size_t unswitched = 0;
  for (Edit& edit : edits_) {
    if (!seen.insert(edit.lines).second) continue;
    if (!edit.toggles.empty() || tree.in(Language::python) || ++unswitched <= most_unswitched)
      edits.push_back(std::move(edit));
  }
  return edits;
}

std::vector<Edit> list_edits(const Tree& tree, const Clues& clues) {
  Editor editor(tree, clues);
  for (const auto family : {cure_traps, edit_declarations, edit_input, edit_output, edit_texts,
                            edit_operators, edit_flow, edit_python, edit_numbers, edit_statements,
                            add_resets, edit_arithmetic, edit_names, edit_orders, add_conditions})
    family(editor);
  return editor.take_edits();
}

}  // namespace evade::repair
