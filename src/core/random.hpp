#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace puzzlebook {

/// One step of SplitMix64 (Steele, Lea and Flood).
constexpr std::uint64_t scramble(std::uint64_t value) {
  value += 0x9E3779B97F4A7C15;
  value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
  return value ^ (value >> 31);
}

/// Derives one seed from another.
constexpr std::uint64_t mix(std::uint64_t seed, std::uint64_t value) {
  return scramble(scramble(seed) ^ value);
}
constexpr std::uint64_t mix(std::uint64_t seed, std::string_view text) {
  for (const char byte : text) seed = scramble(seed ^ static_cast<unsigned char>(byte));
  return mix(seed, text.size());
}

/// Quick, but not the same on every platform: it is for caches, never for seeds.
template <class T>
std::uint64_t digest_of_bytes(std::span<T> items) {
  const std::span<const std::byte> bytes = std::as_bytes(items);
  std::uint64_t digest = bytes.size();
  for (std::size_t at = 0; at < bytes.size(); at += sizeof digest) {
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes[at], std::min(sizeof word, bytes.size() - at));
    digest = std::rotl((digest ^ scramble(word)) * 0x9E3779B97F4A7C15, 29);
  }
  return digest;
}

/// xoshiro256++ (Blackman and Vigna), with its own bounded draw and shuffle: the standard
/// library's differ between platforms, and a seed must mean the same maze everywhere.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) {
    for (std::uint64_t& word : state_) {
      word = scramble(seed);
      seed += 0x9E3779B97F4A7C15;
    }
  }

  constexpr std::uint64_t next() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t result = std::rotl(a + d, 23) + a;
    const std::uint64_t shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

  /// 0 to `bound` - 1. Scaling 64 bits leaves a bias under 2^-32, so nothing is redrawn.
  constexpr int below(std::size_t bound) {
    return static_cast<int>((static_cast<__uint128_t>(next()) * bound) >> 64);
  }
  /// 0 up to, but without, 1.
  constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  template <class T>
  const T& pick(const std::vector<T>& items) {
    return items[below(items.size())];
  }
  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::array<std::uint64_t, 4> state_{};
};

}  // namespace puzzlebook
