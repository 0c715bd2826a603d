#pragma once

#include <cstdio>

#include "evade/source.hpp"

namespace evade {

class StdinSource : public Source {
 public:
  Bytes next_block() override {
    return {block_, block_ + std::fread(block_, 1, sizeof block_, stdin)};
  }

 private:
  char block_[1 << 16] = {};
};

}  // namespace evade
