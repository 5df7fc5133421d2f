#include "widgets/session/workspace.h"

#include "core/model/numbers.h"
#include "presets/files/built_in.h"
#include "presets/text/files.h"
#include "presets/text/strings.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace hangtime {
namespace {

auto findSeries(std::vector<Pin>& pins, int series) {
    return std::find_if(pins.begin(), pins.end(),
                        [&](const Pin& pin) { return pin.series == series; });
}

Pin& addPin(std::vector<Pin>& pins, const Preset& preset) {
    int series = 1;
    while (findSeries(pins, series) != pins.end())
        ++series;
    return *pins.insert(pins.begin() + (series - 1), {preset, series});
}

/// The values that `opened` had, after the rescaling that `now` has had since.
Setup baselineFor(const Preset& now, const Preset& opened) {
    try {
        const double factor = now.rescaledBy / opened.rescaledBy;
        return rescaled(opened.setup, roundToDigits(opened.setup.tileSize * factor, 15));
    } catch (const InputError&) {
        return opened.setup; // one of them has no place at this scale
    }
}

} // namespace

Workspace::Workspace() {
    connect(&shelf_, &LevelShelf::changed, this, &Workspace::refresh);
    openBuiltIn("platformer");
}

Workspace::~Workspace() {
    blockSignals(true); // an undo stack announces its own end
}

void Workspace::activate(Document& document) {
    if (current_ != &document && current_ != nullptr) {
        emit aboutToSwitch();
        current_->endGesture();
    }
    const auto found = std::find_if(documents_.begin(), documents_.end(),
                                    [&](const auto& open) { return open.get() == &document; });
    std::rotate(found, found + 1, documents_.end());
    if (std::exchange(current_, &document) == &document)
        return;
    followLevels();
    placeRivals();
    pinsDirty_ = true;
    fitPins();
    emit switched();
    refresh();
    emit documentsChanged();
}

void Workspace::activateMode(const Mode& mode) {
    const auto found = std::find_if(documents_.rbegin(), documents_.rend(), [&](const auto& open) {
        return &open->preset().mode() == &mode;
    });
    if (found != documents_.rend())
        activate(**found);
    else
        openBuiltIn(toQt(mode.key));
}

void Workspace::openBuiltIn(const QString& name) {
    for (const auto& open : documents_)
        if (open->path().isEmpty() && open->title() == name)
            return activate(*open);
    add(std::make_unique<Document>(builtInPreset(name)));
}

void Workspace::openFile(const QString& path) {
    for (const auto& open : documents_)
        if (open->path() == path || isSameFile(open->path(), path))
            return activate(*open);
    add(std::make_unique<Document>(path));
}

void Workspace::add(std::unique_ptr<Document> document) {
    Document* added = documents_.emplace_back(std::move(document)).get();
    connect(added, &Document::changed, this, [this, added] {
        if (added == current_)
            refresh();
        emit edited(*added);
    });
    connect(added, &Document::saved, this, [this, added] {
        refresh();
        emit documentsChanged();
        emit saved(*added);
    });
    connect(added, &Document::modifiedChanged, this, &Workspace::documentsChanged);
    connect(added, &Document::notice, this, &Workspace::notice);
    connect(added, &Document::problem, this, &Workspace::problem);
    connect(added, &Document::conflicted, this, &Workspace::conflicted);
    activate(*added);
    added->reportMissingLevel();
}

void Workspace::closeDocument() {
    emit aboutToSwitch();
    emit aboutToClose(*current_);
    const std::unique_ptr<Document> closed = std::move(documents_.back());
    documents_.pop_back();
    closed->disconnect(this);
    activateMode(closed->preset().mode());
}

double Workspace::baseline(std::size_t knob) const {
    return valueIn(baseline_, setup(), knob).value_or(setup()[knob]);
}

bool Workspace::tryEdit(const QString& label, const Document::Change& change,
                        std::function<void()> alongside) {
    try {
        current_->edit(label, change, std::move(alongside));
        return true;
    } catch (const InputError& error) {
        emit problem(label + ": " + toQt(error.what()));
        return false;
    }
}

void Workspace::adoptValues(const QString& label, const Setup& tuned) {
    tryEdit(label, [&](Preset& preset) { takeTuning(preset.setup, tuned); });
}

void Workspace::resetValues() {
    std::vector<std::size_t> knobs;
    std::vector<double> values;
    for (std::size_t knob = 0; knob < setup().knobCount(); ++knob) {
        if (setup().isFree(knob) && objectionTo(setup().about(knob), baseline(knob)).empty()) {
            knobs.push_back(knob);
            values.push_back(baseline(knob));
        }
    }
    tryEdit("Reset all constants", [&](Preset& preset) {
        if (!preset.setup.tryValues(knobs, values))
            refuse("a formula has no value at the old values");
    });
}

void Workspace::beginGesture() {
    current_->beginGesture();
    emit gestureBegan();
}

