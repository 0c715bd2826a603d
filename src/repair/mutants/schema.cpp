#include "repair/mutants/schema.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <tuple>

#include "repair/rules/places.hpp"
#include "text/snippets.hpp"

namespace evade::repair {
namespace {

using Form = Toggle::Form;

// The short name keeps a compiler's messages short, and easy to find.
constexpr std::string_view declarations =
    "\nvoid evade_step(int) __asm__(\"evade_step\");\n"
    "extern int evade_ways[65536];\n#line {} \"@\"\n";

// What goes round a switch's node. `@` is its test, `#` its ways, and `$` the node itself.
std::string_view pattern_of(Form form, bool java) {
  switch (form) {
    case Form::value: return "(@ ? # : ($))";
    case Form::effect: return java ? "evade.Driver.drop(@ ? # : ($))" : "(@ ? # : (void)($))";
    case Form::statement: return "if (@) {#} else $";
    case Form::before: return "if (@) {#} $";
    case Form::after: return "$ if (@) {#}";
    case Form::and_before: return "((!(@) || #) && ($))";
    case Form::and_after: return "(($) && (!(@) || #))";
    case Form::or_before: return "((@ && #) || ($))";
    default: return "(($) || (@ && #))";
  }
}

// Of the switches on one node, those that add a statement lie outermost and a value innermost.
int depth_of(Form form) {
  if (form == Form::before || form == Form::after) return 0;
  return form == Form::value ? 2 : 1;
}

}  // namespace

MutantSchema::MutantSchema(const Tree& tree, const std::vector<const Edit*>& edits, bool probes)
    : tree_(tree) {
  std::map<std::pair<const Node*, Form>, std::size_t> numbers;
  for (const Edit* edit : edits) {
    std::string& setting = settings_[edit];
    for (const Toggle& toggle : edit->toggles) {
      const auto [entry, is_new] =
          numbers.try_emplace({toggle.node, toggle.form}, switches_.size());
      if (is_new) switches_.push_back({toggle.node, toggle.form});
      std::vector<Way>& ways = switches_[entry->second].ways;
      auto way = std::find_if(ways.begin(), ways.end(),
                              [&](const Way& other) { return other.text == toggle.text; });
      if (way == ways.end()) way = ways.insert(way, {toggle.text});
      way->edits.push_back(edit);
      setting +=
          std::to_string(entry->second + 1) + ' ' + std::to_string(way - ways.begin() + 1) + ' ';
    }
  }
  for (const Switch& which : switches_) prepare(*which.node);
  for (const Node* node : tree.nodes()) {
    if (probes && (node->role == Role::body || node->role == Role::otherwise)) add_probe(*node);
    if (tree.in(Language::java) && node->is(Kind::member, "exit") && node->left().word == "System")
      instead_[node->first] = "evade.Driver";
  }
  write_program();
}

void MutantSchema::add_probe(const Node& body) {
  const Node& owner = *body.parent;
  const bool is_block = body.kind == Kind::block && tree_.tokens[body.first].text == "{";
  const bool is_plain = body.kind == Kind::simple || body.kind == Kind::jump;
  const bool is_control = owner.kind == Kind::loop || owner.is(Kind::branch, "if");
  const Node& routine = routine_of(body);
  if (!(is_control || owner.kind == Kind::function) ||
      (routine.kind == Kind::function && tree_.is_marked(routine, "constexpr")) ||
      (tree_.in(Language::java) && is_one_of(tree_.tokens[body.first + 1].text, "super this")))
    return;
  const std::string probe =
      fmt::format("{}({});", tree_.in(Language::java) ? "evade.Driver.step" : "evade_step",
                  tree_.tokens.line_of(body.first + (is_block ? 1 : 0)));
  if (is_block) {
    after_[body.first] = probe;
  } else if (is_plain && tree_.tokens[body.end - 1].text == ";") {
    before_[body.first] = '{' + probe;
    after_[body.end - 1] = "}";
  }
}

// A switch is thrown at run time, so nothing round it may be worked out by the compiler.
void MutantSchema::prepare(const Node& node) {
  if (tree_.in(Language::java)) return;
  const Tokens& tokens = tree_.tokens;
  for (const Node* outer = node.parent; outer->parent != nullptr; outer = outer->parent) {
    const bool is_variable =
        outer->kind == Kind::declarator && outer->parent->kind == Kind::declaration;
    if (!is_variable && outer->kind != Kind::function) continue;
    const Node& declaration = is_variable ? *outer->parent : *outer;
    const bool is_global = routine_of(*outer).parent == nullptr;
    const std::size_t end = is_variable ? declaration.left().first : outer->key;
    for (std::size_t at = declaration.first; at < end; ++at) {
      if (tokens[at].text == "constexpr")
        instead_[at] = !is_variable                               ? ""
                       : declaration.parent->kind == Kind::record ? "inline const"
                                                                  : "const";
      if (tokens[at].text == "static" && tree_.in(Language::c) && !is_global) instead_[at] = "";
    }
    // In C, a global's first value is constant. It keeps that, and is filled again before `main`.
    const Node* value = outer->child(Role::value);
    if (!tree_.in(Language::c) || !is_global || value == nullptr) continue;
    const std::string_view type = tokens.code(tree_.begin_of(declaration), tokens[end].begin);
    before_[value->first] = fmt::format(
        "{1}; __attribute__((constructor)) static void evade_fill_{0}(void) {{"
        "__typeof__({0}) evade_value = ",
        outer->word, tree_.code(*value));
    after_[value->end - 1] =
        fmt::format("; __builtin_memcpy(&{0}, &evade_value, sizeof {0}); }} {1} evade_spare_{0}",
                    outer->word, type.empty() ? "int" : type);
  }
}

void MutantSchema::write_program() {
  std::vector<const Switch*> order;
  order.reserve(switches_.size());
  for (const Switch& which : switches_) order.push_back(&which);
  const auto place = [](const Switch* which) {
    // A statement and its expression, or a macro's, may have the very same tokens.
    return std::tuple(which->node->first, ~which->node->end, which->node->is_expression(),
                      depth_of(which->form), which->form);
  };
  std::sort(order.begin(), order.end(),
            [&](const Switch* a, const Switch* b) { return place(a) < place(b); });

  const Tokens& tokens = tree_.tokens;
  origins_.assign(2, {1, nullptr});
  std::size_t written = tokens.line_begin(1);
  if (tokens.is_native()) {
    // The source's own headers stay first, so that a precompiled one can stand in for them.
    for (const Token& include : tokens.leading_includes()) {
      write(std::string_view(tokens.text).substr(written, include.end() - written));
      written = include.end();
    }
    text_ += fmt::format(declarations, source_line_);
  }
  std::vector<const Switch*> open;
  auto next = order.begin();
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    write(std::string_view(tokens.text).substr(written, tokens[at].begin - written));
    written = tokens[at].end();
    if (before_.contains(at)) text_ += before_[at];
    for (; next != order.end() && (*next)->node->first == at; ++next) {
      write_switch(**next, true);
      open.push_back(*next);
    }
    write(instead_.contains(at) ? instead_[at] : tokens[at].text);
    // The braces round a body that had none lie inside the switches on its loop or branch.
    for (const bool is_outer : {false, true}) {
      for (; !open.empty() && open.back()->node->end == at + 1; open.pop_back()) {
        if (!is_outer && open.back()->node->child(Role::body) != nullptr) break;
        write_switch(*open.back(), false);
      }
      if (!is_outer && after_.contains(at)) text_ += after_[at];
    }
  }
}

