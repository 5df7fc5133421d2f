#pragma once

#include "core/model/constant.h"

#include <QStringList>

/// What the names in a game say about its movement.
namespace hangtime {

/// Each word in the one spelling that we compare: "m_JumpVel" gives "jump" and "speed".
QStringList movementWordsOf(const QString& name);

/// Each way of calling the constant: its key, its label and its everyday names.
QList<QStringList> wordsForConstant(const Constant& constant);

/// From 0 for no word in common to 1 for the same words, with the best of `phrases`.
double likeness(const QStringList& words, const QList<QStringList>& phrases);

/// 1 for a path that speaks of the player, -1 for one that speaks of something else that moves,
/// such as an enemy, and 0 for any other.
int playerHint(const QString& path);

} // namespace hangtime
