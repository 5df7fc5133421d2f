#pragma once

#include "core/model/mode.h"

#include <cstdint>
#include <optional>
#include <stop_token>

namespace hangtime {

/// Measures a setup by running its controller. Each scenario runs at most once, when one of its
/// outcomes is first asked for. Charts, checks, the solver and sweeps all stand on this.
class Evaluation {
public:
    /// `setup` must outlive this. After a stop request, an outcome that searches has no value.
    explicit Evaluation(const Setup& setup, std::stop_token stop = {})
        : setup_(setup), stop_(std::move(stop)) {}
    explicit Evaluation(Setup&&, std::stop_token = {}) = delete;

    const Setup& setup() const { return setup_; }
    std::optional<double> operator[](std::size_t outcome);

private:
    const Setup& setup_;
    std::stop_token stop_;
    Measurements measurements_;
    std::uint32_t scenariosRun_ = 0; ///< a bit each
};

/// Every outcome but those that search the level.
Measurements measureAll(const Setup& setup);

} // namespace hangtime
