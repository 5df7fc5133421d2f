#pragma once

#include "presets/game/literals.h"

#include <QPlainTextEdit>

#include <set>

namespace hangtime {

/// One of a game's files, read-only, in which every number can be picked by mouse or keyboard.
class SourceView : public QPlainTextEdit {
    Q_OBJECT

public:
    SourceView();

    void showFile(const LiteralIndex& file);
    void showMessage(const QString& message);
    void markLinked(std::set<QString> names);
    /// Scrolls to it and marks it, without `picked`.
    void reveal(const QString& name);

signals:
    void picked(const Literal& literal);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Spot {
        Literal literal;
        int begin = 0; ///< in the document
        int end = 0;
    };

    const Spot* spotAt(int position) const;
    void pickAtCursor();
    void markVisibleSpots();
    void paintLineNumbers();

    std::vector<Spot> spots_;
    std::set<QString> linked_;
    QString current_;
    QWidget* gutter_;
};

} // namespace hangtime
