#pragma once

#include <cstdint>

namespace hangtime {

/// SplitMix64: the same numbers on every platform, which a library's are not.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15;
        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31U);
    }
    /// From 0 to just under 1.
    constexpr double share() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    constexpr double between(double low, double high) { return low + (high - low) * share(); }
    constexpr int below(int limit) {
        return static_cast<int>(next() % static_cast<std::uint64_t>(limit));
    }

private:
    std::uint64_t state_;
};

} // namespace hangtime
