#pragma once

#include "presets/game/suggestions.h"
#include "widgets/session/job.h"
#include "widgets/session/workspace.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace hangtime {

class CellTable;
class SourceView;

/// The numbers that look like the preset's constants, over the game's source. Choosing a suggestion
/// or clicking a number fills in a formula, and each link is an undo step of the preset.
class LinkDialog : public QDialog {
    Q_OBJECT

public:
    /// Throws InputError if the folder cannot be listed.
    LinkDialog(QWidget* parent, Workspace& workspace, const QString& folder);

    /// Opens the file at that number.
    void choose(const GameNumber& number);

private:
    void placeParts();
    void suggest();
    void showSuggestions(std::vector<Suggestion> suggestions);
    void openFile(const QString& file);
    void markLinked();
    void offer(const Suggestion& suggestion, bool hasConstant);
    void offerNumber(const GameNumber& number);
    /// Returns the names that the chosen numbers get.
    QStringList linkChosen(Preset& preset);
    void linkWithFormula(Preset& preset);
    void showOutcome();
    void edit(const QString& label, const Document::Change& change);
    void linkTheLikeliest();

    Workspace& workspace_;
    GameFiles files_;
    QString openedFile_;
    std::vector<Suggestion> suggestions_;
    std::vector<GameNumber> chosen_;
    CellTable* table_;
    QLabel* summary_;
    QPushButton* linkAll_;
    QListWidget* fileList_;
    SourceView* source_;
    QLabel* about_;
    QComboBox* constant_;
    QLineEdit* formula_;
    QLabel* outcome_;
    QPushButton* link_;
    Job suggesting_;
};

} // namespace hangtime
