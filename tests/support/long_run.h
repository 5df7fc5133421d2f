#pragma once

#include "core/model/mode.h"

#include <QByteArray>
#include <QString>

#include <map>

namespace hangtime::test {

/// Varied play, with a return to the spawn after each life so that no corner holds the body.
inline constexpr std::size_t longRunTicksPerLife = 5000;
const Tape& longRunTape();

/// The doubles of every tick of the long run, in the machine's byte order: x, y, vx and vy, or in
/// the tunnel angle, height, depth and hits.
QByteArray longRunTrace(const Setup& setup);

/// A small closed room, in tiles, where varied play meets slopes, a ladder, a spring and platforms.
Level crowdedRoom();

/// Setups that, between them, put every switch, choice and rare constant of every mode to work.
const std::map<QString, Setup>& variedSetups();

QByteArray traceHash(const QByteArray& trace);

} // namespace hangtime::test
