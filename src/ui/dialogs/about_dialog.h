#pragma once

#include <QDialog>

namespace wordring {

class AboutDialog : public QDialog {
    Q_OBJECT

public:
    explicit AboutDialog(QWidget* parent);

private:
    static QString libraryNotice();
};

} // namespace wordring
