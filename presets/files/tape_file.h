#pragma once

#include "core/model/tape.h"

#include <QString>

namespace hangtime {

inline constexpr std::size_t longestTape = 1'000'000; // ticks

/// These throw InputError that names the line.
Tape parseTape(const QByteArray& bytes);
Tape loadTape(const QString& path);

QByteArray tapeText(const Tape& tape);

} // namespace hangtime
