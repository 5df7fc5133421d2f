// A chart's menu: copying it, and saving it as a picture or as numbers.
#include "presets/text/files.h"
#include "widgets/charts/chart_view.h"
#include "widgets/controls/parts.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QPainter>
#include <QSvgGenerator>

namespace hangtime {

void ChartView::addMenu() {
    auto* menu = new QMenu(this);
    menu->addAction("Copy Picture", this,
                    [this] { QGuiApplication::clipboard()->setImage(picture()); });
    for (const QString format : {"PNG", "SVG", "CSV"}) {
        menu->addAction("Save as " + format + "…", this, [this, format] {
            const QString suffix = '.' + format.toLower();
            const QString name = accessibleName().toLower().replace(' ', '-') + suffix;
            const QString path =
                askFileToSave(this, "Save Chart", name, format + " (*" + suffix + ')');
            if (!path.isEmpty())
                attempt(this, [&] { save(path); });
        });
    }
    menu->addSeparator();
    menu->addAction("Reset Zoom", this, &ChartView::resetZoom);
    addActions(menu->actions());
    setContextMenuPolicy(Qt::ActionsContextMenu);
    menuButton_->setParent(this);
    menuButton_->setProperty("role", "small");
    menuButton_->setMenu(menu);
    menuButton_->setPopupMode(QToolButton::InstantPopup);
}

QImage ChartView::picture() {
    constexpr int sharpness = 2;
    QImage image(plot_.pictureSize() * sharpness, QImage::Format_RGB32);
    image.setDevicePixelRatio(sharpness);
    QPainter painter(&image);
    painter.setFont(font());
    plot_.paintPicture(painter);
    return image;
}

void ChartView::save(const QString& path) {
    if (!veil_.isEmpty())
        refuse(path + ": the chart is empty or out of date, so it was not saved");
    const QString suffix = QFileInfo(path).suffix().toLower();
    QBuffer buffer;
    if (suffix == "csv") {
        buffer.setData(csv_ ? csv_() : curvesCsv(plot_.curves(), plot_.xTitle(), plot_.yTitle()));
    } else if (suffix == "svg") {
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setSize(plot_.pictureSize());
        generator.setViewBox(QRect({}, plot_.pictureSize()));
        generator.setResolution(logicalDpiX());
        generator.setTitle(accessibleName());
        QPainter painter(&generator);
        painter.setFont(font());
        plot_.paintPicture(painter);
    } else if (suffix == "png") {
        picture().save(&buffer, "PNG");
    } else {
        refuse(path + ": the name must end in .png, .svg or .csv");
    }
    writeFile(path, buffer.data());
}

} // namespace hangtime
