#include "widgets/play/key_places.h"

#include <QKeyEvent>
#include <QSettings>

#include <algorithm>
#include <array>

namespace hangtime {
namespace {

struct KeyPlace {
    Qt::Key usKey;
    quint32 pcCode;  ///< scan code set 1, which Windows and Linux's evdev share for these keys
    quint32 macCode; ///< kVK_ANSI_*
};

constexpr auto keyPlaces = std::to_array<KeyPlace>({{Qt::Key_Q, 16, 12},
                                                    {Qt::Key_W, 17, 13},
                                                    {Qt::Key_R, 19, 15},
                                                    {Qt::Key_P, 25, 35},
                                                    {Qt::Key_A, 30, 0},
                                                    {Qt::Key_S, 31, 1},
                                                    {Qt::Key_D, 32, 2},
                                                    {Qt::Key_K, 37, 40},
                                                    {Qt::Key_Z, 44, 6},
                                                    {Qt::Key_X, 45, 7},
                                                    {Qt::Key_Comma, 51, 43},
                                                    {Qt::Key_Period, 52, 47}});

bool isAt(const QKeyEvent& event, const KeyPlace& place) {
    if (event.nativeScanCode() == 0 && event.nativeVirtualKey() == 0 &&
        event.nativeModifiers() == 0)
        return event.key() == place.usKey; // no keyboard made it
#if defined(Q_OS_MACOS)
    return event.nativeVirtualKey() == place.macCode;
#elif defined(Q_OS_WIN)
    return event.nativeScanCode() == place.pcCode;
#else
    constexpr quint32 xkbOffset = 8; // on X11 and Wayland
    return event.nativeScanCode() == place.pcCode + xkbOffset;
#endif
}

QString capSetting(int place) {
    return "keyCaps/" + QString::number(place);
}

} // namespace

int placeOfKey(const QKeyEvent& event) {
    const int key = event.key();
    if (key == Qt::Key_Space || (key >= Qt::Key_Left && key <= Qt::Key_Down))
        return key;
    const auto found =
        std::ranges::find_if(keyPlaces, [&](const KeyPlace& place) { return isAt(event, place); });
    return found != keyPlaces.end() ? found->usKey : 0;
}

QString capOf(int place) {
    return QSettings().value(capSetting(place), QString(QChar(place))).toString();
}

bool learnCap(const QKeyEvent& event) {
    const int place = placeOfKey(event);
    if (std::ranges::count(keyPlaces, place, &KeyPlace::usKey) == 0 ||
        event.modifiers() != Qt::NoModifier)
        return false;
    // A keyboard for another script has the US letters printed on it too.
    const bool isLatin = event.key() > Qt::Key_Space && event.key() <= Qt::Key_ydiaeresis;
    const QString cap = QChar(isLatin ? event.key() : place);
    const QString oldCap = capOf(place);
    if (cap == oldCap)
        return false;
    QSettings settings;
    for (const KeyPlace& other : keyPlaces)
        if (capOf(other.usKey) == cap) // AZERTY trades Q for A, and W for Z
            settings.setValue(capSetting(other.usKey), oldCap);
    settings.setValue(capSetting(place), cap);
    return true;
}

} // namespace hangtime
