#include "widgets/play/game_keys.h"

#include "presets/text/strings.h"
#include "widgets/play/key_places.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <array>

namespace hangtime {
namespace {

struct Binding {
    Input action;
    std::array<int, 2> keys;
    std::string_view cap; ///< of the first key, if that is not a letter
};

constexpr std::array<Binding, 6> bindings = {{{action::left, {Qt::Key_Left, Qt::Key_A}, "←"},
                                              {action::right, {Qt::Key_Right, Qt::Key_D}, "→"},
                                              {action::up, {Qt::Key_Up, Qt::Key_W}, "↑"},
                                              {action::down, {Qt::Key_Down, Qt::Key_S}, "↓"},
                                              {action::jump, {Qt::Key_Space, Qt::Key_Z}, "Space"},
                                              {action::dash, {Qt::Key_X, Qt::Key_K}, ""}}};

struct StripWord {
    QString text;
    bool isCap = false;
};

std::vector<StripWord> wordsOf(std::span<const Control* const> controls) {
    std::vector<StripWord> words;
    for (const Control* control : controls) {
        for (const Binding& binding : bindings)
            if (holds(control->actions, binding.action))
                words.push_back(
                    {binding.cap.empty() ? capOf(binding.keys[0]) : toQt(binding.cap), true});
        words.push_back({toQt(control->meaning)});
    }
    words.insert(words.end(),
                 {{capOf(Qt::Key_R), true}, {"restart"}, {capOf(Qt::Key_Q), true}, {"swap"}});
    return words;
}

} // namespace

Input actionOfKey(int place) {
    for (const Binding& binding : bindings)
        if (place == binding.keys[0] || place == binding.keys[1])
            return binding.action;
    return action::none;
}

QString describeKeys(std::span<const Control* const> controls) {
    QString text;
    for (const StripWord& word : wordsOf(controls))
        text += word.text + (word.isCap ? " " : ", ");
    return text.chopped(2);
}

QPixmap drawKeyStrip(std::span<const Control* const> controls, const QFont& font,
                     double pixelRatio) {
    constexpr int margin = 4;
    const QFontMetrics metrics(font);
    const std::vector<StripWord> words = wordsOf(controls);
    const auto widthOf = [&](const StripWord& word) {
        return metrics.horizontalAdvance(word.text) + 10;
    };
    QSize size(2 * margin, metrics.height() + 2 + 2 * margin);
    for (const StripWord& word : words)
        size.rwidth() += widthOf(word) + 2;

    QPixmap strip(size * pixelRatio);
    strip.setDevicePixelRatio(pixelRatio);
    strip.fill(Qt::transparent);
    QPainter painter(&strip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withOpacity(theme().base, 0.88));
    painter.drawRoundedRect(QRect({}, size), 6, 6);
    painter.setBrush(theme().window);
    double x = margin + 0.5;
    for (const StripWord& word : words) {
        const QRectF place(x, margin + 0.5, widthOf(word), metrics.height() + 1);
        painter.setPen(mixed(theme().line, theme().muted, 0.3));
        if (word.isCap)
            painter.drawRoundedRect(place, 4, 4);
        painter.setPen(word.isCap ? theme().text : theme().muted);
        painter.drawText(place.translated(word.isCap ? 0 : -2, 0), Qt::AlignCenter, word.text);
        x += place.width() + 2;
    }
    return strip;
}

} // namespace hangtime
