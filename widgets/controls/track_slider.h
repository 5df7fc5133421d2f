#pragma once

#include <QSlider>

#include <vector>

namespace hangtime {

/// A slider that jumps to a click, leaves the wheel and the game's keys alone, and can shade
/// stretches of its track. Places on the track are shares from 0 to 1.
class TrackSlider : public QSlider {
    Q_OBJECT

public:
    struct Stretch {
        double from = 0;
        double to = 0;
        QString problem; ///< empty where all is well

        bool operator==(const Stretch&) const = default;
    };
    struct Mark {
        double place = 0;
        int series = 0;

        bool operator==(const Mark&) const = default;
    };

    explicit TrackSlider(const QString& name);

    /// `blamed` marks the handle: something is wrong that moving it would mend.
    void setStretches(std::vector<Stretch> stretches, bool blamed = false);
    const std::vector<Stretch>& stretches() const { return stretches_; }
    /// For shading that is out of date.
    void setDimmed(bool dimmed);
    bool isDimmed() const { return dimmed_; }
    void setMarks(std::vector<Mark> marks);
    double pixelOf(double place) const;
    /// What is wrong at a pixel of the track, or "".
    QString problemAt(double x) const;

    QSize sizeHint() const override { return {120, 16}; }
    QSize minimumSizeHint() const override { return {40, 16}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double placeAt(double x) const;
    double handlePixel() const;

    std::vector<Stretch> stretches_;
    std::vector<Mark> marks_;
    bool blamed_ = false;
    bool dimmed_ = false;
    double grabX_ = 0;
    int grabValue_ = 0;
};

} // namespace hangtime
