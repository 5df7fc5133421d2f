#include "widgets/panels/outcomes_panel.h"

#include "widgets/look/parts.h"
#include "widgets/look/theme.h"

#include <QEvent>

#include <cmath>

namespace hangtime {
namespace {

/// How the current value differs from a pin's.
Cell differenceCell(std::optional<double> now, std::optional<double> pinned, Unit unit,
                    const UnitSystem& units) {
    if (!now || !pinned || std::abs(*now - *pinned) <= 1e-9 * std::abs(*pinned))
        return {};
    const double change = *now - *pinned;
    const double percent = 100 * std::abs(change / *pinned);
    const QString sign = change > 0 ? "+" : "−";
    const QString amount = percent < 999.5
                               ? toQt(fixedText(percent, percent < 0.95 ? 1 : 0)) + '%'
                               : toQt(roundedText(std::abs(change) * units.factor(unit), 2));
    return {sign + amount, Cell::Tone::Muted,
            "Now " + sign + quantityText(std::abs(change), unit, units, 6) + " from the pin"};
}

QString bareNumber(std::optional<double> value, Unit unit, const UnitSystem& units) {
    if (!value)
        return "none";
    const double shown = *value * units.factor(unit);
    return toQt(roundedText(shown, std::abs(shown) < 0.1 ? 3 : 4));
}

} // namespace

OutcomesPanel::OutcomesPanel(Workspace& workspace)
    : Panel(workspace), pinList_(column({}, 0, 0)), table_(new CellTable("Outcomes")) {
    pinList_->setContentsMargins(4, 2, 0, 2);
    setLayout(column({pinList_, {table_, 1}}, 4, 0));
    connect(&workspace, &Workspace::pinsChanged, this, &OutcomesPanel::listPins);
    listPins();
}

void OutcomesPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        QTimer::singleShot(0, this, &OutcomesPanel::listPins);
}

void OutcomesPanel::listPins() {
    while (const QLayoutItem* item = pinList_->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater(); // one of its buttons may be what called
        delete item;
    }
    if (workspace().pins().empty())
        pinList_->addWidget(makeParagraph(
            "Pin these values (Ctrl+P), then drag a slider to see what it changes.", "muted"));
    for (const Pin& pin : workspace().pins()) {
        QLabel* swatch = makeLabel();
        swatch->setPixmap(seriesIcon(pin.series).pixmap(QSize(16, 16), devicePixelRatioF()));
        const bool rescaled = pin.preset.setup.tileSize != pin.setup.tileSize;
        QLabel* name =
            makeLabel(pin.label().simplified() + (rescaled ? ", scaled to this tile size" : ""));
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QToolButton* swap =
            makeIconButton("swap", "Swap the current values with pin " + pin.letter());
        QToolButton* remove = makeIconButton("close", "Remove pin " + pin.letter());
        connect(swap, &QToolButton::clicked, this,
                [this, series = pin.series] { workspace().swapWithPin(series); });
        connect(remove, &QToolButton::clicked, this,
                [this, series = pin.series] { workspace().unpin(series); });
        for (QToolButton* button : {swap, remove})
            button->setProperty("role", "small");
        auto* line = new QWidget;
        line->setLayout(row({swatch, {name, 1}, swap, remove}, 0, 3));
        pinList_->addWidget(line);
        line->show();
    }
}

void OutcomesPanel::refresh() {
    std::vector<Heading> headings = {{"Outcome", -1, Qt::AlignLeft},
                                     {"Now", 0, Qt::AlignRight, 11}};
    for (const Pin& pin : workspace().pins())
        headings.insert(headings.end(), {{pin.letter(), pin.series, Qt::AlignRight, 8},
                                         {"Δ", -1, Qt::AlignRight, 7}});

    std::vector<CellRow> rows;
    for (const std::size_t metric : workspace().mode().quickMetrics())
        rows.push_back(outcomeRow(metric));
    const std::size_t outcomeRows = rows.size();
    for (std::size_t constant = 0; constant < workspace().setup().values.size(); ++constant) {
        if (auto differing = differingConstantRow(constant)) {
            if (rows.size() == outcomeRows)
                rows.push_back(
                    {{"Constants", Cell::Tone::Heading, "The constants in which a pin differs"}});
            rows.push_back(std::move(*differing));
        }
    }
    table_->setContent(std::move(headings), std::move(rows));
}

CellRow OutcomesPanel::outcomeRow(std::size_t metric) const {
    const Metric& about = workspace().mode().metrics[metric];
    const UnitSystem units = workspace().outcomeUnits();
    const auto now = workspace().outcomes()[metric];
    CellRow cells = {
        {toQt(about.label), Cell::Tone::Plain, toQt(about.help) + '\n' + toQt(about.key)},
        {quantityText(now, about.unit, units), now ? Cell::Tone::Plain : Cell::Tone::Muted,
         quantityText(now, about.unit, units, 9)}};
    for (const Pin& pin : workspace().pins()) {
        const auto pinned = pin.outcomes[metric];
        cells.push_back({bareNumber(pinned, about.unit, units), Cell::Tone::Muted,
                         quantityText(pinned, about.unit, units, 9)});
        cells.push_back(differenceCell(now, pinned, about.unit, units));
    }
    return cells;
}

std::optional<CellRow> OutcomesPanel::differingConstantRow(std::size_t constant) const {
    const Constant& about = workspace().mode().constants[constant];
    const double now = workspace().setup().values[constant];
    const auto& pins = workspace().pins();
    const auto differs = [&](const Pin& pin) {
        return pin.setup.values[constant] != now &&
               (pin.setup.uses(constant) || workspace().setup().uses(constant));
    };
    if (std::none_of(pins.begin(), pins.end(), differs))
        return std::nullopt;
    const UnitSystem units = workspace().constantUnits();
    CellRow cells = {
        {toQt(about.label)},
        {about.isNumeric() ? quantityText(now, about.unit, units) : toQt(valueText(about, now))}};
    for (const Pin& pin : pins) {
        const double pinned = pin.setup.values[constant];
        cells.push_back({about.isNumeric() ? bareNumber(pinned, about.unit, units)
                                           : toQt(valueText(about, pinned)),
                         Cell::Tone::Muted});
        cells.push_back(about.isNumeric() ? differenceCell(now, pinned, about.unit, units)
                                          : Cell{});
    }
    return cells;
}

} // namespace hangtime
