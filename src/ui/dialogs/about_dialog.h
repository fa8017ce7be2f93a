#pragma once

#include <QDialog>

namespace wordring {

class AboutDialog : public QDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);
};

} // namespace wordring
