#pragma once

#include "core/measure/checks.h"
#include "core/support/parallel.h"

#include <optional>
#include <vector>

namespace hangtime {

inline constexpr std::size_t mostSweepCells = std::size_t{2048} * 2048;

struct SweepAxis {
    std::size_t knob = 0;
    std::vector<double> values;

    bool operator==(const SweepAxis&) const = default;
};

/// `count` evenly spaced values from `first` to `last`, free of rounding noise. Throws InputError
/// if the knob is not free or cannot take one of them, or if a formula fails at them all.
SweepAxis evenAxis(const Setup& setup, std::size_t knob, double first, double last,
                   std::size_t count);

/// A grid of setups. Cells are numbered along x first.
struct SweepPlan {
    Setup setup;
    std::size_t outcome = 0;
    SweepAxis x;
    std::optional<SweepAxis> y;
    std::vector<Check> checks; ///< judged in every cell

    std::size_t columns() const { return x.values.size(); }
    std::size_t rows() const { return y ? y->values.size() : 1; }
    std::size_t cellAt(std::size_t column, std::size_t row) const {
        return row * columns() + column;
    }
    /// Turns the swept knobs of a copy of `setup`. False if a formula fails in that cell.
    bool moveTo(std::size_t cell, Setup& copy) const;
    /// None if a formula fails there.
    std::optional<Setup> setupAt(std::size_t cell) const;
    /// Throws InputError if both axes have one knob, or the cells exceed `mostSweepCells`.
    void validate() const;

    bool operator==(const SweepPlan&) const = default;
};

struct SweepCell {
    std::optional<double> value; ///< none, too, where a formula fails
    bool passed = false;         ///< every check of the plan

    bool operator==(const SweepCell&) const = default;
};

/// The same cells on any number of threads. Throws what `validate` throws.
std::vector<SweepCell> sweep(const SweepPlan& plan, const Supervision& supervision = {});

} // namespace hangtime
