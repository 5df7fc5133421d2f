#pragma once

#include <QString>

class QKeyEvent;

/// Keys for playing go by their place on the keyboard, as in games, and not by the letter that a
/// layout puts there. A place is named after its key on a US keyboard.
namespace hangtime {

/// The key's place, if it is one that we use, and otherwise 0. Arrows and Space are themselves.
int placeOfKey(const QKeyEvent& event);

/// What is printed on the key in that place.
QString capOf(int place);

/// Qt cannot be asked about the layout, so the caps are learnt from presses, and remembered.
/// True if one has changed.
bool learnCap(const QKeyEvent& event);

} // namespace hangtime
