#include "widgets/panels/panel.h"

namespace hangtime {

Panel::Panel(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace, &Workspace::changed, this, &Panel::follow);
}

void Panel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    follow();
}

void Panel::follow() {
    if (!isVisible())
        return;
    if (std::exchange(mode_, &workspace_.mode()) != &workspace_.mode())
        rebuild();
    refresh();
}

} // namespace hangtime
