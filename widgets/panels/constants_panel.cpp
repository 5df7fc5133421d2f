#include "widgets/panels/constants_panel.h"

#include "core/model/numbers.h"
#include "presets/files/engines.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/track_slider.h"
#include "widgets/panels/constant_words.h"
#include "widgets/panels/number_actions.h"
#include "widgets/theme/theme.h"

#include <QLineEdit>
#include <QScrollArea>
#include <QSettings>

#include <algorithm>
#include <numeric>

namespace hangtime {
namespace {

constexpr std::size_t constantsOpenAtFirst = 32;

} // namespace

ConstantsPanel::ConstantsPanel(Workspace& workspace)
    : Panel(workspace), filter_(new QLineEdit), scroll_(new QScrollArea) {
    filter_->setPlaceholderText("Find a constant or move (Ctrl+F)");
    filter_->setAccessibleName("Filter constants");
    filter_->setClearButtonEnabled(true);
    scroll_->setWidgetResizable(true);
    scroll_->setFocusPolicy(Qt::NoFocus);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().averageCharWidth() * 36);
    setLayout(column({column({filter_}, 8), scroll_}, 0, 0));

    connect(filter_, &QLineEdit::textChanged, this, &ConstantsPanel::follow);
    connect(filter_, &QLineEdit::returnPressed, this, [this] {
        for (const std::size_t knob : knobsInOrder(this->workspace().setup()))
            if (ConstantRow* row = rows_[knob];
                row != nullptr && row->isVisible() && row->focusProxy()->isEnabled())
                return row->setFocus(Qt::TabFocusReason);
    });
    connect(&workspace, &Workspace::gestureEnded, this, &ConstantsPanel::follow);
    connect(&workspace, &Workspace::switched, this, [this] {
        hasBeenShown_.clear();
        forgetSpans();
    });
}

void ConstantsPanel::focusFilter() {
    filter_->setFocus();
    filter_->selectAll();
}

void ConstantsPanel::rebuild() {
    const std::vector<Constant>& constants = workspace().mode().constants;
    auto* content = new QWidget;
    QBoxLayout* list = column({}, 0, 0);
    list->setContentsMargins(6, 0, 6, 8);
    content->setLayout(list);
    groups_.clear();
    rows_.assign(constants.size(), nullptr);
    numbers_.clear();
    QToolButton* heading = groupNamed("Numbers", list).header;
    addNumber_ = makeIconButton("add", "Add a number");
    addNumber_->setProperty("role", "small");
    addNumber_->setFixedSize(18, 18);
    heading->setLayout(row({Space{}, addNumber_}, 3));
    connect(addNumber_, &QToolButton::clicked, this,
            [this] { askForNumber(workspace(), *window()); });
    // The engine's constants come first in the table, and last here.
    for (const bool ofEngine : {false, true})
        for (std::size_t index = 0; index < constants.size(); ++index)
            if ((constants[index].group == constants[tickRateIndex].group) == ofEngine)
                groupNamed(toQt(constants[index].group), list).knobs.push_back(index);
    engineRow_ = makeEngineRow();
    list->insertWidget(list->count() - 1, engineRow_);
    nothingFound_ = makeParagraph("No constant matches the filter.", "muted");
    list->addWidget(nothingFound_);
    showLocked_ = new QToolButton;
    showLocked_->setProperty("role", "link");
    showLocked_->setCheckable(true);
    showLocked_->setToolTip("Your game has no number for these, so a change would need code");
    connect(showLocked_, &QToolButton::toggled, this, &ConstantsPanel::follow);
    list->addSpacing(8);
    list->addWidget(showLocked_);
    list->addStretch();
    scroll_->setWidget(content);
}

ConstantsPanel::Group& ConstantsPanel::groupNamed(const QString& name, QBoxLayout* list) {
    if (!groups_.empty() && groups_.back().header->text() == name)
        return groups_.back();
    std::size_t before = 0;
    for (const Group& group : groups_)
        for (const std::size_t index : group.knobs)
            before += workspace().mode().constants[index].rare ? 0 : 1;
    const QString setting = "open/" + toQt(workspace().mode().key) + '/' + name;

    auto* header = new QToolButton;
    header->setText(name);
    header->setProperty("role", "heading");
    header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    header->setCheckable(true);
    header->setChecked(
        QSettings().value(setting, before <= constantsOpenAtFirst || name == "Engine").toBool());
    connect(header, &QToolButton::toggled, this, [this, setting](bool open) {
        QSettings().setValue(setting, open);
        follow();
    });
    groups_.push_back({header, column({}, 0, 0)});
    list->addWidget(header);
    list->addLayout(groups_.back().rows);
    return groups_.back();
}

