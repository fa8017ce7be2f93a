#pragma once

#include "game/dictionaries.h"

#include <QDialog>

namespace wordring {

/// Asks for a game code.
class CodeDialog : public QDialog {
    Q_OBJECT

public:
    CodeDialog(Dictionaries& dictionaries, QWidget* parent);

signals:
    void playWanted(const wordring::CodedSetup& coded);

private:
    static Outcome<CodedSetup> setupFrom(const QString& code, Dictionaries& dictionaries);
    static QString describe(CodeFault fault);
};

} // namespace wordring
