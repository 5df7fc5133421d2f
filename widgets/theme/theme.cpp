#include "widgets/theme/theme.h"

#include "presets/text/files.h"

#include <QApplication>
#include <QPainter>
#include <QSvgRenderer>
#include <QToolTip>

namespace hangtime {
namespace {

// The series are the Okabe-Ito colours, which stay apart under colour blindness, with their
// lightness fitted to each background. The roles are in the order of `Role`.
const Theme& lightTheme() {
    static const Theme light = {
        0xf4f5f7,
        0xffffff,
        0x1f2530,
        0x636c7a,
        0xdcdfe5,
        0x00795a,
        0xc2410c,
        {0x0b6fc2, 0xe08a00, 0x009e73, 0xc2629a, 0xd55e00, 0x45aee0, 0x5d5d66},
        {0xeef4fa, 0xd3e0ee, 0x4b586e, 0x8fa3c0, 0xe0a30b, 0xc8502e, 0x1fbf8f, 0xecd3ab, 0x2a1c18,
         0x1f2530, 0xffffff}};
    return light;
}

const Theme& darkTheme() {
    static const Theme dark = {
        0x1c1f26,
        0x15171c,
        0xe3e6ec,
        0x939bab,
        0x30353f,
        0x3ecf9e,
        0xff8a5c,
        {0x56b4f5, 0xf0a92e, 0x2cc79b, 0xe08fc0, 0xf07738, 0xece25a, 0xb4b8c4},
        {0x121826, 0x1f2940, 0x39455e, 0x7488ad, 0xf2c14e, 0xe0643c, 0x2fe0a8, 0x84644a, 0x0d0a0c,
         0xe3e6ec, 0xffffff}};
    return dark;
}

const Theme* currentTheme = nullptr;

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, mixed(colours.muted, colours.window, 0.35));
    }
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::ToolTipBase, colours.base);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.accent());
    palette.setColor(QPalette::HighlightedText, colours.base);
    palette.setColor(QPalette::Link, colours.accent());
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QString sheet = decodeText(readFile(":/theme/style.qss", megabyte));
    for (const auto& [name, colour] : {std::pair("@window", colours.window),
                                       {"@base", colours.base},
                                       {"@text", colours.text},
                                       {"@muted", colours.muted},
                                       {"@line", colours.line},
                                       {"@accent", colours.accent()},
                                       {"@bad", colours.bad},
                                       {"@tint", mixed(colours.base, colours.accent(), 0.16)},
                                       {"@hover", mixed(colours.window, colours.text, 0.08)}})
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

QColor Theme::colour(const Paint& paint) const {
    const auto ofRole = [&](Role role) {
        return role == Role::Series ? seriesColour(paint.series)
                                    : roles.at(static_cast<std::size_t>(role));
    };
    return withOpacity(mixed(ofRole(paint.role), ofRole(paint.toward), paint.blend), paint.opacity);
}

const Theme& theme() {
    return currentTheme != nullptr ? *currentTheme : lightTheme();
}

void applyTheme(Theme::Choice choice) {
    static const bool systemIsDark = [] {
        const bool dark = QApplication::palette().window().color().lightness() < 128;
        QApplication::setStyle("Fusion");
        QFont font = QApplication::font();
        font.setFamilies({"Inter", font.family()});
        QApplication::setFont(font);
        return dark;
    }();
    const bool dark =
        choice == Theme::Choice::System ? systemIsDark : choice == Theme::Choice::Dark;
    currentTheme = dark ? &darkTheme() : &lightTheme();
    QApplication::setPalette(paletteOf(theme()));
    QToolTip::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
}

QColor withOpacity(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

QColor mixed(const QColor& from, const QColor& to, double amount) {
    const double share = std::clamp(amount, 0.0, 1.0);
    const auto mix = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QIcon seriesIcon(int series) {
    QPixmap swatch(48, 48);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().seriesColour(series));
    painter.drawEllipse(10, 10, 28, 28);
    return swatch;
}

QIcon icon(const QString& name) {
    // Given the path, QIcon would need Qt's SVG plug-ins, which some systems package apart.
    QIcon result;
    QSvgRenderer drawing(":/theme/icons/" + name + ".svg");
    for (const int size : {16, 32, drawing.defaultSize().width()}) {
        QPixmap picture(size, size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        drawing.render(&painter);
        painter.end();
        result.addPixmap(picture);
    }
    return result;
}

} // namespace hangtime