QWidget* ConstantsPanel::makeEngineRow() {
    engine_ = makeComboBox("Engine");
    engine_->setToolTip("Sets the tick rate and the integrator to an engine's defaults");
    for (const Engine& engine : engines)
        engine_->addItem(toQt(engine.name));
    engine_->addItem("Custom");
    connect(engine_, &QComboBox::activated, this, [this](int chosen) {
        if (const auto index = static_cast<std::size_t>(chosen); index < engines.size())
            attempt(this, [&] {
                workspace().edit("Step like " + engine_->currentText(),
                                 [&](Preset& preset) { engines[index].applyTo(preset.setup); });
            });
    });
    auto* holder = new QWidget;
    holder->setLayout(row({{makeLabel("Step like"), 1}, engine_}));
    holder->layout()->setContentsMargins(6, 2, 0, 3);
    return holder;
}

/// Drops the numbers' rows when a number comes, goes or is redefined.
void ConstantsPanel::followNumbers() {
    const Setup& setup = workspace().setup();
    if (formulas_ != setup.formulas) {
        formulas_ = setup.formulas;
        forgetSpans();
    }
    const auto isSame = [](const Number& a, const Number& b) {
        return a.name == b.name && a.whole == b.whole;
    };
    if (std::ranges::equal(numbers_, setup.numbers, isSame))
        return;
    numbers_ = setup.numbers;
    Group& group = groups_.front();
    for (const std::size_t knob : group.knobs) {
        if (ConstantRow* row = std::exchange(rows_[knob], nullptr)) {
            group.rows->removeWidget(row);
            row->retire();
        }
    }
    group.knobs.resize(numbers_.size());
    std::iota(group.knobs.begin(), group.knobs.end(), setup.values.size());
    rows_.resize(setup.knobCount());
}

void ConstantsPanel::forgetSpans() {
    for (ConstantRow* row : rows_)
        if (row != nullptr)
            row->forgetSpan();
}

bool ConstantsPanel::isSearching() const {
    return !filter_->text().trimmed().isEmpty();
}

std::vector<bool> ConstantsPanel::listedKnobs() {
    const Setup& setup = workspace().setup();
    std::vector<bool> listed(setup.knobCount());
    std::size_t lockedCount = 0;
    for (std::size_t knob = 0; knob < listed.size(); ++knob) {
        const bool follows = setup.formulaOf(knob) != nullptr;
        if (!setup.isNumber(knob) &&
            (setup.shows(knob) || follows || setup.unlocked.contains(knob)))
            hasBeenShown_.insert(knob);
        listed[knob] = setup.isNumber(knob) || (setup.uses(knob) && hasBeenShown_.contains(knob));
        if (listed[knob] && !follows && !setup.isFree(knob)) {
            ++lockedCount;
            listed[knob] = showLocked_->isChecked();
        }
    }
    showLocked_->setText(toQt((showLocked_->isChecked() ? "Hide " : "Show ") +
                              counted(lockedCount, "locked constant")));
    showLocked_->setVisible(lockedCount > 0 && !isSearching());
    return isSearching() ? findConstants(setup, filter_->text()) : listed;
}

void ConstantsPanel::refresh() {
    followNumbers();
    const std::vector<bool> listed = listedKnobs();
    for (Group& group : groups_)
        refreshGroup(group, listed);
    nothingFound_->setVisible(
        isSearching() && std::all_of(groups_.begin(), groups_.end(),
                                     [](const Group& group) { return group.header->isHidden(); }));
    engineRow_->setVisible(rows_[tickRateIndex] != nullptr && !rows_[tickRateIndex]->isHidden() &&
                           workspace().setup().isFree(tickRateIndex) &&
                           workspace().setup().isFree(integratorIndex));
    const auto matching = std::find_if(engines.begin(), engines.end(), [&](const Engine& engine) {
        return engine.matches(workspace().setup());
    });
    engine_->setCurrentIndex(static_cast<int>(matching - engines.begin()));
    if (std::exchange(tabOrderStale_, false))
        mendTabOrder();
    findSafeRanges();
}