// Text of the source itself.
void MutantSchema::write(std::string_view text) {
  text_ += text;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && text.substr(at, 2) != "\r\n"))
      origins_.push_back({++source_line_, nullptr});
  }
}

// An expression for the way that is chosen, which is 0 for the source's own.
std::string MutantSchema::way_of(const Switch& which) const {
  return fmt::format("{}[{}]", tree_.in(Language::java) ? "evade.Driver.ways" : "evade_ways",
                     &which - switches_.data() + 1);
}

void MutantSchema::write_switch(const Switch& which, bool opening) {
  const bool java = tree_.in(Language::java);
  const std::string_view pattern = pattern_of(which.form, java);
  const std::size_t middle = pattern.find('$');
  // A bracket straight after a macro's name would open its parameters.
  text_ += ' ';
  for (const char c : opening ? pattern.substr(0, middle) : pattern.substr(middle + 1)) {
    if (c == '@')
      text_ += way_of(which) + " != 0";
    else if (c == '#')
      write_ways(which);
    else
      text_ += c;
  }
}

void MutantSchema::write_ways(const Switch& which) {
  const bool java = tree_.in(Language::java);
  const Node& node = *which.node;
  const bool are_statements = !node.is_expression();
  // Another variable, or a sum, must not change the type of what stood there.
  std::string cast;
  if (which.form == Form::value && is_number(node.type) &&
      (node.kind == Kind::name || node.kind == Kind::number))
    cast = java ? '(' + node.type + ')' : "(__typeof__(" + tree_.code(node) + "))";
  std::string each;
  if (!java && which.form == Form::effect) each = "(void)";
  if (!java && which.form == Form::value && is_logical(node)) each = "!!";
  if (!are_statements) text_ += '(' + cast + '(';
  for (const Way& way : which.ways) {
    start_line(which, &way);
    const bool last = &way == &which.ways.back();
    const std::string test = fmt::format("{} == {}", way_of(which), &way - which.ways.data() + 1);
    const bool closed = way.text.empty() || way.text.ends_with(';') || way.text.ends_with('}');
    const std::string text = are_statements ? fmt::format("{{{}{}}}", way.text, closed ? "" : ";")
                                            : fmt::format("{}({})", each, way.text);
    if (last)
      text_ += text;
    else if (are_statements)
      text_ += fmt::format("if ({}) {} else", test, text);
    else
      text_ += fmt::format("{} ? {} :", test, text);
  }
  start_line(which, nullptr);
  if (!are_statements) text_ += "))";
}

