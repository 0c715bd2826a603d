#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace evade {

/// Takes text as it is produced: in order, and never from two threads at once.
using Output = std::function<void(std::string_view)>;

/// A file, standard input or a string, read a block at a time. A failed read throws `Error`.
class Input {
 public:
  static constexpr std::size_t default_block_size = std::size_t{256} << 10;

  /// Opens a file, or standard input for `-`. Throws `Error` if it cannot be read.
  static Input file(const std::string& path);

  /// Reads `text` in place, so it must outlive the `Input`. Errors call it `name`.
  static Input text(std::string_view text, std::string name = "<text>",
                    std::size_t block_size = default_block_size);

  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  [[nodiscard]] const std::string& name() const { return name_; }

  /// Whether a person is typing it.
  [[nodiscard]] bool interactive() const;

  /// Calls `listener` before each read that could wait: the moment to flush answers.
  void before_read(std::function<void()> listener) { before_read_ = std::move(listener); }

  /// Up to `block_size()` more bytes, valid until the next read. Empty at the end of the text.
  std::string_view next_block();

  /// Reads one more block without using it up, and returns all the text that is waiting.
  std::string_view look_ahead();

  /// The offset at which the next block starts.
  [[nodiscard]] std::uint64_t position() const { return position_ - (ahead_.size() - used_); }

  /// The length in bytes, or 0 for a pipe or terminal. The functions below need a length.
  [[nodiscard]] std::uint64_t size() const { return size_; }
  [[nodiscard]] std::size_t block_size() const { return block_size_; }

  /// Up to `length` bytes from `offset`, kept in `buffer` if need be. Safe from any thread.
  std::string_view read_at(std::uint64_t offset, std::size_t length, std::string& buffer) const;
  void seek(std::uint64_t offset);

 private:
  Input(int descriptor, std::string name);
  Input(std::string_view text, std::string name, std::size_t block_size);
  std::string_view read_block();

  std::string name_;
  int descriptor_ = -1;
  std::string_view text_;
  std::size_t block_size_ = default_block_size;
  std::uint64_t size_ = 0;
  std::uint64_t position_ = 0;
  bool ended_ = false;
  std::unique_ptr<char[]> buffer_;
  std::string ahead_;     // what `look_ahead` has read
  std::size_t used_ = 0;  // how much of that has been handed out
  std::function<void()> before_read_;
};

}  // namespace evade