void ConstantsPanel::refreshGroup(Group& group, const std::vector<bool>& knobsListed) {
    const bool open = group.header->isChecked() || isSearching();
    if (std::exchange(group.shownOpen, open) != open)
        group.header->setIcon(icon(open ? "down" : "right"));
    bool anyListed = false;
    int place = 0;
    for (const std::size_t index : group.knobs) {
        const bool listed = knobsListed[index];
        ConstantRow*& row = rows_[index];
        anyListed = anyListed || listed;
        if (listed && open && row == nullptr) {
            row = new ConstantRow(workspace(), index);
            group.rows->insertWidget(place, row);
            tabOrderStale_ = true;
        }
        if (row == nullptr)
            continue;
        ++place;
        if (listed && open)
            row->refresh();
        row->setVisible(listed && open);
    }
    group.header->setVisible(anyListed);
}

/// Rows are made out of order, and Tab must still run from top to bottom.
void ConstantsPanel::mendTabOrder() {
    QWidget* previous = filter_;
    const auto append = [&previous](QWidget* widget) {
        if ((widget->focusPolicy() & Qt::TabFocus) != 0)
            setTabOrder(std::exchange(previous, widget), widget);
    };
    for (const Group& group : groups_) {
        append(group.header);
        if (&group == &groups_.front())
            append(addNumber_);
        if (&group == &groups_.back())
            append(engine_);
        for (const std::size_t index : group.knobs)
            if (rows_[index] != nullptr)
                for (QWidget* control :
                     rows_[index]->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
                    append(control);
    }
    append(showLocked_);
}

void ConstantsPanel::findSafeRanges() {
    const std::vector<Check>& checks = workspace().preset().checks;
    std::vector<SliderSpan> sliders;
    for (const ConstantRow* row : rows_) {
        if (row == nullptr || row->slider() == nullptr)
            continue;
        // A slider's range depends on the other values only, so the one being dragged stays true.
        if (!row->slider()->isSliderDown())
            row->slider()->setDimmed(true);
        if (checks.empty())
            row->slider()->setStretches({});
        else if (row->slider()->isVisibleTo(this) && !row->slider()->isSliderDown())
            sliders.push_back(row->span());
    }
    const Setup& setup = workspace().setup();
    const bool slow = std::any_of(checks.begin(), checks.end(),
                                  [&](const Check& check) { return searches(*setup.mode, check); });
    const auto narrow = [this, setup, checks](const std::vector<SafeRange>& quick) {
        safeRanges_.start(
            [=](const Supervision& watch) {
                return narrowedBySearches(setup, checks, quick, watch);
            },
            [this](const auto& ranges) { showSafeRanges(ranges, true); });
    };
    safeRanges_.start(
        [setup, checks, sliders](Supervision watch) {
            watch.threads = 1; // the other core is for the window
            return safeRanges(setup, checks, sliders, watch, 1.0 / 1024);
        },
        [this, slow, narrow](const std::vector<SafeRange>& ranges) {
            // In mid-drag they are overtaken at once, and would flicker if shown as current.
            const bool dragging = workspace().document().inGesture();
            showSafeRanges(ranges, !slow && !dragging);
            if (slow && !dragging)
                narrow(ranges);
        });
}

void ConstantsPanel::showSafeRanges(const std::vector<SafeRange>& ranges, bool final) {
    const std::vector<Check>& checks = workspace().preset().checks;
    Evaluation evaluation(workspace().setup());
    const bool failing = std::any_of(checks.begin(), checks.end(), [&](const Check& check) {
        return !searches(workspace().mode(), check) && !judge(check, evaluation).passed;
    });
    for (const SafeRange& range : ranges) {
        const auto broken = range.at(workspace().setup()[range.knob]).broken;
        rows_[range.knob]->showSafeRange(
            range, failing || (broken && broken != brokenFormula &&
                               searches(workspace().mode(), checks[*broken])));
        rows_[range.knob]->slider()->setDimmed(!final);
    }
}

} // namespace hangtime
