#include "widgets/game/source_view.h"

#include "widgets/theme/theme.h"

#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace hangtime {
namespace {

constexpr int gutterDigits = 6;
constexpr int mostMarkedSpots = 2000;

/// With one character for each line break, and without the bulk of a line of tile data.
QString shownText(QByteArrayView bytes) {
    static const QRegularExpression longLine("(?m)^[^\n]{400}\\K[^\n]{400,}");
    QString text = QString::fromUtf8(bytes).replace("\r\n", "\n").replace('\r', '\n');
    return text.replace(QChar::ParagraphSeparator, ' ').replace(longLine, "…");
}

} // namespace

SourceView::SourceView() : gutter_(new QWidget(this)) {
    setAccessibleName("Source");
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(' '));
    setViewportMargins(gutterDigits * fontMetrics().horizontalAdvance('0'), 0, 0, 0);
    viewport()->setMouseTracking(true);
    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &SourceView::pickAtCursor);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &SourceView::markVisibleSpots);
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, &SourceView::markVisibleSpots);
}

void SourceView::showFile(const LiteralIndex& file) {
    const QByteArray bytes = asUtf8(file.bytes());
    std::vector<Spot> spots;
    QString text;
    qsizetype done = 0;
    const auto showUpTo = [&](std::size_t offset) {
        const auto end = static_cast<qsizetype>(offset);
        text += shownText(QByteArrayView(bytes).first(end).sliced(std::exchange(done, end)));
        return static_cast<int>(text.size());
    };
    for (const Literal& literal : file.all()) {
        const int begin = showUpTo(literal.begin);
        spots.push_back({literal, begin, showUpTo(literal.end)});
    }
    showUpTo(static_cast<std::size_t>(bytes.size()));
    showMessage(text);
    spots_ = std::move(spots);
    markVisibleSpots();
}

void SourceView::showMessage(const QString& message) {
    spots_.clear();
    current_.clear();
    setPlainText(message);
    markVisibleSpots();
}

void SourceView::markLinked(std::set<QString> names) {
    linked_ = std::move(names);
    markVisibleSpots();
}

void SourceView::reveal(const QString& name) {
    current_ = name;
    for (const Spot& spot : spots_) {
        if (spot.literal.name != name)
            continue;
        QTextCursor cursor(document());
        cursor.setPosition(spot.begin);
        setTextCursor(cursor);
        centerCursor();
    }
    markVisibleSpots();
}

const SourceView::Spot* SourceView::spotAt(int position) const {
    const auto spot = std::ranges::lower_bound(spots_, position, {}, &Spot::end);
    return spot != spots_.end() && spot->begin <= position ? &*spot : nullptr;
}

void SourceView::pickAtCursor() {
    const Spot* spot = spotAt(textCursor().position());
    if (!spot || spot->literal.name == current_)
        return;
    current_ = spot->literal.name;
    markVisibleSpots();
    emit picked(spot->literal);
}

/// Only those on screen, as a scene can hold many thousands.
void SourceView::markVisibleSpots() {
    const int first = cursorForPosition({0, 0}).position();
    const int last = cursorForPosition(viewport()->rect().bottomRight()).position();
    QList<QTextEdit::ExtraSelection> marks;
    for (auto spot = std::ranges::lower_bound(spots_, first, {}, &Spot::end);
         spot != spots_.end() && spot->begin <= last && marks.size() < mostMarkedSpots; ++spot) {
        QTextEdit::ExtraSelection mark = {QTextCursor(document()), {}};
        mark.cursor.setPosition(spot->begin);
        mark.cursor.setPosition(spot->end, QTextCursor::KeepAnchor);
        const bool isCurrent = spot->literal.name == current_;
        const bool isLinked = linked_.contains(spot->literal.name);
        const QColor colour = isLinked ? theme().good : theme().accent();
        mark.format.setForeground(isCurrent ? theme().base : colour);
        mark.format.setBackground(isCurrent ? colour : mixed(theme().base, colour, 0.14));
        mark.format.setFontUnderline(isLinked);
        marks.append(mark);
    }
    setExtraSelections(marks);
    gutter_->update();
}

void SourceView::paintLineNumbers() {
    QPainter painter(gutter_);
    painter.setPen(theme().muted);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > gutter_->height())
            break;
        painter.drawText(QRectF(0, line.top(), gutter_->width() - 6, line.height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

bool SourceView::eventFilter(QObject* watched, QEvent* event) {
    if (watched != gutter_ || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintLineNumbers();
    return true;
}

void SourceView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    const QRect inside = contentsRect();
    gutter_->setGeometry(inside.left(), inside.top(), viewportMargins().left(),
                         viewport()->height());
    markVisibleSpots();
}

void SourceView::mouseMoveEvent(QMouseEvent* event) {
    QPlainTextEdit::mouseMoveEvent(event);
    const bool isOverNumber = spotAt(cursorForPosition(event->pos()).position()) != nullptr;
    viewport()->setCursor(isOverNumber ? Qt::PointingHandCursor : Qt::IBeamCursor);
}

} // namespace hangtime
