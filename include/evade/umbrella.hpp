/// The Umbrella Problem: 2054. Everything in `evade::umbrella`.
#pragma once

#include "evade/umbrella/explain.hpp"
#include "evade/umbrella/game.hpp"
#include "evade/umbrella/generate.hpp"
#include "evade/umbrella/solve.hpp"
