#include "widgets/panels/outcomes_panel.h"

#include "core/measure/in_use.h"
#include "core/model/numbers.h"
#include "widgets/controls/parts.h"
#include "widgets/theme/theme.h"

#include <QEvent>
#include <QScrollBar>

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
    const QString amount = percent < 99.5
                               ? toQt(fixedText(percent, percent < 0.95 ? 1 : 0)) + '%'
                               : toQt(roundedText(std::abs(change) * units.factor(unit), 2));
    const bool manyTimes = percent >= 99.5 && percent < 99900 && change > 0 && *pinned > 0;
    return {manyTimes ? toQt("×" + roundedText(*now / *pinned, 2)) : sign + amount,
            Cell::Tone::Muted,
            "Now " + sign + quantityText(std::abs(change), unit, units, 6) + " from the pin"};
}

QString bareNumber(std::optional<double> value, Unit unit, const UnitSystem& units) {
    if (!value)
        return "none";
    const double shown = *value * units.factor(unit);
    return toQt(roundedText(shown, std::abs(shown) < 0.1 ? 3 : 4));
}

QString constantText(const Constant& constant, std::optional<double> value,
                     const UnitSystem& units) {
    return constant.isNumeric() ? bareNumber(value, constant.unit, units)
                                : toQt(valueText(constant, *value));
}

} // namespace

OutcomesPanel::OutcomesPanel(Workspace& workspace)
    : Panel(workspace), pinList_(column({}, 0, 0)), table_(new CellTable("Outcomes")),
      pinScroll_(new QScrollBar(Qt::Horizontal)) {
    pinScroll_->setAccessibleName("Pins in view");
    pinScroll_->setToolTip("Scroll to the other pins, or widen this panel");
    pinScroll_->setFocusPolicy(Qt::TabFocus);
    connect(pinScroll_, &QScrollBar::valueChanged, this, &OutcomesPanel::follow);
    pinList_->setContentsMargins(4, 2, 0, 2);
    setLayout(column({pinList_, {table_, 1}, pinScroll_}, 4, 0));
    connect(&workspace, &Workspace::pinsChanged, this, &OutcomesPanel::listPins);
    listPins();
}

void OutcomesPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        QTimer::singleShot(0, this, &OutcomesPanel::listPins);
}

void OutcomesPanel::resizeEvent(QResizeEvent* /*event*/) {
    follow();
}

