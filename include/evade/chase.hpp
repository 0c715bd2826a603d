/// If I Catch You. Everything in `evade::chase`.
#pragma once

#include "evade/chase/explain.hpp"
#include "evade/chase/game.hpp"
#include "evade/chase/generate.hpp"
#include "evade/chase/solve.hpp"
