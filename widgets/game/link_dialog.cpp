#include "widgets/game/link_dialog.h"

#include "core/model/numbers.h"
#include "presets/game/movement_words.h"
#include "widgets/controls/parts.h"
#include "widgets/game/source_view.h"
#include "widgets/panels/cell_table.h"

#include <QLineEdit>
#include <QListWidget>
#include <QScreen>

namespace hangtime {
namespace {

/// The constant whose name is most like the number's, if any is.
std::optional<std::size_t> constantNamedLike(const Setup& setup, const Literal& literal) {
    const QStringList words = movementWordsOf(literal.identifier);
    std::optional<std::size_t> best;
    double bestLikeness = 0.6;
    for (std::size_t index = 0; index < setup.values.size(); ++index) {
        const Constant& constant = setup.mode->constants[index];
        const double alike = likeness(words, wordsForConstant(constant));
        if (constant.isNumeric() && setup.uses(index) && alike > bestLikeness) {
            best = index;
            bestLikeness = alike;
        }
    }
    return best;
}

} // namespace

LinkDialog::LinkDialog(QWidget* parent, Workspace& workspace, const QString& folder)
    : QDialog(parent), workspace_(workspace), files_(folder), table_(new CellTable("Suggestions")),
      summary_(makeLabel({}, "heading")), linkAll_(makeButton("Link the first of each")),
      fileList_(new QListWidget), source_(new SourceView),
      about_(makeParagraph("Click any number to link it.", "muted")),
      constant_(makeComboBox("Constant", {"No constant yet"})), formula_(new QLineEdit),
      outcome_(makeParagraph({}, "muted")), link_(makeButton("Link", "primary")) {
    setWindowTitle("Link Numbers");
    placeParts();
    fileList_->addItems(files_.sources());
    const Setup& setup = workspace.preset().setup;
    for (std::size_t index = 0; index < setup.values.size(); ++index)
        if (const Constant& each = setup.mode->constants[index];
            each.isNumeric() && setup.uses(index))
            constant_->addItem(toQt(each.label), static_cast<qulonglong>(index));

    connect(fileList_, &QListWidget::currentTextChanged, this, &LinkDialog::openFile);
    connect(source_, &SourceView::picked, this, [this](const Literal& literal) {
        offerNumber({openedFile_, literal});
    });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) {
                if (row.isValid())
                    offer(suggestions_[static_cast<std::size_t>(row.row())], true);
            });
    connect(constant_, &QComboBox::currentIndexChanged, this, &LinkDialog::showOutcome);
    connect(formula_, &QLineEdit::textChanged, this, &LinkDialog::showOutcome);
    connect(link_, &QPushButton::clicked, this,
            [this] { edit("Link number", [this](Preset& preset) { linkWithFormula(preset); }); });
    connect(linkAll_, &QPushButton::clicked, this, &LinkDialog::linkTheLikeliest);
    connect(&suggesting_, &Job::failed, summary_, &QLabel::setText);
    connect(&suggesting_, &Job::progressed, this, [this](int percent) {
        summary_->setText(QString("Reading the game… %1%").arg(percent));
    });
    if (files_.sources().isEmpty())
        source_->showMessage("This folder has no scripts, scenes or data that Hangtime reads.");
    else
        openFile(*std::ranges::max_element(files_.sources(), {}, playerHint));
    showOutcome();
    suggest();
}

void LinkDialog::placeParts() {
    auto* filter = new QLineEdit;
    filter->setAccessibleName("Find a file");
    filter->setPlaceholderText("Find a file");
    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        for (int index = 0; index < fileList_->count(); ++index)
            fileList_->setRowHidden(
                index, !fileList_->item(index)->text().contains(text, Qt::CaseInsensitive));
    });
    fileList_->setAccessibleName("Files");
    fileList_->setUniformItemSizes(true);
    fileList_->setTextElideMode(Qt::ElideLeft);
    fileList_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    formula_->setAccessibleName("Formula");
    QPushButton* close = makeButton("Close");
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    link_->setDefault(true);

    setLayout(column({row({{summary_, 1}, linkAll_}),
                      {table_, 2},
                      {row({{column({filter, {fileList_, 1}}), 1}, {source_, 3}}), 3},
                      about_,
                      row({constant_, makeLabel("="), {formula_, 1}, link_, close}),
                      outcome_},
                     12, 8));
    resize(QSize(1000, 660).boundedTo(screen()->availableSize() - QSize(40, 70)));
}

void LinkDialog::suggest() {
    showSuggestions({});
    summary_->setText("Reading the game…");
    suggesting_.start(
        [setup = workspace_.preset().setup, folder = files_.folder()](const Supervision& watch) {
            GameFiles files(folder);
            return suggestLinks(setup, files, watch);
        },
        [this](std::vector<Suggestion> found) { showSuggestions(std::move(found)); });
}

void LinkDialog::showSuggestions(std::vector<Suggestion> suggestions) {
    suggestions_ = std::move(suggestions);
    std::vector<CellRow> rows;
    std::optional<std::size_t> above;
    for (const Suggestion& suggestion : suggestions_) {
        const bool isFirst = std::exchange(above, suggestion.constant) != suggestion.constant;
        const Cell::Tone tone = isFirst ? Cell::Tone::Plain : Cell::Tone::Muted;
        QStringList places;
        for (const GameNumber& number : suggestion.numbers)
            places.append(number.where());
        const QString label = toQt(workspace_.mode().constants[suggestion.constant].label);
        rows.push_back(
            {{isFirst ? label : "    or", tone},
             {suggestion.formula(), tone},
             {places.join(", ").remove(QRegularExpression("[^,]*/")), tone, places.join('\n')},
             {suggestion.note, Cell::Tone::Muted}});
    }
    table_->setCurrentIndex({});
    table_->setContent({{"Constant", -1, Qt::AlignLeft, 20},
                        {"Could be", -1, Qt::AlignLeft, 34},
                        {"Where", -1, Qt::AlignLeft, 38},
                        {"", -1, Qt::AlignLeft}},
                       std::move(rows));
    summary_->setText(suggestions_.empty()
                          ? "No suggestions. They go by value, so the preset must match your game."
                          : "These numbers look like the preset's constants");
    linkAll_->setEnabled(!suggestions_.empty());
    table_->setVisible(!suggestions_.empty());
    if (chosen_.empty() && !suggestions_.empty())
        table_->selectRow(0);
}