void OutcomesPanel::listPins() {
    pinNames_.clear();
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
        QLabel* name = pinNames_.emplace_back(makeLabel(describe(pin)));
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

/// Its name, and what sets it apart.
QString OutcomesPanel::describe(const Pin& pin) const {
    QStringList parts;
    if (pin.preset.setup.tileSize != pin.setup.tileSize)
        parts.append("rescaled");
    const Setup& now = workspace().setup();
    for (const std::size_t knob : knobsInOrder(now)) {
        if (pin.preset.name != workspace().preset().name || !differs(pin, knob) ||
            (now.formulaOf(knob) != nullptr && pin.setup.formulaOf(knob) != nullptr))
            continue;
        const Constant about = now.about(knob);
        parts.append((now.isNumber(knob) ? toQt(about.label) : toQt(about.label).toLower()) + ' ' +
                     constantText(about, valueIn(pin.setup, workspace().setup(), knob),
                                  workspace().constantUnits()));
    }
    return pin.label().simplified() + (parts.isEmpty() ? "" : " · " + parts.join(", "));
}

bool OutcomesPanel::differs(const Pin& pin, std::size_t knob) const {
    const Setup& now = workspace().setup();
    return valueIn(pin.setup, workspace().setup(), knob).value_or(now[knob]) != now[knob] &&
           (now.uses(knob) || pin.setup.uses(knob));
}

std::span<const Pin> OutcomesPanel::pinsInView() const {
    const std::span<const Pin> rest =
        std::span(workspace().pins()).subspan(static_cast<std::size_t>(pinScroll_->value()));
    return rest.first(std::min(rest.size(), static_cast<std::size_t>(pinScroll_->pageStep())));
}

void OutcomesPanel::refresh() {
    constexpr int namesAndNow = 28; // digits
    const std::vector<Pin>& pins = workspace().pins();
    const QSignalBlocker quiet(pinScroll_);
    const int room = width() / fontMetrics().horizontalAdvance('0') - namesAndNow;
    compact_ = pins.size() > 1 && std::ssize(pins) * 15 > room;
    pinScroll_->setPageStep(std::max(room / (compact_ ? 7 : 15), compact_ ? 2 : 1));
    pinScroll_->setMaximum(std::max(static_cast<int>(pins.size()) - pinScroll_->pageStep(), 0));
    if (std::exchange(pinCount_, pins.size()) < pins.size())
        pinScroll_->setValue(pinScroll_->maximum()); // the new one
    pinScroll_->setVisible(pinScroll_->maximum() > 0);
    for (std::size_t index = 0; index < std::min(pins.size(), pinNames_.size()); ++index) {
        constexpr int swatchAndButtons = 90; // pixels
        const QString text = describe(pins[index]);
        pinNames_[index]->setText(
            fontMetrics().elidedText(text, Qt::ElideRight, width() - swatchAndButtons));
        pinNames_[index]->setToolTip(plainTip(text));
    }

    std::vector<Heading> headings = {
        {"Outcome", -1, Qt::AlignLeft},
        {"Now", 0, Qt::AlignRight, workspace().constantUnits().tickRate > 0 ? 13 : 11}};
    for (const Pin& pin : pinsInView()) {
        headings.push_back(
            {(compact_ ? "vs " : "") + pin.letter(), pin.series, Qt::AlignRight, compact_ ? 7 : 8});
        if (!compact_)
            headings.push_back({"Δ", -1, Qt::AlignRight, 7});
    }

    std::vector<CellRow> rows;
    std::vector<Setup> compared = {workspace().setup()};
    for (const Pin& pin : pinsInView())
        compared.push_back(pin.setup);
    for (const std::size_t outcome : outcomesInUse(compared))
        rows.push_back(outcomeRow(outcome));
    const std::size_t outcomeRows = rows.size();
    for (const std::size_t knob : knobsInOrder(workspace().setup())) {
        if (auto differing = differingKnobRow(knob)) {
            if (rows.size() == outcomeRows)
                rows.push_back({{"Constants", Cell::Tone::Heading,
                                 "The numbers and constants in which a pin differs"}});
            rows.push_back(std::move(*differing));
        }
    }
    table_->setContent(std::move(headings), std::move(rows));
}

CellRow OutcomesPanel::outcomeRow(std::size_t outcome) const {
    const Outcome& about = workspace().mode().outcomes[outcome];
    const UnitSystem units = workspace().outcomeUnits();
    const auto now = workspace().measurements()[outcome];
    CellRow cells = {
        {toQt(about.label), Cell::Tone::Plain, toQt(about.help) + '\n' + toQt(about.key)},
        {quantityText(now, about.unit, units), now ? Cell::Tone::Plain : Cell::Tone::Muted,
         quantityText(now, about.unit, units, 9)}};
    for (const Pin& pin : pinsInView()) {
        const auto pinned = pin.measurements[outcome];
        const QString exact = pin.letter() + ": " + quantityText(pinned, about.unit, units, 9);
        if (!compact_)
            cells.push_back({bareNumber(pinned, about.unit, units), Cell::Tone::Muted, exact});
        cells.push_back(differenceCell(now, pinned, about.unit, units));
        cells.back().tip = (exact + '\n' + cells.back().tip).trimmed();
    }
    return cells;
}

std::optional<CellRow> OutcomesPanel::differingKnobRow(std::size_t knob) const {
    const Constant about = workspace().setup().about(knob);
    const double now = workspace().setup()[knob];
    const auto& pins = workspace().pins();
    if (std::none_of(pins.begin(), pins.end(), [&](const Pin& pin) { return differs(pin, knob); }))
        return std::nullopt;
    const UnitSystem units = workspace().constantUnits();
    CellRow cells = {
        {toQt(about.label)},
        {about.isNumeric() ? quantityText(now, about.unit, units) : toQt(valueText(about, now))}};
    for (const Pin& pin : pinsInView()) {
        const auto pinned = valueIn(pin.setup, workspace().setup(), knob);
        cells.push_back({constantText(about, pinned, units), Cell::Tone::Muted});
        if (!compact_)
            cells.push_back(about.isNumeric() ? differenceCell(now, pinned, about.unit, units)
                                              : Cell{});
    }
    return cells;
}

} // namespace hangtime
