#include "render/scene.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "render/level_art.hpp"
#include "render/ring_art.hpp"
#include "text/phrase.hpp"
#include "umbrella/explain/narrate.hpp"
#include "umbrella/squares.hpp"

namespace evade::render {
namespace {

using chase::Cell;
using umbrella::Square;

std::string badge_of(const Choice& choice, svg::Point at) {
  if (choice.rating == Choice::Rating::none) return "";
  return svg::badge(at, choice.rating == Choice::Rating::good);
}

// The attribute for the first choice that lands on `place`, if any does.
template <class Scene, class Place>
std::string move_onto(const Scene& scene, Place place) {
  for (const Choice& choice : scene.choices) {
    if (scene.target(choice) == place) return fmt::format(R"( data-move="{}")", choice.move);
  }
  return "";
}

template <class Scene, class Place>
bool takes_clicks(const Scene& scene, Place place, Clicks clicks) {
  return clicks == Clicks::on_choices ? !move_onto(scene, place).empty() : clicks == Clicks::yes;
}

// " Guns: (3,2), (0,4).", for a screen reader.
template <class Place>
std::string listed(const char* heading, const std::vector<Place>& places) {
  using std::to_string;
  constexpr std::size_t most = 40;
  std::string text = places.empty() ? "none" : "";
  for (std::size_t i = 0; i < std::min(places.size(), most); ++i)
    text += (i == 0 ? "" : ", ") + to_string(places[i]);
  if (places.size() > most) text += fmt::format(" and {} more", places.size() - most);
  return fmt::format(" {}: {}.", heading, text);
}

std::string label_of(const LevelScene& scene) {
  const umbrella::Level& level = scene.level;
  return fmt::format("A level of {} and {}. The lemming is at {}.",
                     counted(level.columns(), "column"), counted(level.rows(), "row"),
                     to_string(scene.lemming)) +
         listed("Guns", level_art::squares_of(level, umbrella::Tile::gun)) +
         listed("Grass", level_art::squares_of(level, umbrella::Tile::grass));
}

std::string label_of(const RingScene& scene) {
  const chase::Position& position = scene.position;
  return fmt::format("A ring of {}. Liola is on cell {} and Eastred on cell {}.",
                     counted(position.cells, "cell"), position.liola, position.eastred) +
         listed("Traps", position.traps);
}

std::string body_of(const LevelScene& scene, Clicks clicks) {
  using namespace level_art;
  const Level& level = scene.level;
  Squares reached =
      squares_where(level, [&](Square square) { return scene.reached.contains(square); });
  std::string body = sky(level) + tint(reached);
  std::erase(reached, scene.lemming);
  if (scene.route.empty()) body += dots(reached);
  body += wash(level, scene.firing);
  body += ground(level);
  body += aim(level, scene.next);
  body += guns(level, scene.firing);
  body += route(level, scene.route);
  for (const Choice& choice : scene.choices) {
    const svg::Point at = centre(scene.target(choice));
    body += svg::tile("choice", at, 8.6) + badge_of(choice, at);
  }
  body += lemming(scene.lemming, scene.fell_from.value_or(scene.lemming));
  body += halo(level, scene.lemming);
  body += deaths(scene.deaths);
  const auto clickable = [&](Square square) { return takes_clicks(scene, square, clicks); };
  for (const Square square : squares_where(level, clickable)) {
    body += svg::tile("target", centre(square), svg::unit,
                      fmt::format(R"( data-column="{}" data-row="{}"{})", square.column, square.row,
                                  move_onto(scene, square)));
  }
  return body;
}

std::string body_of(const RingScene& scene, const RingArt& art, Clicks clicks) {
  const chase::Position& position = scene.position;
  std::string body = art.ring();
  for (const Cell trap : position.traps) body += RingArt::trap(art.at(trap));
  if (scene.blocked) body += art.wall(position);
  for (const Hop& hop : scene.hops) body += art.hop(hop);
  for (const Choice& choice : scene.choices) {
    // A trap stays in sight under a step of Liola's.
    const svg::Point at = art.at(scene.target(choice));
    const bool trapped = std::ranges::binary_search(position.traps, scene.target(choice));
    body += svg::tile("open", at, trapped ? 6 : 8.8) +
            svg::text("step", at, 4.6, std::to_string(choice.move));
  }
  const auto runner = [&](Side side, Cell cell) {
    const auto hop = std::ranges::find(scene.hops, side, &Hop::side);
    return art.runner(side, cell, scene.glides && hop != scene.hops.end() ? hop->from : cell,
                      side == scene.chooser);
  };
  body += position.liola == position.eastred
              ? art.caught(position.liola)
              : runner(Side::liola, position.liola) + runner(Side::eastred, position.eastred);
  for (const Choice& choice : scene.choices) body += badge_of(choice, art.at(scene.target(choice)));
  for (Cell cell = 0; cell < position.cells; ++cell) {
    if (!takes_clicks(scene, cell, clicks)) continue;
    body += svg::tile("target", art.at(cell), svg::unit,
                      fmt::format(R"( data-cell="{}"{})", cell, move_onto(scene, cell)));
  }
  return body;
}

}  // namespace

LevelScene answer_scene(const umbrella::Level& level, const umbrella::Beams& beams,
                        const umbrella::Explanation& explanation) {
  LevelScene scene{.level = level,
                   .route = explanation.route,
                   .reached = explanation.reached,
                   .deaths = umbrella::Narrator(level, beams).telling_deaths(explanation)};
  if (explanation.lost_on_turn) scene.firing = beams.in_turn(*explanation.lost_on_turn);
  return scene;
}

std::string as_svg(const LevelScene& scene, Clicks clicks) {
  const svg::Box box = level_art::box_of(scene.level);
  return svg::element(box, label_of(scene), body_of(scene, clicks));
}

std::string as_svg(const RingScene& scene, Clicks clicks) {
  const RingArt art(scene.position.cells);
  return svg::element(art.box(), label_of(scene), body_of(scene, art, clicks));
}

}  // namespace evade::render
