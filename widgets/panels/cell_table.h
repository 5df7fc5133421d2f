#pragma once

#include <QAbstractTableModel>
#include <QTableView>

#include <vector>

namespace hangtime {

struct Cell {
    enum class Tone : std::uint8_t { Plain, Muted, Good, Bad, Accent, Heading };

    QString text;
    Tone tone = Tone::Plain;
    QString tip;

    bool operator==(const Cell&) const = default;
};

struct Heading {
    QString text;
    int series = -1; ///< whose colour it takes, if any
    Qt::Alignment alignment = Qt::AlignRight;
    int width = 0; ///< in digits; 0 takes the spare room

    bool operator==(const Heading&) const = default;
};

using CellRow = std::vector<Cell>;

/// Read-only rows of plain text. Given new rows, it repaints only the cells that differ.
class CellTable : public QTableView {
    Q_OBJECT

public:
    explicit CellTable(const QString& name);

    void setContent(std::vector<Heading> headings, std::vector<CellRow> rows);
    /// For content that is out of date.
    void setDimmed(bool dimmed) { setEnabled(!dimmed); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;

    void fitColumns();

    Model* model_;
};

} // namespace hangtime
