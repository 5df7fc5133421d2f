#pragma once

#include "widgets/session/document.h"
#include "widgets/session/level_shelf.h"

#include <map>
#include <memory>
#include <vector>

namespace hangtime {

/// Values set aside for comparison.
struct Pin {
    Preset preset;
    int series = 1;     ///< its colour and letter; 0 is the current values
    bool rival = false; ///< put there by a mode that races, not by the user
    Setup setup;        ///< the preset at the current tile size, in the current level
    Measurements measurements;

    QString letter() const { return QChar('A' + series - 1); }
    QString label() const { return letter() + ": " + preset.name; }
};

/// Everything that is open: the documents, which one is current, and each mode's pins.
/// Panels send it edits and redraw from its signals.
class Workspace : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t mostPins = 6;

    Workspace();
    ~Workspace() override;

    Document& document() const { return *current_; }
    const Preset& preset() const { return current_->preset(); }
    /// The preset's, with any other levels that it lists.
    const Setup& setup() const { return levels_.size() > 1 ? gameSetup_ : preset().setup; }
    /// The open level, and any others that the preset lists.
    const std::vector<GameLevel>& levels() const { return levels_; }
    const Mode& mode() const { return preset().mode(); }
    /// A knob's value as opened or saved, at the current scale: what a reset goes back to. For a
    /// number that is new since, its present value.
    double baseline(std::size_t knob) const;
    const Measurements& measurements() const { return measurements_; }
    const std::vector<std::unique_ptr<Document>>& documents() const { return documents_; }

    // What is left behind stays open, with its edits and history.
    void activate(Document& document);
    void activateMode(const Mode& mode);
    void openBuiltIn(const QString& name);
    void openFile(const QString& path);
    void add(std::unique_ptr<Document> document);
    void closeDocument();

    void edit(const QString& label, const Document::Change& change) {
        current_->edit(label, change);
    }
    /// Takes the numbers and constants of `tuned`, as one undo step. Values that a linked game
    /// cannot have are a `problem`.
    void adoptValues(const QString& label, const Setup& tuned);
    /// Takes every free knob back to its baseline.
    void resetValues();
    /// The edits between these two calls, such as those of a drag, are one undo step.
    void beginGesture();
    void endGesture();

    const std::vector<Pin>& pins() const { return pinsOf(mode()); }
    const std::vector<Pin>& pinsOf(const Mode& mode) const { return pins_[&mode]; }
    /// Throws InputError if the preset's mode has all the pins that it may have.
    void pin(const Preset& preset);
    /// 0 removes them all.
    void unpin(int series);
    /// Brings back the pin that was removed last, of those not yet brought back. Throws as `pin`.
    void repin();
    /// Exchanges the current values with a pin's, as one undo step. 0 is the last pin used.
    void swapWithPin(int series = 0);
    bool isSwapping() const { return swapping_; }

    UnitSystem constantUnits() const;
    UnitSystem outcomeUnits() const;
    void showPerTick(bool perTick);
    void showTiles(bool tiles);

signals:
    void aboutToSwitch();
    /// Another document is current. `changed` follows.
    void switched();
    /// The preset, the pins or the units are different.
    void changed();
    /// Comes before `changed` whenever a pin or its setup is different.
    void pinsChanged();
    void gestureBegan();
    void gestureEnded();
    void documentsChanged();
    // Of any document, current or not.
    void edited(const Document& document);
    void saved(const Document& document);
    void aboutToClose(const Document& document);
    void notice(const QString& message);
    void problem(const QString& message);
    void conflicted(const QString& file, const std::function<void()>& reload);

private:
    void refresh();
    void followLevels();
    /// False, after saying why, if `change` refuses.
    bool tryEdit(const QString& label, const Document::Change& change,
                 std::function<void()> alongside = {});
    /// The current preset, or the pin's whose values it took in a swap and still has.
    Preset ownerOfValues() const;
    bool fitPins();
    void placeRivals();

    std::vector<std::unique_ptr<Document>> documents_; ///< the most recently current comes last
    Document* current_ = nullptr;
    mutable std::map<const Mode*, std::vector<Pin>> pins_;
    std::map<const Mode*, std::vector<Preset>> unpinned_;
    std::map<Values, Preset> lenders_; ///< by the values that each gave in a swap
    LevelShelf shelf_;
    std::vector<GameLevel> levels_;
    Setup gameSetup_;
    Setup baseline_;
    Measurements measurements_;
    int lastPin_ = 0;
    bool pinsDirty_ = true;
    bool swapping_ = false;
    bool perTick_ = false;
    bool tiles_ = false;
};

} // namespace hangtime
