#pragma once

class QWidget;

namespace hangtime {

void showKeys(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace hangtime