void Workspace::endGesture() {
    for (const auto& open : documents_)
        open->endGesture();
    emit gestureEnded();
}

void Workspace::pin(const Preset& preset) {
    std::vector<Pin>& pins = pins_[preset.setup.mode];
    if (pins.size() >= mostPins)
        refuse("There are six pins already. Remove one first.");
    lastPin_ = addPin(pins, preset).series;
    pinsDirty_ = true;
    refresh();
}

void Workspace::unpin(int series) {
    std::erase_if(pins_[&mode()], [&](const Pin& pin) {
        if (series != 0 && pin.series != series)
            return false;
        unpinned_[&mode()].push_back(pin.preset);
        return true;
    });
    pinsDirty_ = true;
    refresh();
    emit notice("Compare ▸ Bring Back a Removed Pin undoes that.");
}

void Workspace::repin() {
    std::vector<Preset>& removed = unpinned_[&mode()];
    if (removed.empty())
        return emit notice("No pin has been removed.");
    pin(removed.back());
    removed.pop_back();
}

void Workspace::swapWithPin(int series) {
    std::vector<Pin>& pins = pins_[&mode()];
    if (pins.empty())
        return emit notice("Nothing to swap with: pin some values first.");
    const auto found = findSeries(pins, series != 0 ? series : lastPin_);
    const Pin& pin = found != pins.end() ? *found : pins.front();
    lastPin_ = pin.series;

    // The pin trades places with `other` on every redo and undo, unless it has been replaced.
    auto exchange = [this, series = pin.series, held = pin.preset,
                     other = ownerOfValues()]() mutable {
        std::vector<Pin>& candidates = pins_[held.setup.mode];
        const auto same = findSeries(candidates, series);
        if (same != candidates.end() && same->preset == held) {
            *same = {other, series};
            pinsDirty_ = true;
        }
        std::swap(held, other);
    };
    if (pin.preset.name != preset().name && pin.setup.values != setup().values)
        lenders_.insert_or_assign(pin.setup.values, pin.preset);
    const QScopedValueRollback swapping(swapping_, true);
    const QString label = "Swap with pin " + pin.letter();
    if (tryEdit(
            label, [&](Preset& edited) { takeTuning(edited.setup, pin.setup); }, exchange))
        emit notice(label);
}

Preset Workspace::ownerOfValues() const {
    const auto lender = lenders_.find(setup().values);
    return lender != lenders_.end() ? lender->second : preset();
}

UnitSystem Workspace::constantUnits() const {
    return {preset().lengthUnit.toStdString(), 1, perTick_ ? setup().tickRate() : 0};
}

UnitSystem Workspace::outcomeUnits() const {
    const UnitSystem units = constantUnits();
    return tiles_ ? UnitSystem{"tiles", 1 / setup().tileSize, units.tickRate} : units;
}

void Workspace::showPerTick(bool perTick) {
    perTick_ = perTick;
    pinsDirty_ = true;
    refresh();
}

void Workspace::showTiles(bool tiles) {
    tiles_ = tiles;
    pinsDirty_ = true;
    refresh();
}

void Workspace::followLevels() {
    levels_ = shelf_.levelsOf(preset());
    gameSetup_ = inGame(preset().setup, levels_);
}

void Workspace::refresh() {
    followLevels();
    baseline_ = baselineFor(preset(), current_->baseline());
    measurements_ = measureAll(setup());
    if (fitPins() || pinsDirty_) {
        pinsDirty_ = false;
        emit pinsChanged();
    }
    emit changed();
}

/// Brings pins to the current scale and level, so that all are compared like for like.
bool Workspace::fitPins() {
    bool refitted = false;
    for (Pin& pin : pins_[&mode()]) {
        if (pin.setup.stage == setup().stage && pin.setup.tileSize == setup().tileSize)
            continue;
        pin.setup = pin.preset.setup;
        try {
            pin.setup = rescaled(pin.setup, setup().tileSize);
        } catch (const InputError& error) {
            emit problem("Pin " + pin.letter() +
                         " is shown at its own scale: " + toQt(error.what()));
        }
        pin.setup.tileSize = setup().tileSize;
        pin.setup.stage = setup().stage;
        pin.measurements = measureAll(pin.setup);
        refitted = true;
    }
    return refitted;
}

void Workspace::placeRivals() {
    std::vector<Pin>& pins = pins_[&mode()];
    std::erase_if(pins, [](const Pin& pin) { return pin.rival; });
    for (const std::string_view racer : mode().racers) {
        const auto isRacer = [&](const Pin& pin) { return pin.preset.name == toQt(racer); };
        if (toQt(racer) != preset().name && pins.size() < mostPins &&
            std::none_of(pins.begin(), pins.end(), isRacer))
            addPin(pins, builtInPreset(toQt(racer))).rival = true;
    }
}

} // namespace hangtime
