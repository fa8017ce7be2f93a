#include "ui/dialogs/code_dialog.h"

#include "rules/game_code.h"
#include "ui/widgets/announce.h"
#include "ui_code_dialog.h"

namespace wordring {

CodeDialog::CodeDialog(GameSession& session, QWidget* parent) : QDialog(parent)
{
    Ui::CodeDialog ui;
    ui.setupUi(this);
    connect(ui.cancelButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(ui.code, &QLineEdit::textEdited, ui.problem, &QLabel::clear);
    connect(ui.playButton, &QPushButton::clicked, this, [this, &session, field = ui.code, problem = ui.problem] {
        const Outcome<GameRecord> setup = setupFrom(field->text(), session);
        if (!setup) {
            problem->setText(setup.error().message);
            resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
            announce(this, problem->text());
            return;
        }
        accept();
        session.playCoded(*setup);
    });
}

Outcome<GameRecord> CodeDialog::setupFrom(const QString& code, const GameSession& session)
{
    // Chat programs turn hyphens into dashes and spaces into other spaces, and people copy the label too.
    QString plain = code.section(':', -1);
    plain.removeIf(
        [](QChar character) { return character.isSpace() || character.category() == QChar::Punctuation_Dash; });
    auto coded = readGameCode(plain.toStdString());
    if (!coded) {
        const std::array reasons{tr("Type or paste a game code first."),
                                 tr("A game code has only digits and letters, and never a U."),
                                 tr("That code has a wrong, missing or extra character. Please check it."),
                                 tr("That code comes from a newer release of Wordring.")};
        return Problem{reasons[static_cast<std::size_t>(coded.error())]};
    }
    if (coded->listCheck) {
        coded->setup.dictionary = session.chosenWords(coded->setup.kind());
        if (coded->setup.dictionary.isBuiltIn() || listCheckOf(coded->setup.dictionary) != coded->listCheck)
            return Problem{
                tr("That game was played with someone’s own word list. Choose the same list in Settings first.")};
    }
    return coded->setup;
}

} // namespace wordring
