#include "widgets/panels/cell_table.h"

#include "widgets/controls/parts.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace hangtime {
namespace {

constexpr int toneRole = Qt::UserRole;
constexpr int cellPadding = 4;

/// Adds up the letters' widths, which is far quicker than the shaping that eliding needs.
bool mayOverflow(const QString& text, const QFontMetrics& letters, int room) {
    int width = letters.averageCharWidth(); // for rounding and kerning
    for (const QChar letter : text) {
        if (letter.isSurrogate())
            return true;
        width += letters.horizontalAdvance(letter);
    }
    return width > room;
}

/// Draws text and nothing else, several times quicker than the style would.
class TextDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& colours = theme();
        const auto tone = static_cast<Cell::Tone>(index.data(toneRole).toInt());
        const std::array tones = {colours.text, colours.muted,    colours.good,
                                  colours.bad,  colours.accent(), colours.text};
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, withOpacity(colours.accent(), 0.16));
        QFont font = option.font;
        font.setWeight(tone == Cell::Tone::Heading ? QFont::DemiBold : QFont::Normal);
        painter->setFont(font);
        painter->setPen(withOpacity(tones.at(static_cast<std::size_t>(tone)),
                                    option.state.testFlag(QStyle::State_Enabled) ? 1 : 0.4));
        const QRect area = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
        const QFontMetrics letters = painter->fontMetrics();
        QString text = index.data().toString();
        if (mayOverflow(text, letters, area.width()))
            text = letters.elidedText(text, option.textElideMode, area.width());
        const int alignment = index.data(Qt::TextAlignmentRole).toInt();
        painter->drawText(area, alignment | Qt::TextSingleLine | Qt::TextDontClip, text);
    }
};

} // namespace

class CellTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(headings_.size());
    }
    const std::vector<Heading>& headings() const { return headings_; }

    QVariant data(const QModelIndex& index, int role) const override {
        const Cell& cell =
            rows_[static_cast<std::size_t>(index.row())][static_cast<std::size_t>(index.column())];
        switch (role) {
        case Qt::DisplayRole: return cell.text;
        case Qt::ToolTipRole: return plainTip(cell.tip.isEmpty() ? cell.text : cell.tip);
        case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
        case toneRole: return static_cast<int>(cell.tone);
        default: return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || section >= columnCount({}))
            return {};
        const Heading& heading = headings_[static_cast<std::size_t>(section)];
        switch (role) {
        case Qt::DisplayRole: return heading.text;
        case Qt::TextAlignmentRole: return (heading.alignment | Qt::AlignVCenter).toInt();
        case Qt::ForegroundRole:
            return heading.series < 0 ? theme().muted : theme().seriesColour(heading.series);
        default: return {};
        }
    }

    /// True if the columns are new.
    bool setContent(std::vector<Heading> headings, std::vector<CellRow> rows) {
        for (CellRow& row : rows)
            row.resize(headings.size());
        if (headings != headings_ || rows.size() != rows_.size()) {
            beginResetModel();
            headings_ = std::move(headings);
            rows_ = std::move(rows);
            endResetModel();
            return true;
        }
        rows_.swap(rows);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (std::size_t column = 0; column < headings_.size(); ++column) {
                const QModelIndex cell = index(static_cast<int>(row), static_cast<int>(column));
                if (rows[row][column].text != rows_[row][column].text ||
                    rows[row][column].tone != rows_[row][column].tone)
                    emit dataChanged(cell, cell);
            }
        }
        return false;
    }

private:
    std::vector<Heading> headings_;
    std::vector<CellRow> rows_;
};

CellTable::CellTable(const QString& name) : model_(new Model(this)) {
    setAccessibleName(name);
    setModel(model_);
    setItemDelegate(new TextDelegate(this));
    setShowGrid(false);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setMinimumSectionSize(1);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
}

void CellTable::setContent(std::vector<Heading> headings, std::vector<CellRow> rows) {
    if (model_->setContent(std::move(headings), std::move(rows)))
        fitColumns();
}

void CellTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void CellTable::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
        currentIndex().isValid())
        emit activated(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

void CellTable::fitColumns() {
    constexpr int narrowestStretch = 16; // digits
    const int digit = fontMetrics().horizontalAdvance('0');
    int spare = viewport()->width();
    for (const Heading& heading : model_->headings())
        spare -= heading.width * digit;
    int column = 0;
    for (const Heading& heading : model_->headings())
        setColumnWidth(column++, heading.width > 0 ? heading.width * digit
                                                   : std::max(spare, narrowestStretch * digit));
}

} // namespace hangtime