void MutantSchema::start_line(const Switch& which, const Way* way) {
  text_ += which.node->enclosing(Kind::macro) == nullptr ? "\n" : " \\\n";
  origins_.push_back({source_line_, way});
}

std::set<const Edit*> MutantSchema::blamed(std::string_view messages) const {
  const std::string_view file = tree_.in(Language::java) ? ".java:" : "@:";
  std::set<const Edit*> edits;
  std::set<int> lines;
  for (std::size_t at = 0; (at = messages.find(file, at)) != std::string_view::npos;) {
    at += file.size();
    const std::string_view message = messages.substr(at, messages.find('\n', at) - at);
    std::size_t number = 0;
    std::from_chars(message.data(), message.data() + message.size(), number);
    if (number == 0 || number >= origins_.size()) continue;
    if (const Way* way = origins_[number].way)
      edits.insert(way->edits.begin(), way->edits.end());
    else if (message.find("note") == std::string_view::npos ||
             message.find("expansion") != std::string_view::npos)
      lines.insert(origins_[number].line);
  }
  // An error outside any way is the fault of some switch on that line of the source.
  for (const Switch& which : switches_) {
    const auto line = lines.lower_bound(tree_.tokens.line_of(which.node->first));
    const std::size_t last = which.node->is_expression() ? which.node->end - 1 : which.node->first;
    if (line == lines.end() || *line > tree_.tokens.line_of(last)) continue;
    for (const Way& way : which.ways) edits.insert(way.edits.begin(), way.edits.end());
  }
  return edits;
}

}  // namespace evade::repair