void LinkDialog::openFile(const QString& file) {
    if (std::exchange(openedFile_, file) == file)
        return;
    fileList_->setCurrentRow(static_cast<int>(files_.sources().indexOf(file)));
    openedFile_ = file; // also if it is not in the list
    try {
        source_->showFile(files_.open(file));
        markLinked();
    } catch (const InputError& error) {
        source_->showMessage(toQt(error.what()));
    }
}

void LinkDialog::markLinked() {
    std::set<QString> names;
    const LinkedGame game = workspace_.preset().game.value_or(LinkedGame());
    for (const auto& [name, link] : game.links)
        if (link.file == openedFile_)
            names.insert(link.name);
    source_->markLinked(std::move(names));
}

void LinkDialog::choose(const GameNumber& number) {
    offerNumber(number);
    openFile(number.file);
    source_->reveal(number.literal.name);
}

void LinkDialog::offerNumber(const GameNumber& number) {
    table_->setCurrentIndex({});
    for (const Suggestion& suggestion : suggestions_)
        if (suggestion.numbers.size() == 1 && suggestion.numbers[0].file == number.file &&
            suggestion.numbers[0].literal.name == number.literal.name)
            return offer(suggestion, true);
    const auto constant = numberLinkedTo(workspace_.preset(), number).isEmpty()
                              ? constantNamedLike(workspace_.preset().setup, number.literal)
                              : std::nullopt;
    offer({constant.value_or(0), {number}, number.literal.value < 0 ? "-%1" : "%1"},
          constant.has_value());
}

void LinkDialog::offer(const Suggestion& suggestion, bool hasConstant) {
    chosen_ = suggestion.numbers;
    if (table_->currentIndex().isValid()) {
        openFile(chosen_.back().file);
        source_->reveal(chosen_.back().literal.name);
    }
    QStringList names;
    try {
        Preset trial = workspace_.preset();
        names = linkChosen(trial);
    } catch (const InputError&) {
        names.clear(); // showOutcome says why
    }
    QStringList about;
    Overrides overrides(files_);
    for (const GameNumber& number : chosen_) {
        const QString note = overrideNote(overrides, number);
        about.append(names.value(about.size(), number.literal.identifier) + " is " +
                     toQt(exactText(number.literal.value)) + " in " + number.where() +
                     (note.isEmpty() ? "" : " (" + note + ")") + ".");
    }
    about_->setText(about.join(' '));
    setRole(about_, "");
    const int item = constant_->findData(static_cast<qulonglong>(suggestion.constant));
    constant_->setCurrentIndex(hasConstant ? std::max(item, 0) : 0);
    formula_->setText(suggestion.formula(names));
    showOutcome();
}

QStringList LinkDialog::linkChosen(Preset& preset) {
    setGameFolder(preset, files_.folder());
    QStringList names;
    for (const GameNumber& number : chosen_)
        names.append(linkNumber(preset, files_, number));
    return names;
}

void LinkDialog::linkWithFormula(Preset& preset) {
    linkChosen(preset);
    if (constant_->currentIndex() > 0)
        setFormula(preset.setup, constant_->currentData().toULongLong(),
                   formula_->text().toStdString());
}

void LinkDialog::showOutcome() {
    formula_->setEnabled(constant_->currentIndex() > 0);
    link_->setEnabled(false);
    setRole(outcome_, "muted");
    outcome_->setText(" ");
    if (chosen_.empty())
        return;
    try {
        const Preset& now = workspace_.preset();
        Preset trial = now;
        linkWithFormula(trial);
        link_->setEnabled(trial != now);
        if (trial == now)
            return outcome_->setText("Linked.");
        if (constant_->currentIndex() == 0)
            return outcome_->setText("It gets a slider, and any formula can use it.");
        const std::size_t index = constant_->currentData().toULongLong();
        const auto text = [&](const Preset& preset) {
            return quantityText(preset.setup.values[index], now.mode().constants[index].unit,
                                now.units(), 6);
        };
        outcome_->setText(text(trial) == text(now)
                              ? "That gives " + text(trial) + ", as the preset has now."
                              : "That gives " + text(trial) + "; the preset has " + text(now) +
                                    ".");
    } catch (const InputError& error) {
        outcome_->setText(toQt(error.what()));
        setRole(outcome_, "bad");
    }
}

void LinkDialog::edit(const QString& label, const Document::Change& change) {
    if (!attempt(this, [&] { workspace_.edit(label, change); }))
        return;
    markLinked();
    showOutcome();
    std::vector<Suggestion> left = suggestions_;
    std::erase_if(left, [&](const Suggestion& suggestion) {
        return workspace_.preset().setup.formulaOf(suggestion.constant) != nullptr;
    });
    if (!suggesting_.isRunning())
        showSuggestions(std::move(left));
}

void LinkDialog::linkTheLikeliest() {
    edit("Link numbers", [this](Preset& preset) {
        setGameFolder(preset, files_.folder());
        acceptTheLikeliest(preset, files_, suggestions_);
    });
}

} // namespace hangtime
